"""`sheetgen book`: a puzzle paperback, as KDP takes it."""

from functools import partial

from sheetgen.base.catalogue import Catalogue
from sheetgen.jobs.command import Command
from sheetgen.jobs.commands.book.options import SETTINGS, USUAL_BOOK, USUAL_GAME, BookSettings, own_options
from sheetgen.jobs.commands.book.planning import plan_book
from sheetgen.jobs.commands.book.printing import compose
from sheetgen.layout.load import load_layout


def command(catalogue: Catalogue) -> Command:
    layout = load_layout(catalogue, USUAL_GAME)
    return Command(
        name="book",
        summary=USUAL_BOOK["summary"],
        own_options=own_options(layout),
        settings=SETTINGS,
        plan=partial(plan_book, layout),
        compose=compose,
        settings_type=BookSettings,
        argument="job",
        examples=tuple(USUAL_BOOK["examples"]),
    )
