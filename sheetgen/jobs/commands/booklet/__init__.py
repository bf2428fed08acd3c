"""`sheetgen booklet`: an evening's games, to print on both sides, fold and staple."""

from sheetgen.jobs.command import Command
from sheetgen.jobs.commands.booklet.options import OWN, SETTINGS
from sheetgen.jobs.commands.booklet.planning import generate
from sheetgen.jobs.commands.booklet.printing import compose

COMMAND = Command(
    name="booklet",
    summary="A games-night booklet to fold and staple. JOB is a job file; without one it makes a good mix.",
    own_options=OWN,
    settings=SETTINGS,
    generate=generate,
    compose=compose,
    argument="job",
    examples=(
        'sheetgen booklet --title "Friday games night" --date "12 March"',
        "sheetgen booklet --games uno,whot,battleships,bingo-75,sudoku --guests Ada,Bo,Chidi -o party/",
        "sheetgen booklet --players 6 --family --manual-duplex",
    ),
)
