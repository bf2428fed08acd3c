"""Finds the differences that show between a stored drawing and a new one."""

from collections import defaultdict
from typing import NamedTuple

from PIL import ImageChops

from tests.drawings.marks import Mark, Page, close
from tests.drawings.notation import ROUNDING
from tests.drawings.painting import paint

# A mark is compared before it is rounded, so a hair's move cannot tip it into the next 0.1 mm.
_TOLERANCE = ROUNDING + 0.02
_FAINT = 64  # Of 255. Soft edges blend a little differently when they are painted in another order.


class Change(NamedTuple):
    """A page that differs. A page that only one side has is blank on the other."""

    before: Page
    after: Page
    what: str
    gone: list[Mark]
    new: list[Mark]


def changes(stored, printed):
    befores, afters = ({page.name: page for page in pages} for pages in (stored, printed))
    found = []
    for name in befores | afters:
        before, after = befores.get(name), afters.get(name)
        if before is None:
            found.append(Change(after._replace(marks=[]), after, "the page is new", [], []))
        elif after is None:
            found.append(Change(before, before._replace(marks=[]), "the page has gone", [], []))
        elif change := _change(before, after):
            found.append(change)
    return found


def differing_pixels(before, after, threshold):
    """A mask of where two pictures differ by more than `threshold` in any colour."""
    difference = ImageChops.difference(before, after).point(lambda value: 255 * (value > threshold))
    return difference.convert("L").point(lambda value: 255 * (value > 0))


def _change(before, after):
    if not close((before.width, before.height), (after.width, after.height), _TOLERANCE):
        return Change(before, after, "the page is another size", [], [])
    waiting, marks, new = defaultdict(list), [], []
    for mark in before.marks:
        waiting[mark.look].append(mark)
    for mark in after.marks:
        alike = waiting[mark.look]
        at = next((at for at, old in enumerate(alike) if close(old.numbers, mark.numbers, _TOLERANCE)), None)
        if at is None:
            new.append(mark)
        # An unchanged mark keeps its stored numbers, so that rounding never shows in the pictures.
        marks.append(mark if at is None else alike.pop(at))
    after = before._replace(marks=marks)
    gone = [mark for alike in waiting.values() for mark in alike]
    if gone or new:
        return Change(before, after, f"marks gone: {len(gone)}, new: {len(new)}", gone, new)
    if marks != before.marks and differing_pixels(paint(before), paint(after), _FAINT).getbbox():
        return Change(before, after, "the same marks now cover each other differently", [], [])
    return None
