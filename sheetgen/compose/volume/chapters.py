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


@dataclass(frozen=True)
class Chapter:
    """A stretch of a volume: an opening page, a game's rules, its sheets and a user's own pages.

    Each of the four may be missing. Chapters that print parts of one run have their hints and answers
    together in the back matter.
    """

    title: str
    """With `note` and `accent` it makes a line of the contents, unless it is empty."""
    note: str = ""
    accent: str = ""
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
    is_spread: bool = False
    """If its opener runs over two pages, they must face each other, as words and their diagram do."""
    starts_right: bool | None = None
    """Whether it must start on a right-hand page. By default its rules and the binding decide."""

    @property
    def least_pages(self) -> int:
        """The fewest that its sheets and their answers can take, which gives a first guess at the gutter."""
        if not (self.run and self.shares and self.per_page):
            return 0
        answers = [view.settings.per_page for view in self.run.views("answers") if not view.settings.gather]
        return sum(len(self.shares[0]) // per_page for per_page in (self.per_page, *answers))

    @property
    def faces_its_rules(self) -> bool:
        """Whether its rules are its sheets' own, unlike a boxed game's that face a score sheet."""
        return bool(self.rules and self.run and self.run.card and self.run.card.key == self.rules.key)

    def shows_all_readers(self, view: View) -> bool:
        """Whether that further view is for the host: it goes with a whole set, or with each guest's sheet."""
        return view.settings.role != "sheet" or len(self.shares) > 1


class ChapterPages(NamedTuple):
    """A chapter, or a section of the back matter, that is ready to be bound."""

    chapter: Chapter
    body: Sequence[Sequence[Page]]
    """The pages to play on: one list for everybody, or one for each reader."""
    opening: Sequence[Page] = ()
    in_halves: bool = False
    """Whether each of its sheets runs over two pages, which should face each other."""


def lay_out_chapter(
    chapter: Chapter, opener: Sequence[Page], setup: PageSetup, previous: Chapter | None, size: float | None
) -> ChapterPages:
    """Return the chapter's pages, with its rules in type of that `size`.

    More sheets of the `previous` chapter's game get no line of their own.
    """
    opening = [*opener, *(rules_pages(chapter.rules, setup, size) if chapter.rules else ())]
    borrowed, body = inset_pages(chapter.borrowed, setup), []
    in_halves = False
    whole = chapter.run and replace(
        chapter.run, rules_shown=chapter.run.rules_shown or chapter.faces_its_rules
    )
    for run in (replace(whole, sheets=share) for share in chapter.shares if whole):
        laid = lay_out(run, run.layout.sheet, chapter.per_page, chapter.copies)
        sheets, in_halves = laid.pages, bool(laid.contents[0][0].half)
        further = [view for view in run.views("sheets") if not chapter.shows_all_readers(view)]
        body.append([*sheets, *(page for view in further for page in lay_out(run, view).pages), *borrowed])
    is_more = previous and previous.title == chapter.title and not (opening or borrowed)
    listed = replace(chapter, title="") if is_more else chapter
    return ChapterPages(listed, body or [borrowed], opening, in_halves)
