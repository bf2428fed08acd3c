"""One row of the table of cases, and how it is printed."""

import tempfile
from pathlib import Path

import sheetgen
from tests.drawings import notation
from tests.drawings.folders import EXPECTED, RECORDS
from tests.drawings.reading import read_pdf


class Made:
    """The command and options that a record is made from, once. Delete its file to make it anew."""

    def __init__(self, command, **options):
        self.command = command
        self.options = options


class Case:
    """A record and the options to print it with.

    `record` is a `Made`, or the name of the case whose record this one shares. `pages` keeps only the
    pages with those numbers.
    """

    def __init__(self, name, record, *, pages=None, **options):
        self.name = name
        self.made = record if isinstance(record, Made) else None
        self.pages = pages
        self.options = options
        self.record_file = RECORDS / f"{name if self.made else record}.json"
        self.drawing_file = EXPECTED / f"{name}.txt"

    def make_record(self):
        paper = {} if self.made.command == "book" else {"paper": "a4"}
        sheetgen.make(self.made.command, **{"seed": 1, **paper, **self.made.options}).save(self.record_file)

    def stored(self):
        return notation.read(self.drawing_file.read_text(encoding="utf-8"))

    def printed(self):
        """The pages of every file that the record prints as now."""
        with tempfile.TemporaryDirectory() as folder:
            files = sheetgen.reprint(self.record_file, **self.options).save(Path(folder) / "print.pdf")
            return [
                page
                for file in map(Path, files)
                for page in read_pdf(file.read_bytes(), file.stem, self.pages)
            ]
