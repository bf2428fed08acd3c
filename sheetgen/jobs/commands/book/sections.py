"""Turns a book's planned chapters into sections: each game as a book prints it, under its own name."""

from collections.abc import Sequence
from dataclasses import replace

from sheetgen import generators
from sheetgen.base.catalogue import Catalogue
from sheetgen.base.sheet import Sheet
from sheetgen.compose.run import SheetRun
from sheetgen.compose.setup import PageSetup
from sheetgen.compose.volume.book_sections import BookSection, section_title
from sheetgen.jobs.commands.book.options import PUZZLE_PAGE, USUAL_GAME
from sheetgen.jobs.commands.volumes.plan import PlannedChapter
from sheetgen.layout.load import Layout, load_layout
from sheetgen.layout.rules.library import card_of


def book_layout(catalogue: Catalogue, game: str) -> Layout:
    """Return the game's page for books if it has one, or else its own layout with `in-book` turned on."""
    page = PUZZLE_PAGE if game == USUAL_GAME else f"book-{game}"
    has_page = catalogue.versions("pages", page)
    layout = load_layout(catalogue, page, "pages") if has_page else load_layout(catalogue, game)
    return in_book(layout)


def in_book(layout: Layout) -> Layout:
    """Return the layout with `in-book` on, which its pages and its generator both read."""
    return replace(layout, fixed={**layout.fixed, "in-book": True})


def section_of(
    planned: PlannedChapter,
    sheets: Sequence[Sheet],
    setup: PageSetup,
    per_page: int | None,
    catalogue: Catalogue,
    is_alone: bool = True,
) -> BookSection:
    """Return the section. Unless it is alone in its book, its puzzles, hints and answers bear its name."""
    layout = book_layout(catalogue, planned.game)
    run = SheetRun(layout, card_of(layout, catalogue), sheets, setup, rules_shown=True)
    title = planned.title or section_title(run)
    if not is_alone:
        run = replace(run, section=title)
    small = layout.sheet.settings.per_page > 1  # Then as many go on a page as fit.
    return BookSection(title, run, planned.per_page or per_page or (None if small else 1))


def difficulty(layout: Layout, sheet: Sheet) -> tuple[int, float]:
    """Return a key that sorts puzzles from easy to hard. Those of a game with no levels are all alike."""
    generator = layout.about.generator
    if generators.traits(generator).puzzle:
        return generators.load_puzzle(generator).difficulty(sheet.data)
    return 0, float("inf")
