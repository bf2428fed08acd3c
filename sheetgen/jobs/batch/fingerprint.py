"""A digest of all that decides an entry's bytes, by which a later run tells whether to make it again."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, get_args

from sheetgen.base import limits
from sheetgen.base.catalogue import Catalogue, Shelf
from sheetgen.base.errors import InputError
from sheetgen.base.files_read import remember_read
from sheetgen.compose.paper import default_paper
from sheetgen.jobs.batch.tasks import EntryTask, volume_job
from sheetgen.jobs.commands.finding import COMPOSITES, find_command
from sheetgen.jobs.commands.title_sheet import TITLE_SHEET
from sheetgen.jobs.job import Job, beside, given_for
from sheetgen.jobs.output_folder import checksum
from sheetgen.layout.load import load_layout
from sheetgen.layout.theme import load_theme
from sheetgen.version import VERSION


class Fingerprints:
    """Reads each file once, however many entries use it."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._content = cache(_content)
        self._layouts = cache(self._layouts_of)

    def of(self, task: EntryTask) -> str:
        entry = task.entry
        facts = [
            VERSION,
            entry.command,
            entry.position,
            task.given,
            task.given.get("paper") or default_paper(),
            str(self._catalogue.folder and self._catalogue.folder.absolute()),
            [self._content(path) for path in inputs_of(task)],
            entry.command and self._layouts(entry.command),
            entry.pdf and entry.pdf.stem,
            *task.contents,
        ]
        return checksum(json.dumps(facts, sort_keys=True, default=_spelt).encode())

    def _layouts_of(self, command: str) -> list[str]:
        catalogue = self._catalogue
        shared: tuple[Shelf, ...] = ("themes", "words", "bases")
        wanted: dict[Shelf, Iterable[str]] = {shelf: catalogue.names(shelf) for shelf in shared}
        if command in (*COMPOSITES, TITLE_SHEET):
            wanted |= {shelf: catalogue.names(shelf) for shelf in get_args(Shelf)}
        else:
            layout = load_layout(catalogue, command)
            family = [layout.name, *layout.ancestors]
            wanted |= {"sheets": family, "rules": [*family, layout.about.rules]}
            if not any(option.kind == "category" for option in layout.options):
                del wanted["words"]
        paths = [
            path
            for shelf, names in wanted.items()
            for name in names
            for path in catalogue.versions(shelf, name)
        ]
        for name in catalogue.names("themes") if catalogue.folder else ():
            with suppress(InputError):  # The trial reports it, if the theme is used.
                paths += map(Path, filter(None, load_theme(catalogue, name).font_files))
        return [f"{path.name} {self._content(path)}" for path in paths]


def inputs_of(task: EntryTask) -> list[Path]:
    """Return the user's files that the entry reads, through a booklet's or book's own job file too."""
    paths = [*_paths_in(task.given), *([task.entry.pdf] if task.entry.pdf else [])]
    if job := volume_job(task):
        with suppress(InputError):  # the trial reports it
            paths += inputs_of_job(job)
        if (own := job.catalogue).folder != task.catalogue.folder:
            names = [(shelf, name) for shelf in get_args(Shelf) for name in own.names(shelf)]
            paths += [path for shelf, name in names for path in own.versions(shelf, name)]
    return paths


def inputs_of_job(job: Job) -> Iterator[Path]:
    """Yield the files that a job names, at its top level and in its entries."""
    catalogue = job.catalogue
    options = [it for name in ("booklet", "book") for it in find_command(catalogue, name).options]
    yield from _paths_in(
        {each.name: beside(job.folder, each, job.defaults.get(each.name)) for each in options}
    )
    for entry in job.entries:
        if entry.command:
            yield from _paths_in(given_for(job, entry, find_command(catalogue, entry.command)))
        elif entry.pdf:
            yield entry.pdf


def _paths_in(given: Mapping[str, Any]) -> list[Path]:
    lists = (value if isinstance(value, list) else [value] for _, value in sorted(given.items()))
    return [item for items in lists for item in items if isinstance(item, Path)]


def _spelt(value: object) -> str:
    return str(value.absolute() if isinstance(value, Path) else value)


def _content(path: Path) -> str:
    """Return the file's checksum, or nothing if it cannot be read, which the trial reports."""
    with suppress(OSError, ValueError):
        if path.is_dir():  # It is a folder of pictures.
            return " ".join(
                f"{file.name} {_content(file)}" for file in sorted(path.iterdir()) if file.is_file()
            )
        if path.is_file() and path.stat().st_size <= limits.LARGE_FILE_BYTES:
            remember_read(path)  # An entry that is kept reads it nowhere else.
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return ""
