"""Answers the site's forms, under Pyodide. Their fields come in as text, and none names a file."""

import json
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError, SheetgenError
from sheetgen.base.files import slug
from sheetgen.base.names import choose, counted
from sheetgen.base.workers import Progress, Workers
from sheetgen.jobs.command import Command
from sheetgen.jobs.commands.finding import find_command
from sheetgen.jobs.context import Context
from sheetgen.jobs.printout import Printout, documents_of, files_of, record_of, with_suffix
from sheetgen.jobs.request import run_command
from sheetgen.jobs.summary import printing_advice
from sheetgen.readers.picture_sets import built_in_sets
from sheetgen.readers.text import PastedText
from sheetgen.render.svg import write_svg
from sheetgen.schema.options import SOURCE_KINDS, Option, parse_options
from sheetgen.site.archive import zipped


def form_options(command: Command) -> list[Option]:
    """Return the options that can be given without a file."""
    return [option for option in command.options if option.kind != "path"]


class Maker:
    """Makes one printout at a time, and keeps it for its pages and files to be asked for."""

    _printout: Printout

    def __init__(self, layouts: str | None, progress: Progress) -> None:
        self._catalogue = Catalogue(layouts)
        self._workers = Workers(1, progress)

    def answer(self, request: str) -> str:
        """Reply in JSON to a request in JSON.

        A request names a `page` to show, perhaps of a new `command` with its `fields`, and may ask for
        the `file`. A refusal comes back as `error`, with the `field` at fault, if there is one.
        """
        asked = json.loads(request)
        try:
            made = self._make(asked["command"], asked["fields"]) if "fields" in asked else {}
            file = {"file": self._file()} if asked.get("file") else {}
            return json.dumps(made | file | self._page(asked["page"]))
        except SheetgenError as error:
            field = error.option if isinstance(error, InputError) else None
            return json.dumps({"error": str(error), "field": field})

    def _file(self) -> dict[str, str]:
        """Return the PDF, or a zip if there are several."""
        record = record_of(self._printout)
        seeded = any(sheet.data for sheet in record.sheets)
        first = Path(slug(f"{record.command} {record.seed if seeded else ''}") + ".pdf")
        pdfs = [(with_suffix(first, suffix).name, pdf) for suffix, pdf in files_of(self._printout, "pdf")]
        name, content = pdfs[0] if len(pdfs) == 1 else (f"{first.stem}.zip", zipped(pdfs))
        return {"name": name, "base64": b64encode(content).decode()}

    def _make(self, name: str, fields: Mapping[str, str]) -> dict[str, Any]:
        command = find_command(self._catalogue, name)
        options = {option.name: option for option in form_options(command)}
        parse_options(options.values(), dict.fromkeys(fields), name)  # This refuses any other name.
        given = {
            key: _as_given(option, fields[key])
            for key, option in options.items()
            if fields.get(key, "").strip()
        }
        # A form sends every field, so one that still holds its default is not the user's choice.
        untouched = [key for key in given if options[key].parse(given[key]) == options[key].default]
        printout = run_command(command, given, Context(self._catalogue, self._workers, inherited=untouched))
        documents = documents_of(printout)
        self._printout = printout
        where = f" in {len(documents):,} PDFs, which come as one zip" * (len(documents) > 1)
        summary = f"{counted(printout.pages, 'page')}{where}. {printing_advice(documents)}".strip()
        notes = list(dict.fromkeys(printout.notes))
        return {"seed": printout.seed, "notes": notes, "summary": summary}

    def _page(self, number: int) -> dict[str, Any]:
        pages = [page for document in documents_of(self._printout) for page in document.pages]
        number = min(max(number, 1), len(pages))
        page = pages[number - 1]
        svg = write_svg(page.marks(), page.width, page.height, f"Preview of page {number}")
        return {"page": number, "pages": len(pages), "svg": svg}


def _as_given(option: Option, text: str) -> str:
    """Return a field's value in a form that its option cannot mistake for the name of a file."""
    if option.kind == "pictures":
        return choose(text, built_in_sets(), "set of pictures", option.name)
    return PastedText(text) if option.kind in SOURCE_KINDS else text
