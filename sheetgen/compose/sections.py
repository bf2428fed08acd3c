"""Lays one view of a run onto pages: chooses the slots first, then fits the view to them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from sheetgen.base.errors import InputError, advice, leaving_out, trying
from sheetgen.base.messages import Message, joined, mention
from sheetgen.compose.flow import Fitter, SlotContent
from sheetgen.compose.run import SheetRun
from sheetgen.compose.slots import Slots, divisions
from sheetgen.layout.load import View
from sheetgen.layout.parts.text import Heading
from sheetgen.layout.tree.nodes import SLACK
from sheetgen.render.document import Page
from sheetgen.render.marks import Box, Group, Mark

_WORTH_SWITCHING = 1.1  # the gain in cell size for which a less regular division of the page is taken


@dataclass(frozen=True)
class LaidOutView:
    pages: list[Page]
    slots: Slots
    entries: list[Sequence[SlotContent]]
    """What stands in the slots of each page."""


class _Division(NamedTuple):
    slots: Slots
    entries: list[SlotContent]


def lay_out(
    run: SheetRun,
    view: View,
    per_page: int | None = None,
    copies: int = 1,
    back: Callable[[Box], bool] | None = None,
) -> LaidOutView:
    """With no `per_page`, the view's own, dropping until the sheet fits. What cannot fit is refused.

    `back` says whether what goes behind a sheet fits in a slot.
    """
    fitter = Fitter(run, view, back)
    usual = view.settings.per_page
    # Players' sheets grow to fill the page; answers stay small.
    if view.settings.section == "sheets":
        usual = min(usual, len(fitter.sheets) * copies)
    counts = _dropping(usual)
    if view.settings.strip:
        counts = [
            count for count in counts if view.settings.strip % count == 0 or count == len(fitter.sheets)
        ]
    for count in [per_page] if per_page else counts:
        if choice := _choose(run, view, fitter, count):
            return _paginate(run, view, choice.slots, choice.entries * copies)
    raise _refusal(run, view, fitter, per_page or 1)


def section_pages(run: SheetRun, section: str) -> list[Page]:
    """The pages of every further view in that section, each bookmarked where it starts."""
    pages = []
    for view in run.views(section):
        laid = lay_out(run, view).pages
        laid[0].bookmark = view.name.replace("-", " ").capitalize()
        pages += laid
    return pages


def _dropping(usual: int) -> list[int]:
    """Fewer and fewer to a page, passing over the counts that leave a hole."""
    return [
        count for count in range(usual, 0, -1) if count in (usual, 1) or count % 2 == 0 or count in (3, 9)
    ]


def _choose(run: SheetRun, view: View, fitter: Fitter, count: int) -> _Division | None:
    setup = run.setup
    # A lone sheet has its page number in its own footer.
    own_folio = setup.folios and count == 1 and not setup.bound and "banner" not in view.formulas
    area = setup.live() if own_folio else setup.body()
    if banner := _banner(run, view):
        area = area.below(banner.height(0, area.width, run.style()) + run.style().gap)
    best = None
    for slots in divisions(area, count, setup.look.laminate and _is_cut(run, view)):
        entries = fitter.entries(slots.slot(0), own_folio)
        if entries and (best is None or _merit(entries) >= _merit(best.entries) * _WORTH_SWITCHING):
            best = _Division(slots, entries)
    return best


def _merit(entries: Sequence[SlotContent]) -> float:
    return entries[0].fitted.cell / len(entries)


def _is_cut(run: SheetRun, view: View) -> bool:
    return view.settings.section == "sheets" and not run.setup.bound


def _banner(run: SheetRun, view: View) -> Heading | None:
    """The heading over a page of small answers."""
    if "banner" not in view.formulas:
        return None
    text = view.formulas["banner"](run.scope(run.sheets[0]))
    return Heading(str(text), run.setup.title or "", [run.layout.about.title], logo=run.setup.logo)


def _paginate(run: SheetRun, view: View, slots: Slots, entries: list[SlotContent]) -> LaidOutView:
    paper = run.setup.paper
    banner = _banner(run, view)
    heading = list(banner.draw(run.setup.live(), 0, run.style())) if banner else []
    groups: list[Sequence[SlotContent]] = [
        entries[at : at + slots.count] for at in range(0, len(entries), slots.count)
    ]
    pages = []
    for group in groups:
        page = Page(paper.width, paper.height, partial(_paint, run, view, slots, heading, group))
        pages.append(page)
        for entry in group:
            for sheet in entry.sheets:
                run.index.add(sheet, view.settings.section, page)
    return LaidOutView(pages, slots, groups)


def _paint(
    run: SheetRun, view: View, slots: Slots, heading: list[Mark], group: Sequence[SlotContent], page: Page
) -> list[Mark]:
    setup = run.setup
    marks = [*heading, *draw_entries(run, group, [slots.slot(index) for index in range(len(group))], page)]
    if slots.count > 1 and _is_cut(run, view):
        marks += slots.cutting_guides(len(group), group[0].fitted.tree.style)
    placed: list[Mark] = [Group(marks, setup.live(page.number).x - setup.live().x)]
    own_folio = slots.area.bottom > setup.body().bottom + SLACK
    return placed if own_folio else [*placed, *setup.folio(page.number)]


def draw_entries(
    run: SheetRun, entries: Sequence[SlotContent], boxes: Sequence[Box], page: Page
) -> Iterator[Mark]:
    for entry, box in zip(entries, boxes, strict=True):
        yield Group(entry.fitted.marks(entry.position, run.page_scope(entry.sheets[0], page)), box.x, box.y)


def _refusal(run: SheetRun, view: View, fitter: Fitter, count: int) -> InputError:
    """Names the most sheets that do fit on a page, or else what to change."""
    paper, look = run.setup.paper, run.setup.look
    what = run.layout.about.title + ("" if view is run.layout.sheet else f" ({view.name})")
    taking_room = {
        ("rules", "back"): fitter.back,
        ("large-print", ""): look.large_print,
        ("laminate", ""): look.laminate,
    }
    given = [option for option, is_on in taking_room.items() if is_on]
    where = f"{paper.label} landscape" if paper.is_landscape else paper.label
    where = joined(
        [where, *([joined((mention(*each) for each in given), " and ")] if given else [])], " with "
    )

    for fewer in _dropping(count - 1):
        if _choose(run, view, fitter, fewer):
            problem = Message(
                "{what} does not fit {n} to a page on {where}.", what=what, n=count, where=where
            )
            return InputError(problem, "per-page", ways_out=[trying("per-page", fewer)])

    if paper.is_landscape:
        given.append(("landscape", ""))
    larger = advice("try {--per-page:1} and a larger {--paper}" if count > 1 else "try a larger {--paper}")
    problem = Message("{what} does not fit on {where}.", what=what, where=where)
    return InputError(problem, "paper", ways_out=[larger, *(leaving_out(*each) for each in given[:1])])
