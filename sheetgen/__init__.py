"""Print-ready sheets for pencil games.

    import sheetgen

    printout = sheetgen.make("sudoku", level="hard", count=4, seed=1)
    printout.save("four.pdf")
    printout.sheets[0].data["grid"]

The names in `__all__` are the public API. Every module below this one is private.
"""

import os
from pathlib import Path

from sheetgen.catalogue import Catalogue as _Catalogue
from sheetgen.errors import InputError, SheetgenError
from sheetgen.jobs import commands as _commands
from sheetgen.jobs.command import Context as _Context
from sheetgen.jobs.printout import Printout
from sheetgen.jobs.settings import JOBS as _JOBS
from sheetgen.sheet import Sheet
from sheetgen.version import VERSION as _VERSION
from sheetgen.workers import Workers as _Workers

__all__ = ["InputError", "Printout", "Sheet", "SheetgenError", "__version__", "games", "make", "reprint"]
__version__ = _VERSION


def make(
    game: str, /, *, layouts: str | os.PathLike[str] | None = None, jobs: int | None = 1, **options: object
) -> Printout:
    """Do what `sheetgen GAME` does. `game` may also be `rules`, `booklet` or `book`.

    Options are the command's long ones, with `_` for `-`; write `from_` for `--from`. `jobs` is the
    number of worker processes, and None means all cores. Raises `InputError` for a bad option or file.
    """
    context = _context(layouts, jobs)
    return _commands.run_command(_commands.find_command(context.catalogue, game), options, context)


def reprint(
    record: str | os.PathLike[str], /, *, layouts: str | os.PathLike[str] | None = None, **options: object
) -> Printout:
    """Open a saved record, generating nothing. Options such as `paper` replace the stored ones."""
    return _commands.reprint_record(Path(record), options, _context(layouts, 1))


def games(*, layouts: str | os.PathLike[str] | None = None) -> list[str]:
    """The names of the sheets that `make` can print."""
    return _context(layouts, 1).catalogue.names("sheets")


def _context(layouts: str | os.PathLike[str] | None, jobs: int | None) -> _Context:
    return _Context(_Catalogue(None if layouts is None else Path(layouts)), _Workers(_JOBS.parse(jobs)))
