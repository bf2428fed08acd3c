"""`sheetgen book`: the interior of a Sudoku paperback, as KDP takes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from sheetgen.base import kdp
from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError, advice, trying
from sheetgen.base.messages import mention
from sheetgen.base.names import counted, listed
from sheetgen.base.sheet import Sheet
from sheetgen.compose.paper import parse_paper
from sheetgen.compose.run import PageIndex, SheetRun
from sheetgen.compose.sections import lay_out
from sheetgen.compose.volume.binder import Volume, bind
from sheetgen.compose.volume.binding import PAPERBACK, Binding
from sheetgen.compose.volume.estimate import check_length
from sheetgen.compose.volume.levels import level_chapters
from sheetgen.generators.sudoku import levels
from sheetgen.jobs import settings
from sheetgen.jobs.command import Command, RecordPlan
from sheetgen.jobs.commands.sheet import card_of
from sheetgen.jobs.context import Context
from sheetgen.jobs.record import Record
from sheetgen.jobs.sheets import plan_sheets
from sheetgen.layout.load import Layout, load_layout
from sheetgen.render.document import Document
from sheetgen.schema.options import Option

_PUZZLES = 100
_FRONT_MATTER = 4  # pages, at the least
_LEVELS = "easy..expert"
_NARROW_MARGIN = 9.5  # on trims narrower than A5
_RANKS = {level.name: rank for rank, level in enumerate(levels.LEVELS)}

_OF_THE_GAME = ("level", "size", "variant", "symmetry", "hints", "candidates", "from")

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
    settings.TITLE._replace(help="The book's title. Default: Sudoku."),
    Option("subtitle", "text", "The line under the title. Default: the number of puzzles and their levels."),
    Option("author", "text", "The name on the title page."),
    Option(
        "imprint",
        "text",
        "Your own line for the back of the title page, such as a copyright notice and ISBN.",
    ),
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
    def binding(self) -> Binding:
        """A paperback's, with the ways to shorten this one."""
        per_page = self.per_page or 1
        is_tight = self.large_print or per_page > 2
        denser = advice("use a larger {--trim}") if is_tight else trying("per-page", per_page * 2)
        return replace(PAPERBACK, ways_out=[advice("lower {--count}"), denser])


def _own_options(layout: Layout) -> tuple[Option, ...]:
    """The game's options are its layout's, so that a user's own defaults hold in a book too."""
    level = f"A level, list or range from beginner to fiendish; each gets a section. Default: {_LEVELS}."
    return (
        settings.COUNT._replace(help=f"Puzzles in the book. Default: {_PUZZLES}, or all that --from holds."),
        *(
            option._replace(help=level, default=None) if option.name == "level" else option
            for option in layout.options
            if option.name in _OF_THE_GAME
        ),
        settings.SEED,
    )


def _plan(layout: Layout, values: Mapping[str, Any], context: Context) -> RecordPlan:
    chosen, catalogue = BookSettings.from_record(values), context.catalogue
    wanted = {option.name: option.default for option in layout.options} | dict(values)
    if wanted.get("from") is None:
        wanted["count"] = wanted["count"] or _PUZZLES
        if wanted.get("level") is None and len(levels.reachable(wanted.get("size", 9))) > 1:
            wanted["level"] = _LEVELS
    planned, per_page = plan_sheets(layout, wanted, context), chosen.per_page or 1
    pages = _FRONT_MATTER + planned.count // per_page

    def sample(count: int) -> SheetRun:
        run = _run(planned.sample(count), chosen, catalogue)
        return run.on(PAPERBACK.with_gutter(run.setup, pages))

    # One quick puzzle shows how many fit on a page, so a book that cannot be made is refused at once.
    one = sample(1)
    lay_out(one, one.layout.sheet, per_page)
    check_length(chosen.binding, pages, [(planned.count, sample)])

    def record(made: list[list[Sheet]]) -> Record:
        sheets = [replace(sheet, number=at) for at, sheet in enumerate(sorted(made[0], key=_difficulty), 1)]
        return Record("book", planned.seed, chosen.to_record(_SETTINGS), sheets)

    return RecordPlan([planned], record)


def _difficulty(sheet: Sheet) -> tuple[int, float]:
    return _RANKS[sheet.data["level"]], sheet.data["rating"] or float("inf")


def _run(sheets: Sequence[Sheet], chosen: BookSettings, catalogue: Catalogue) -> SheetRun:
    key, size = ("paper", chosen.paper) if chosen.paper else ("trim", chosen.trim)
    trim = parse_paper(size, key)
    if not kdp.accepts_trim(trim.width, trim.height):
        problem = f"KDP takes pages from 4x6in to 8.5x11.69in, not {trim.name}. Try {listed(kdp.TRIMS)}."
        raise InputError(problem, key, place=mention(key))
    setup = replace(chosen, paper=size).page_setup(catalogue)
    settings.check_printable(
        setup.look.fonts, subtitle=chosen.subtitle, author=chosen.author, imprint=chosen.imprint
    )
    setup = replace(
        setup,
        look=setup.look._replace(least_line=kdp.LEAST_LINE_PT),
        margin=max(setup.margin, _NARROW_MARGIN),
        title=None,
        folios=True,
        bound=True,
    )
    layout = load_layout(catalogue, "book-puzzle", "pages")
    return SheetRun(layout, card_of(layout, catalogue), sheets, setup, PageIndex())


def _compose(record: Record, catalogue: Catalogue) -> list[Document]:
    chosen, sheets = BookSettings.from_record(record.settings), record.sheets
    if not sheets or any(sheet.game != "sudoku" or not sheet.answer for sheet in sheets):
        raise InputError("A book's record must hold Sudoku puzzles with their answers, and nothing else.")
    run, first, last = _run(sheets, chosen, catalogue), sheets[0].data, sheets[-1].data
    span = first["level"] if first["level"] == last["level"] else f"{first['level']} to {last['level']}"
    title = settings.one_line(chosen.title or "Sudoku")
    subtitle = chosen.subtitle
    if subtitle is None:
        subtitle = f"{counted(len(sheets), 'puzzle')}, {span}"
    facts = {
        "title": title,
        "subtitle": subtitle,
        "author": chosen.author or "",
        "imprint": settings.one_line(chosen.imprint),
        "size": first["size"],
        "variant": first["variant"],
        "hints": bool(run.views("hints")),
        "logical": all(sheet.data["rating"] for sheet in sheets),
    }
    chapters = level_chapters(run, chosen.per_page or 1)
    volume = Volume(
        chosen.binding, facts, ["title-page", "owner"], chapters, fillers=["solving-log", "notes"]
    )
    (pages,) = bind(volume, run.setup, catalogue)
    spine = len(pages) * kdp.WHITE_PAGE
    note = (
        f"Upload it to KDP as the interior of a {run.setup.paper.label} paperback, with no bleed. "
        f"On white paper its spine is {spine / 25.4:.3f} in ({spine:.1f} mm)."
    )
    return [Document(pages, title, advice=note, bare=True)]


def command(catalogue: Catalogue) -> Command:
    layout = load_layout(catalogue, "sudoku")
    return Command(
        name="book",
        summary="A Sudoku book in rising difficulty, ready for Kindle Direct Publishing.",
        own_options=_own_options(layout),
        settings=_SETTINGS,
        plan=partial(_plan, layout),
        compose=_compose,
        settings_type=BookSettings,
        examples=(
            'sheetgen book -n 200 --title "Sudoku for Sundays" --author "Ada Obi"',
            "sheetgen book -n 300 --level easy..fiendish --per-page 2 --hints",
            "sheetgen book -n 80 --trim 8.5x11in --large-print",
        ),
    )
