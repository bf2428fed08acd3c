"""The job file that `sheetgen init` writes."""

import os
from pathlib import Path

from sheetgen.base.errors import InputError
from sheetgen.base.files import write_files

_STARTER = """\
# A sheetgen job: several things to print, in one go.
#
#   sheetgen batch {name} --dry-run    checks it, and counts pages, paper and pouches
#   sheetgen batch {name} -o prints    makes a PDF for each entry, and all.pdf
#
# A key is an option's long name: `sheetgen GAME --help` shows a game's, and `sheetgen list`
# the games. Files are found from this file's folder. Remove a # to switch a line on.
format = 1

# Keys above the first [[sheets]] apply to every entry that takes them.
title = "Games night"
# paper = "letter"          # a4, a5, letter, 6x9in and so on
# theme = "mono"            # black ink only
# seed = 7                  # the same seed gives the same puzzles
# large-print = true
# laminate = true
# logo = "logo.png"

[[sheets]]
game = "sudoku"
level = "easy..hard"
count = 4                   # four different puzzles
per-page = 2

[[sheets]]
game = "word-bingo"
name = "animal-bingo"       # the name of its PDF
category = "animals"
# words = "spelling.xlsx"   # your own words, in place of the category
count = 8
answers = "separate"        # end, back, separate or none

[[sheets]]
game = "battleships"
copies = 2                  # the same sheet twice
rules = "back"              # how to play, on the other side

[[sheets]]
cards = ["uno", "chess"]    # rules cards

# [[sheets]]
# pdf = "menu.pdf"          # pages of your own
"""


def write_starter(target: Path) -> Path:
    """Never replaces a file. A folder gets `job.toml`, and a bare name gets `.toml`."""
    path = target / "job.toml" if os.path.isdir(target) else target
    if path.suffix.lower() != ".toml":
        if path.suffix:
            raise InputError(f"A job file's name ends in .toml. Try {path.with_suffix('.toml')}.")
        path = path.with_suffix(".toml")
    if os.path.lexists(path):
        raise InputError(f"{path} already exists. Give the new job another name.")
    write_files([(path, _STARTER.format(name=" ".join(path.name.split())).encode(errors="replace"))])
    return path
