"""Binds games into a booklet: a cover, contents, rules facing their sheets, answers and a back.

Every reader's copy has the same page numbers. The host is reader 0, and has further pages at the end.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sheetgen.base import limits
from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError
from sheetgen.compose.cards.faces import rules_pages
from sheetgen.compose.run import SheetRun
from sheetgen.compose.sections import lay_out
from sheetgen.compose.setup import PageSetup
from sheetgen.compose.volume.answer_packing import gathered
from sheetgen.compose.volume.estimate import least_section_pages
from sheetgen.compose.volume.extra_pages import ContentsLine, ExtraPages
from sheetgen.compose.volume.insets import inset_pages
from sheetgen.layout.load import View
from sheetgen.layout.parts.text import DOT
from sheetgen.layout.rules.card import Card
from sheetgen.render.document import Page, numbered
from sheetgen.render.marks import BorrowedPage, Colour

_FILLERS = ("notes", "dot-paper", "score-pad")
_BACK_MATTER = ("hints", "answers")


@dataclass(frozen=True)
class Chapter:
    """A game's rules, its sheets or both; or else a user's own pages."""

    title: str
    rules: Card | None = None
    run: SheetRun | None = None
    each: int = 0
    """How many of the run's sheets are each reader's own. With 0, all have them all."""
    per_page: int | None = None
    copies: int = 1
    borrowed: Sequence[BorrowedPage] = ()
    is_scoreboard: bool = False


class Bound(NamedTuple):
    booklets: list[list[Page]]
    """Each reader's pages, in reading order."""
    accent: Colour
    """The cover's."""


class _Binder:
    """Every reader's pages, kept in step."""

    def __init__(self, covers: Sequence[Page], stationery: ExtraPages) -> None:
        self.booklets = [[cover] for cover in covers]
        self._stationery = stationery
        self._wants_scores = True  # a spare page after the contents, or after rules with no sheet

    def add(self, pages: Sequence[Page]) -> None:
        for booklet in self.booklets:
            booklet += pages

    def needs_filler(self, rules: Sequence[Page], sheets: Sequence[Sequence[Page]]) -> bool:
        """Odd pages are on the right, so rules that face a sheet must end on an even one."""
        return bool(rules and any(sheets) and (len(self.booklets[0]) + len(rules)) % 2)

    def add_chapter(self, rules: Sequence[Page], sheets: Sequence[Sequence[Page]]) -> None:
        """`sheets` holds each reader's."""
        longest = max(map(len, sheets))
        if self.needs_filler(rules, sheets):
            self.add([self._stationery.filler("score-pad" if self._wants_scores else None)])
        for booklet, own in zip(self.booklets, sheets, strict=True):
            booklet += [*rules, *self._padded(own, longest)]
        self._wants_scores = not longest

    def close(self, listings: Sequence[Sequence[ContentsLine]], contents_length: int) -> None:
        """Pad each booklet to whole sheets and add its back. Then its own `listings` become its contents."""
        padding, back = self._padded([], 3), self._stationery.singles("back")
        for pages, listed in zip(self.booklets, listings, strict=True):
            spare = -(len(pages) + len(back)) % 4
            # Copies, because these pages have other numbers in the host's booklet.
            pages += [replace(page) for page in (*padding[:spare], *back)]
            contents = self._stationery.contents(listed, numbered(pages))
            pages[1 : 1 + contents_length] = numbered(self._padded(contents, contents_length), 2)
            pages[0].bookmark, pages[1].bookmark = "Cover", "Contents"
            for listing in listed:
                pages[listing.page.number - 1].bookmark = listing.title

    def _padded(self, pages: Sequence[Page], length: int) -> list[Page]:
        return [*pages, *(self._stationery.filler() for _ in range(length - len(pages)))]


def bind_booklet(
    chapters: Sequence[Chapter],
    guests: Sequence[str],
    setup: PageSetup,
    catalogue: Catalogue,
    facts: Mapping[str, Any],
) -> Bound:
    """The host's booklet and then each guest's. `facts` is what the cover and its like read under `data`."""
    stationery, setup = ExtraPages(catalogue, setup, facts, _FILLERS), replace(setup, logo=None)
    covers = stationery.singles("cover", [{"name": name, "named": bool(guests)} for name in ("", *guests)])
    rules = [rules_pages(chapter.rules, setup) if chapter.rules else [] for chapter in chapters]
    sheets = [_sheet_pages(chapter, len(covers), setup) for chapter in chapters]
    starts = [(told or own[0])[0] for told, own in zip(rules, sheets, strict=True)]
    back_matter, back_listings = _back_matter(chapters, setup)
    host_pages, host_listings = _for_the_host(chapters)
    listings = [*_listings(chapters, starts), *back_listings]

    binder = _Binder(covers, stationery)
    draft_contents = stationery.contents([*listings, *host_listings])
    binder.add(draft_contents)
    order = list(range(len(chapters)))
    boards = [at for at in order if chapters[at].is_scoreboard]
    if len(boards) == 1 and len(sheets[boards[0]][0]) == 1 and binder.needs_filler(rules[0], sheets[0]):
        order.insert(0, order.pop(boards[0]))  # it takes the page that would be spare
        listings.sort(key=lambda listing: listing.page is not starts[boards[0]])
    for at in order:
        binder.add_chapter(rules[at], sheets[at])
    binder.add(back_matter)
    binder.booklets[0] += host_pages
    refuse_overlong(len(binder.booklets[0]) + 1)
    binder.close([[*listings, *host_listings], *[listings] * len(guests)], len(draft_contents))
    return Bound(binder.booklets, stationery.run("cover").style().accent)


def refuse_overlong(pages: int) -> None:
    if pages > limits.BOOKLET_PAGES:
        raise InputError(
            f"The booklet would have {pages:,} pages or more, over the limit of {limits.BOOKLET_PAGES}. "
            "Split the job, or use `sheetgen book` for Sudoku."
        )


def least_back_matter(sample: SheetRun, puzzles: int) -> int:
    """The fewest pages that the hints and answers of that many puzzles like the sample's can take."""

    def pages_of(run: SheetRun, section: str) -> list[Page]:
        return _section([Chapter("", run=run)], section, run.setup)

    return sum(least_section_pages(sample, puzzles, section, pages_of) for section in _BACK_MATTER)


def _sheet_pages(chapter: Chapter, readers: int, setup: PageSetup) -> list[list[Page]]:
    """Each reader's."""
    run = chapter.run
    if run is None:
        return [inset_pages(chapter.borrowed, setup)] * readers

    def pages(own: SheetRun) -> list[Page]:
        return lay_out(own, own.layout.sheet, chapter.per_page, chapter.copies).pages

    if not chapter.each:
        more = [view for view in run.views("sheets") if not _is_the_hosts(chapter, view)]
        return [[*pages(run), *(page for view in more for page in lay_out(run, view).pages)]] * readers
    dealt, each = run.sheets_in(run.layout.sheet), chapter.each
    return [pages(replace(run, sheets=dealt[at * each : (at + 1) * each])) for at in range(readers)]


def _listings(chapters: Sequence[Chapter], starts: Sequence[Page]) -> Iterator[ContentsLine]:
    """More sheets of the same game go under the line before."""
    previous = None
    for chapter, start in zip(chapters, starts, strict=True):
        if chapter.title != previous or chapter.rules or chapter.borrowed:
            yield ContentsLine(chapter.title, start, _facts(chapter.rules), _accent(chapter))
        previous = chapter.title


def _facts(card: Card | None) -> str:
    facts = [card.players_text, card.minutes_text] if card else []
    return DOT.join(filter(None, facts))


def _accent(chapter: Chapter) -> str:
    card = chapter.rules or (chapter.run.card if chapter.run else None)
    return card.accent if card else ""


def _is_the_hosts(chapter: Chapter, view: View) -> bool:
    """What goes with a whole set, or shows every guest's sheet."""
    return view.settings.role != "sheet" or chapter.each > 0


def _back_matter(chapters: Sequence[Chapter], setup: PageSetup) -> tuple[list[Page], list[ContentsLine]]:
    pages: list[Page] = []
    listings = []
    for section in _BACK_MATTER:
        laid = _section(chapters, section, setup)
        listings += [ContentsLine(section.title(), page) for page in laid[:1]]
        pages += laid
    return pages, listings


def _section(chapters: Sequence[Chapter], section: str, setup: PageSetup) -> list[Page]:
    views = [
        (run, view)
        for chapter in chapters
        if (run := chapter.run) and (section == "hints" or run.answers != "none")
        for view in run.views(section)
        if not _is_the_hosts(chapter, view)
    ]
    small = gathered(
        [(run, view) for run, view in views if "banner" in view.formulas], setup, section.title()
    )
    return small + [
        page for run, view in views if "banner" not in view.formulas for page in lay_out(run, view).pages
    ]


def _for_the_host(chapters: Sequence[Chapter]) -> tuple[list[Page], list[ContentsLine]]:
    pages: list[Page] = []
    listings = []
    for chapter in chapters:
        if (run := chapter.run) is None:
            continue
        for view in run.layout.views:
            if _is_the_hosts(chapter, view) and run.sheets_in(view):
                laid = lay_out(run, view).pages
                note = f"For the host{DOT}{chapter.title}"
                listings.append(ContentsLine(_title_of(run, view), laid[0], note, _accent(chapter)))
                pages += laid
    return pages, listings


def _title_of(run: SheetRun, view: View) -> str:
    heading = view.formulas.get("heading")
    title = heading(run.scope(run.sheets_in(view)[0])) if heading else None
    return str(title or view.name.capitalize())
