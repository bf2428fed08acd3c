"""`sheetgen book`: the interior of a Sudoku paperback, as KDP takes it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sheetgen.base import kdp
from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError
from sheetgen.base.names import counted, listed
from sheetgen.base.sheet import Sheet
from sheetgen.compose.paper import parse_paper
from sheetgen.compose.run import PageIndex, SheetRun
from sheetgen.compose.volume.book import bind_book, least_pages, refuse_overlong_with_hints, spine_inches
from sheetgen.compose.volume.estimate import MOST_HINT_PAGES
from sheetgen.generators.sudoku import levels
from sheetgen.jobs import settings
from sheetgen.jobs.command import Command, Context
from sheetgen.jobs.commands.sheet import card_of
from sheetgen.jobs.record import Record
from sheetgen.jobs.sheets import deal, order_for, settle_seed, typical_sheets
from sheetgen.layout.load import load_layout
from sheetgen.render.document import Document
from sheetgen.schema.options import Option

_PUZZLES = 100
_LEVELS = "easy..expert"
_NARROW_MARGIN = 9.5  # on trims narrower than A5
_RANKS = {level.name: rank for rank, level in enumerate(levels.LEVELS)}

_AS_IN_SUDOKU = {option.name: option for option in load_layout(Catalogue(), "sudoku").options}
_OWN = (
    settings.COUNT._replace(help=f"Puzzles in the book. Default: {_PUZZLES}, or all that --from holds."),
    _AS_IN_SUDOKU["level"]._replace(
        help=f"A level, list or range from beginner to fiendish; each gets a section. Default: {_LEVELS}."
    ),
    *(_AS_IN_SUDOKU[name] for name in ("size", "variant", "symmetry", "hints", "candidates", "from")),
    settings.SEED,
)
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


def _generate(values: Mapping[str, Any], context: Context) -> Record:
    chosen, catalogue = settings.settled(values, _SETTINGS), context.catalogue
    layout, seed = load_layout(catalogue, "sudoku"), settle_seed(values["seed"])
    wanted = {option.name: option.default for option in layout.options} | dict(values)
    if values["from"] is None:
        wanted["count"] = values["count"] or _PUZZLES
        if values["level"] is None and len(levels.reachable(values["size"])) > 1:
            wanted["level"] = _LEVELS
    order = order_for(layout, wanted, seed, context)
    count = order.count or len(order.options["from"])
    # One quick puzzle shows how many fit on a page, so a book that cannot be made is refused at once.
    sample = typical_sheets(layout, replace(order, options={**order.options, "hints": False}))
    pages = least_pages(_run(sample, chosen, catalogue), count, chosen["per-page"])
    if values["hints"] and pages + count * MOST_HINT_PAGES > kdp.MOST_PAGES:
        sample = typical_sheets(layout, order)
        refuse_overlong_with_hints(_run(sample, chosen, catalogue), count, chosen["per-page"])
    sheets = sorted(deal(layout, order, seed, context.position), key=_difficulty)
    return Record("book", seed, chosen, [replace(sheet, number=at) for at, sheet in enumerate(sheets, 1)])


def _difficulty(sheet: Sheet) -> tuple[int, float]:
    return _RANKS[sheet.data["level"]], sheet.data["rating"] or float("inf")


def _run(sheets: Sequence[Sheet], chosen: Mapping[str, Any], catalogue: Catalogue) -> SheetRun:
    key = "paper" if chosen["paper"] else "trim"
    trim = parse_paper(chosen[key], key)
    if not kdp.accepts_trim(trim.width, trim.height):
        raise InputError(
            f"--{key}: KDP takes pages from 4x6in to 8.5x11.69in, not {trim.name}. Try {listed(kdp.TRIMS)}.",
            key,
        )
    setup = settings.setup_for({**chosen, "paper": chosen[key]}, catalogue)
    settings.check_printable(chosen, ("subtitle", "author", "imprint"), setup.look.fonts)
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
    chosen, sheets = record.settings, record.sheets
    if not sheets or any(sheet.game != "sudoku" or not sheet.answer for sheet in sheets):
        raise InputError("A book's record must hold Sudoku puzzles with their answers, and nothing else.")
    run, first, last = _run(sheets, chosen, catalogue), sheets[0].data, sheets[-1].data
    span = first["level"] if first["level"] == last["level"] else f"{first['level']} to {last['level']}"
    title = " ".join((chosen["title"] or "Sudoku").split())
    subtitle = chosen["subtitle"]
    if subtitle is None:
        subtitle = f"{counted(len(sheets), 'puzzle')}, {span}"
    facts = {
        "title": title,
        "subtitle": subtitle,
        "author": chosen["author"] or "",
        "imprint": " ".join((chosen["imprint"] or "").split()),
        "size": first["size"],
        "variant": first["variant"],
        "hints": bool(run.views("hints")),
        "logical": all(sheet.data["rating"] for sheet in sheets),
    }
    pages = bind_book(run, chosen["per-page"], catalogue, facts)
    spine = spine_inches(len(pages))
    advice = (
        f"Upload it to KDP as the interior of a {run.setup.paper.label} paperback, with no bleed. "
        f"On white paper its spine is {spine:.3f} in ({spine * 25.4:.1f} mm)."
    )
    return [Document(pages, title, advice=advice, bare=True)]


COMMAND = Command(
    name="book",
    summary="A Sudoku book in rising difficulty, ready for Kindle Direct Publishing.",
    own_options=_OWN,
    settings=_SETTINGS,
    generate=_generate,
    compose=_compose,
    examples=(
        'sheetgen book -n 200 --title "Sudoku for Sundays" --author "Ada Obi"',
        "sheetgen book -n 300 --level easy..fiendish --per-page 2 --hints",
        "sheetgen book -n 80 --trim 8.5x11in --large-print",
    ),
)
