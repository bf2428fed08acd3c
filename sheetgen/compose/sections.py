"""Lays one view of a run onto pages: chooses the slots first, then fits the view to them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from sheetgen.compose.flow import Entry, Fitter
from sheetgen.compose.run import Run
from sheetgen.compose.slots import Slots, divisions
from sheetgen.errors import InputError
from sheetgen.layout.load import View
from sheetgen.layout.parts.text import Heading
from sheetgen.render.document import Page
from sheetgen.render.marks import Box, Group, Mark

_WORTH_SWITCHING = 1.1  # the gain in cell size for which a less regular division of the page is taken


@dataclass(frozen=True)
class Section:
    pages: list[Page]
    slots: Slots
    entries: list[Sequence[Entry]]
    """What stands in the slots of each page."""


class _Choice(NamedTuple):
    slots: Slots
    entries: list[Entry]


def lay_out(run: Run, view: View, per_page: int | None = None, copies: int = 1) -> Section:
    """With no `per_page`, the view's own, dropping until the sheet fits. What cannot fit is refused."""
    fitter = Fitter(run, view)
    usual = view.settings.per_page
    # Players' sheets grow to fill the page; answers stay small.
    usual = min(usual, len(fitter.sheets) * copies) if view.settings.section == "sheets" else usual
    for count in [per_page] if per_page else _dropping(usual):
        if choice := _choose(run, view, fitter, count):
            return _paginate(run, view, choice.slots, choice.entries * copies)
    raise _refusal(run, view, fitter, per_page or 1)


def _dropping(usual: int) -> list[int]:
    """Fewer and fewer to a page, passing over the counts that leave a hole."""
    return [
        count for count in range(usual, 0, -1) if count in (usual, 1) or count % 2 == 0 or count in (3, 9)
    ]


def _choose(run: Run, view: View, fitter: Fitter, count: int) -> _Choice | None:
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
            best = _Choice(slots, entries)
    return best


def _merit(entries: Sequence[Entry]) -> float:
    return entries[0].fitted.cell / len(entries)


def _is_cut(run: Run, view: View) -> bool:
    return view.settings.section == "sheets" and not run.setup.bound


def _banner(run: Run, view: View) -> Heading | None:
    """The heading over a page of small answers."""
    if "banner" not in view.formulas:
        return None
    text = view.formulas["banner"](run.scope(run.sheets[0]))
    return Heading(str(text), run.setup.title or "", [run.layout.about.title], logo=run.setup.logo)


def _paginate(run: Run, view: View, slots: Slots, entries: list[Entry]) -> Section:
    paper = run.setup.paper
    banner = _banner(run, view)
    heading = list(banner.draw(run.setup.live(), 0, run.style())) if banner else []
    groups: list[Sequence[Entry]] = [
        entries[at : at + slots.count] for at in range(0, len(entries), slots.count)
    ]
    pages = []
    for group in groups:
        page = Page(paper.width, paper.height, partial(_paint, run, view, slots, heading, group))
        pages.append(page)
        for entry in group:
            for sheet in entry.sheets:
                run.index.add(sheet, view.settings.section, page)
    return Section(pages, slots, groups)


def _paint(
    run: Run, view: View, slots: Slots, heading: list[Mark], group: Sequence[Entry], page: Page
) -> list[Mark]:
    setup = run.setup
    marks = [*heading, *draw_entries(run, group, [slots.slot(index) for index in range(len(group))], page)]
    if slots.count > 1 and _is_cut(run, view):
        marks += slots.cutting_guides(len(group), group[0].fitted.tree.style)
    placed: list[Mark] = [Group(marks, setup.live(page.number).x - setup.live().x)]
    own_folio = slots.area.bottom > setup.body().bottom + 0.01
    return placed if own_folio else [*placed, *setup.folio(page.number)]


def draw_entries(run: Run, entries: Sequence[Entry], boxes: Sequence[Box], page: Page) -> Iterator[Mark]:
    for entry, box in zip(entries, boxes, strict=True):
        yield Group(entry.fitted.marks(entry.position, run.page_scope(entry.sheets[0], page)), box.x, box.y)


def _refusal(run: Run, view: View, fitter: Fitter, count: int) -> InputError:
    setup, paper = run.setup, run.setup.paper
    what = run.layout.about.title + ("" if view is run.layout.sheet else f" ({view.name})")
    presets = [
        name
        for name, on in (("--large-print", setup.look.large_print), ("--laminate", setup.look.laminate))
        if on
    ]
    where = (
        f"{paper.label}{' landscape' * paper.is_landscape}{' with ' * bool(presets)}{' and '.join(presets)}"
    )
    fewer = next((fewer for fewer in _dropping(count - 1) if _choose(run, view, fitter, fewer)), None)
    if fewer:
        return InputError(
            f"{what} does not fit {count} to a page on {where}. Try --per-page {fewer}.", "per-page"
        )
    ways = [*(["--per-page 1"] if count > 1 else []), "a larger --paper"]
    other = "".join(
        f", or leave out {flag}" for flag in ([*presets, *["--landscape"] * paper.is_landscape])[:1]
    )
    return InputError(f"{what} does not fit on {where}. Try {' and '.join(ways)}{other}.", "paper")
