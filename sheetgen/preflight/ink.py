"""Describes what a page puts on paper."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from sheetgen.preflight.fonts import PdfFont
from sheetgen.preflight.geometry import EVERYWHERE, Bounds

CUT_MARKS = "/CutMarks"
BLEED = "/Bleed"
InkKind = Literal["text", "rule", "line", "fill", "picture"]


class Ink(NamedTuple):
    """An ink is one thing that a page paints. Its box may be larger than the thing is.

    A `rule` is a single stroke across or down the page, and a `line` is any other. `size` is in points as
    printed: the height of text, the width of a stroke, the shorter side of a fill, the longer side of one of
    a picture's dots. `tone` runs from 0 for white to 1 for solid ink. `tag` is CUT_MARKS or BLEED where the
    PDF says so.
    """

    kind: InkKind
    box: Bounds
    size: float
    tone: float
    tag: str
    font: PdfFont | None = None


class InkGroup(NamedTuple):
    """An ink group holds all that a page or a form XObject paints.

    A form is read once, then shifted by `x` and `y` to each place where it is used. `flawed` says that
    some part is at fault wherever it lies, and `ink_count` includes the inks of inner groups.
    """

    parts: "list[Ink | InkGroup]"
    box: Bounds
    flawed: bool
    ink_count: int
    x: float = 0
    y: float = 0

    def suspects(self, safe: Bounds, x: float = 0, y: float = 0, clip: Bounds = EVERYWHERE) -> Iterator[Ink]:
        """Yield the visible inks where they land, skipping each flawless group that lies within `safe`."""
        box = self.box.moved(x, y).clipped(clip)
        if box is None or (not self.flawed and box.within(safe)):
            return
        x, y = x + self.x, y + self.y
        for part in self.parts:
            if isinstance(part, InkGroup):
                yield from part.suspects(safe, x, y, box)
            elif visible := part.box.moved(x, y).clipped(box):
                yield part._replace(box=visible)
