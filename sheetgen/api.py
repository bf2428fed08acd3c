"""The public functions, which `sheetgen` exports."""

import os
from pathlib import Path

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.files_read import watching_reads
from sheetgen.base.sheet import Sheet
from sheetgen.base.workers import Workers
from sheetgen.jobs.commands.finding import find_command, reprint_record
from sheetgen.jobs.context import Context
from sheetgen.jobs.printout import Printout
from sheetgen.jobs.request import run_command
from sheetgen.jobs.settings import JOBS

__all__ = ["Printout", "Sheet", "games", "make", "reprint"]


def make(
    game: str, /, *, layouts: str | os.PathLike[str] | None = None, jobs: int | None = 1, **options: object
) -> Printout:
    """Do what `sheetgen GAME` does. `game` may also be `rules`, `booklet` or `book`.

    Options are the command's long ones, with `_` for `-`; write `from_` for `--from`. `jobs` is the
    number of worker processes, and None means all cores. Raises `InputError` for a bad option or file.
    """
    context = _context(layouts, jobs)
    with watching_reads():
        return run_command(find_command(context.catalogue, game), options, context)


def reprint(
    record: str | os.PathLike[str], /, *, layouts: str | os.PathLike[str] | None = None, **options: object
) -> Printout:
    """Open a saved record, generating nothing. Options such as `paper` replace the stored ones."""
    with watching_reads():
        return reprint_record(Path(record), options, _context(layouts, 1))


def games(*, layouts: str | os.PathLike[str] | None = None) -> list[str]:
    """The names of the sheets that `make` can print."""
    return _context(layouts, 1).catalogue.names("sheets")


def _context(layouts: str | os.PathLike[str] | None, jobs: int | None) -> Context:
    return Context(Catalogue(None if layouts is None else Path(layouts)), Workers(JOBS.parse(jobs)))
