"""`sheetgen book`: the interior of a puzzle paperback, as KDP takes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import inf
from typing import Any

from sheetgen import generators
from sheetgen.base import kdp
from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError, advice
from sheetgen.base.messages import mention
from sheetgen.base.names import listed
from sheetgen.base.sheet import Sheet
from sheetgen.compose.paper import Paper, parse_paper
from sheetgen.compose.run import SheetRun
from sheetgen.compose.sections import lay_out
from sheetgen.compose.volume.binder import Volume, bind
from sheetgen.compose.volume.binding import PAPERBACK, Binding
from sheetgen.compose.volume.estimate import check_length
from sheetgen.compose.volume.levels import level_chapters
from sheetgen.generators.puzzles.driver import PuzzleGenerator
from sheetgen.jobs import settings
from sheetgen.jobs.command import Command, RecordPlan
from sheetgen.jobs.context import Context
from sheetgen.jobs.record import Record
from sheetgen.jobs.sheets import plan_sheets
from sheetgen.layout.load import Layout, load_layout
from sheetgen.layout.rules.library import card_of
from sheetgen.readers.toml import read_toml
from sheetgen.render.document import Document
from sheetgen.render.pictures import on_white
from sheetgen.schema.options import Option
from sheetgen.wording import say

_PUZZLES = 100
_FRONT_MATTER = 4  # pages, at the least
_NARROW_MARGIN = 9.5  # on trims narrower than A5
_PUZZLE_PAGE = "book-puzzle"
# The built-in file says what a book holds, since a user's copy of it may be older than those keys.
_DECLARED = read_toml(Catalogue().find("pages", _PUZZLE_PAGE))
_GAME, _BOOK = _DECLARED["extends"], _DECLARED["fixed"]["book"]

_SETTINGS = (
    Option(
        "trim",
        "text",
        f"The size of the pages: {', '.join(kdp.TRIMS)}, or another that KDP takes.",
        "6x9in",
        tuple(kdp.TRIMS),
        metavar="SIZE",
    ),
    Option("paper", "text", "The same as --trim, and used in its place.", metavar="SIZE"),
    settings.PER_PAGE._replace(help="Puzzles on each page.", default=1),
    settings.TITLE._replace(help="The book's title. Default: the game's name."),
    Option("subtitle", "text", "The line under the title. Default: the number of puzzles and their levels."),
    Option("author", "text", "The name on the title page."),
    Option(
        "imprint",
        "text",
        "Your own line for the back of the title page, such as a copyright notice and ISBN.",
    ),
    settings.BRAND,
    settings.LARGE_PRINT,
    settings.THEME._replace(default="mono"),
    settings.LOGO._replace(help="A picture for the title page."),
    settings.FONT,
)


@dataclass(frozen=True)
class BookSettings(settings.Settings):
    trim: str = "6x9in"
    subtitle: str | None = None
    author: str | None = None
    imprint: str | None = None

    @property
    def trim_size(self) -> Paper:
        """The size of the pages, if KDP takes it."""
        key, size = ("paper", self.paper) if self.paper else ("trim", self.trim)
        trim = parse_paper(size, key)
        if not kdp.accepts_trim(trim.width, trim.height):
            problem = f"KDP takes pages from 4x6in to 8.5x11.69in, not {trim.name}. Try {listed(kdp.TRIMS)}."
            raise InputError(problem, key, place=mention(key))
        return trim

    def binding(self, run: SheetRun) -> Binding:
        """Return the binding of a paperback of this trim that holds such puzzles."""
        most = kdp.most_pages(self.trim_size.width, self.trim_size.height)
        # Hints grow with the level, so a quick sample cannot tell which count would fit.
        ways_out = [advice("lower {--count}")] if run.views("hints") else []
        return replace(PAPERBACK, most=most, ways_out=ways_out)


def _own_options(layout: Layout) -> tuple[Option, ...]:
    """The game's options are its layout's, so that a user's own defaults hold in a book too."""
    level = f"A level, list or range of levels; each gets a section. Default: {_BOOK['levels']}."
    return (
        settings.COUNT._replace(help=f"Puzzles in the book. Default: {_PUZZLES}, or all that --from holds."),
        *(
            option._replace(help=level, default=None) if option.name == "level" else option
            for option in layout.options
            if option.name in _BOOK["options"]
        ),
        settings.SEED,
    )


def _plan(layout: Layout, values: Mapping[str, Any], context: Context) -> RecordPlan:
    chosen, catalogue, puzzle = BookSettings.from_record(values), context.catalogue, _puzzle_of(layout)
    wanted = {option.name: option.default for option in layout.options} | dict(values)
    if wanted.get("from") is None:
        wanted["count"] = wanted["count"] or _PUZZLES
        if wanted.get("level") is None and len(puzzle.level_names({**layout.fixed, **wanted})) > 1:
            wanted["level"] = _BOOK["levels"]
    planned, per_page = plan_sheets(layout, wanted, context), chosen.per_page or 1
    pages = _FRONT_MATTER + planned.count // per_page

    def sample(count: int) -> SheetRun:
        run = _run(planned.sample(count), chosen, catalogue)
        return run.on(PAPERBACK.with_gutter(run.setup, pages))

    # One quick puzzle shows how many fit on a page, so a book that cannot be made is refused at once.
    one = sample(1)
    lay_out(one, one.layout.sheet, per_page)
    check_length(chosen.binding(one), pages, [(planned.count, sample)])

    def record(made: list[list[Sheet]]) -> Record:
        rising = sorted(made[0], key=lambda sheet: puzzle.difficulty(sheet.data))
        sheets = [replace(sheet, number=at) for at, sheet in enumerate(rising, 1)]
        return Record("book", planned.seed, chosen.to_record(_SETTINGS), sheets)

    return RecordPlan([planned], record)


def _puzzle_of(layout: Layout) -> PuzzleGenerator:
    if not generators.traits(layout.about.generator).puzzle:
        raise InputError(f'a book needs puzzles. Give this layout extends = "{_GAME}".', place=layout.path)
    return generators.load_puzzle(layout.about.generator)


def _run(sheets: Sequence[Sheet], chosen: BookSettings, catalogue: Catalogue) -> SheetRun:
    setup = replace(chosen, paper=chosen.trim_size.name).page_setup(catalogue)
    settings.check_printable(
        setup.look.fonts, subtitle=chosen.subtitle, author=chosen.author, imprint=chosen.imprint
    )
    setup = replace(
        setup,
        look=setup.look._replace(least_line=kdp.LEAST_LINE_PT),
        margin=max(setup.margin, _NARROW_MARGIN),
        title=None,
        logo=setup.logo and on_white(setup.logo),  # KDP takes no transparency.
        folios=True,
        bound=True,
    )
    layout = load_layout(catalogue, _PUZZLE_PAGE, "pages")
    return SheetRun(layout, card_of(layout, catalogue), sheets, setup)


def _compose(record: Record, catalogue: Catalogue) -> list[Document]:
    chosen, sheets = BookSettings.from_record(record.settings), record.sheets
    if not sheets or any(sheet.game != _GAME or not sheet.answer for sheet in sheets):
        raise InputError(
            f"A book's record must hold {_BOOK['title']} puzzles with their answers, and nothing else."
        )
    run, title = _run(sheets, chosen, catalogue), settings.one_line(chosen.title or say(_BOOK["title"]))
    puzzle = _puzzle_of(run.layout)
    first, last = (puzzle.worded(sheet.data)["level"].lower() for sheet in (sheets[0], sheets[-1]))
    levels = first if first == last else say("{first} to {last}", first=first, last=last)
    usual = say("{count} puzzle, {levels}", "{count} puzzles, {levels}", count=len(sheets), levels=levels)
    facts = {
        **sheets[0].data,
        "title": title,
        "subtitle": usual if chosen.subtitle is None else chosen.subtitle,
        "author": chosen.author or "",
        "imprint": settings.one_line(chosen.imprint),
        "hints": bool(run.views("hints")),
        "logical": all(puzzle.difficulty(sheet.data)[1] < inf for sheet in sheets),
    }
    chapters = level_chapters(run, puzzle, chosen.per_page or 1)
    volume = Volume(
        chosen.binding(run), facts, ["title-page", "owner"], chapters, fillers=["solving-log", "notes"]
    )
    (pages,) = bind(volume, run.setup, catalogue)
    spine = len(pages) * kdp.STOCKS["white"].page
    note = (
        f"Upload it to KDP as the interior of a {run.setup.paper.label} paperback, with no bleed. "
        f"On white paper its spine is {spine / 25.4:.3f} in ({spine:.1f} mm)."
    )
    return [Document(pages, title, advice=note, bare=True, any_sides=True)]


def command(catalogue: Catalogue) -> Command:
    layout = load_layout(catalogue, _GAME)
    return Command(
        name="book",
        summary=_BOOK["summary"],
        own_options=_own_options(layout),
        settings=_SETTINGS,
        plan=partial(_plan, layout),
        compose=_compose,
        settings_type=BookSettings,
        examples=tuple(_BOOK["examples"]),
    )
