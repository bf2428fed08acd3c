"""Where a printing command's result goes, as `-o`, `--format` and `--record` say."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sheetgen.errors import InputError
from sheetgen.files import check_writable, write_files
from sheetgen.jobs.closing import DEFAULT_FOLDER, unused_path
from sheetgen.jobs.printout import EXTENSIONS, with_suffix
from sheetgen.jobs.record import Record

PRINTED = ("pdf", "png")
"""The formats that have pages. The others hold only the sheets' data."""


@dataclass(frozen=True)
class Destination:
    """A `file`, or a `folder` in which to pick a name; with neither, standard output."""

    format: str | None
    record_file: Path | None
    file: Path | None = None
    folder: Path | None = None

    @classmethod
    def of(cls, output: str | None, format: str | None, record: str | None) -> "Destination":
        record_file = Path(record) if record else None
        if output == "-" or (output is None and format not in (None, *PRINTED)):
            return cls(format, record_file)
        if not output:
            return cls(format, record_file, folder=DEFAULT_FOLDER)
        if output.endswith(("/", os.sep)) or os.path.isdir(output):
            return cls(format, record_file, folder=Path(output))
        return cls(format, record_file, file=Path(output))

    @property
    def wants_data(self) -> bool:
        """Whether the format, or the file's name, asks for no pages."""
        endings = [ending for format, ending in EXTENSIONS.items() if format not in PRINTED]
        return self.format not in (None, *PRINTED) or bool(self.file and self.file.suffix.lower() in endings)

    def check(self) -> None:
        """Refuse, before any work, a result that could not be delivered."""
        target = self.file or self.folder
        if target is None and not self.wants_data and sys.stdout.isatty():
            raise InputError(
                "A PDF or picture cannot be shown in a terminal. Send it to a pipe, or name a file with -o."
            )
        if target and self.record_file and self.record_file.absolute() == target.absolute():
            raise InputError("--record and -o name the same file. Give the record a name of its own.")
        if target:
            check_writable(self.file or target / "new")
        if self.record_file:
            check_writable(self.record_file)

    def write(self, record: Record, format: str, files: Sequence[tuple[str, bytes]]) -> list[Path]:
        """`files` are each a suffix and its content. Returns the paths, or none for standard output."""
        saved = [(self.record_file, record.as_json().encode())] if self.record_file else []
        first = unused_path(self.folder, record, format, files) if self.folder else self.file
        if first:
            return write_files(
                [*((with_suffix(first, suffix), content) for suffix, content in files), *saved]
            )
        if len(files) > 1:
            raise InputError(
                f"This job makes {len(files)} files, and standard output takes one. Name a file with -o."
            )
        write_files(saved)
        _write_out(files[0][1])
        return []


def _write_out(content: bytes) -> None:
    # A write to a pipe that closes part-way reports a short count, not an error; the next write raises.
    rest = memoryview(content)
    while rest:
        rest = rest[sys.stdout.buffer.write(rest) :]
    sys.stdout.buffer.flush()
