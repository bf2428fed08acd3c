"""What a chapter of a volume may hold, and the pages that it comes to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from sheetgen.base.sheet import Sheet
from sheetgen.compose.cards.faces import rules_pages
from sheetgen.compose.run import SheetRun
from sheetgen.compose.sections import lay_out
from sheetgen.compose.setup import PageSetup
from sheetgen.compose.volume.insets import inset_pages
from sheetgen.layout.load import View
from sheetgen.layout.rules.card import Card
from sheetgen.render.document import Page
from sheetgen.render.marks import BorrowedPage


class ContentsLine(NamedTuple):
    title: str
    note: str = ""
    accent: str = ""


@dataclass(frozen=True)
class Chapter:
    """A stretch of a volume: an opening page, a game's rules, its sheets and a user's own pages.

    Each of the four may be missing. Chapters that print parts of one run have their hints and answers
    together in the back matter.
    """

    line: ContentsLine
    opener: str = ""
    """The layout on the `pages` shelf that opens it. It reads `data`."""
    data: Mapping[str, Any] = field(default_factory=dict)
    rules: Card | None = None
    run: SheetRun | None = None
    shares: Sequence[Sequence[Sheet]] = ()
    """The run's sheets that it prints: one list for everybody, or one for each reader."""
    per_page: int | None = None
    copies: int = 1
    borrowed: Sequence[BorrowedPage] = ()
    movable: bool = False
    """Whether it may move to the front, to take a page that would be spare."""
    host_only: bool = False

    def shows_all_readers(self, view: View) -> bool:
        """Whether that further view is for the host: it goes with a whole set, or with each guest's sheet."""
        return view.settings.role != "sheet" or len(self.shares) > 1


class ChapterPages(NamedTuple):
    """A chapter, or a section of the back matter, that is ready to be bound."""

    line: ContentsLine | None
    """None if it carries on under the line before."""
    body: Sequence[Sequence[Page]]
    """The pages to play on: one list for everybody, or one for each reader."""
    opening: Sequence[Page] = ()
    faces_body: bool = False
    """Whether the opening ends with rules, which must lie open beside the body's first page."""
    movable: bool = False
    host_only: bool = False


def lay_out_chapter(
    chapter: Chapter, opener: Sequence[Page], setup: PageSetup, previous: Chapter | None
) -> ChapterPages:
    """Return the chapter's pages. More sheets of the `previous` chapter's game get no line of their own."""
    opening = [*opener, *(rules_pages(chapter.rules, setup) if chapter.rules else ())]
    runs = [replace(chapter.run, sheets=share) for share in chapter.shares if chapter.run]
    sheets = [_sheet_pages(chapter, run) for run in runs] or [[]]
    borrowed = inset_pages(chapter.borrowed, setup)
    is_more = previous and previous.line.title == chapter.line.title and not (opening or borrowed)
    body = [[*pages, *borrowed] for pages in sheets]
    line = None if is_more else chapter.line
    return ChapterPages(line, body, opening, bool(chapter.rules), chapter.movable, chapter.host_only)


def _sheet_pages(chapter: Chapter, run: SheetRun) -> list[Page]:
    more = [view for view in run.views("sheets") if not chapter.shows_all_readers(view)]
    pages = lay_out(run, run.layout.sheet, chapter.per_page, chapter.copies).pages
    return [*pages, *(page for view in more for page in lay_out(run, view).pages)]
