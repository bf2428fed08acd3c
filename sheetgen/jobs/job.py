"""A job of several entries, and the options that each entry amounts to."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError
from sheetgen.base.names import counted
from sheetgen.generators.base import PuzzlePool
from sheetgen.jobs import settings
from sheetgen.jobs.command import Command
from sheetgen.schema.options import SOURCE_KINDS, Option

PDF_OPTIONS = (settings.COPIES, settings.LAMINATE, settings.FLIP)
"""What a `pdf` entry takes. `flip` says that its pages are meant for both sides."""


@dataclass(frozen=True)
class JobEntry:
    """One of `game`, `cards` and `pdf` is set. `game` is a sheet's own name, `rules`, `booklet` or `book`."""

    position: int
    """From 1."""
    place: str
    """The file, and the row or entry, for messages."""
    game: str | None = None
    cards: list[str] | None = None
    pdf: Path | None = None
    name: str | None = None
    values: dict[str, Any] = field(default_factory=dict)
    """Its other keys, unchecked."""
    label: str = ""
    """Whose order it is."""

    @property
    def command(self) -> str | None:
        """The name of the command that makes it."""
        return "rules" if self.cards else self.game


@dataclass(frozen=True)
class Job:
    name: str
    folder: Path
    """Where the files that it names are sought."""
    defaults: dict[str, Any]
    entries: list[JobEntry]
    catalogue: Catalogue
    """The caller's, unless the job names its own `layouts`."""
    file: Path


class Mistake(NamedTuple):
    position: int
    """The entry's, or 0 for the job as a whole."""
    message: str


def refuse(job: Job, mistakes: Sequence[Mistake]) -> None:
    """Raise one error for all the mistakes, if there are any."""
    lines = list(dict.fromkeys(message for _, message in sorted(mistakes, key=lambda it: it.position)))
    if len(lines) == 1:
        raise InputError(lines[0])
    if lines:
        raise InputError("\n  ".join([f"{job.file} has {counted(len(lines), 'mistake')}:", *lines]))


def overdrawn(draws: Iterable[tuple[JobEntry, PuzzlePool, int]]) -> Iterator[Mistake]:
    """For each stock of puzzles, the entry whose number takes the job past it."""
    totals: Counter[PuzzlePool] = Counter()
    for entry, stock, number in draws:
        totals[stock] += number
        if totals[stock] - number <= stock.most < totals[stock]:
            yield Mistake(
                entry.position,
                f"{entry.place}: a job can have at most {stock.most:,} different {stock.kind}, and this "
                f"entry brings it to {totals[stock]:,}. Ask for fewer, or split the job.",
            )


def given_for(job: Job, entry: JobEntry, command: Command) -> dict[str, Any]:
    """The job's defaults that the command takes, then the entry's own, with files found beside the job."""
    options = {option.name: option for option in command.options}
    inherited = {key: value for key, value in job.defaults.items() if key in options}
    given = settings.overridden(inherited, entry.values)
    if entry.cards:
        given["games"] = entry.cards
    return {
        key: beside(job.folder, options[key], value) if key in options else value
        for key, value in given.items()
    }


def beside(folder: Path, option: Option, value: Any) -> Any:
    """The value, as a path from that folder if it names a file."""
    if option.kind == "puzzles" and isinstance(value, list):
        return [beside(folder, option, item) for item in value]
    if option.kind not in ("path", *SOURCE_KINDS) or not isinstance(value, str) or not value.strip():
        return value
    path = folder / os.path.expanduser(value.replace("\\", "/"))
    if os.path.exists(path):
        return path
    if option.name == "job" and "." not in value:  # a built-in job's name
        return value
    # A job has no standard input, so "-" is a file's name too.
    return path if option.kind == "path" or re.search(r"^(-|[^,;\n]*\.[a-zA-Z]{2,7})\Z", value) else value
