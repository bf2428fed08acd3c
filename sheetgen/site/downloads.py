"""Makes the PDFs that the site offers, and their pictures."""

import os
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError
from sheetgen.base.resources import LAYOUTS
from sheetgen.base.workers import Workers
from sheetgen.jobs.batch.plan import ALL, plan_batch
from sheetgen.jobs.batch.running import run_batch
from sheetgen.jobs.commands.finding import find_command
from sheetgen.jobs.context import Context
from sheetgen.jobs.printout import documents_of
from sheetgen.jobs.request import run_command
from sheetgen.jobs.summary import printing_advice
from sheetgen.site.folder import Made
from sheetgen.site.pictures import previews


class Request(NamedTuple):
    command: str
    """Or a job's name."""
    options: Mapping[str, Any]
    is_job: bool = False

    def changed(self, *changes: Mapping[str, Any]) -> "Request":
        tables = (self.options, *changes)
        return self._replace(options={key: value for table in tables for key, value in table.items()})


class _Printed(NamedTuple):
    pdf: bytes
    pages: int
    advice: str


def make_download(catalogue: Catalogue, request: Request, path: str) -> Made:
    try:
        printed = _print(catalogue, request)
    except InputError as error:
        return _refused(error, catalogue)
    return Made(
        {path: printed.pdf}, {"pages": printed.pages, "size": len(printed.pdf), "advice": printed.advice}
    )


def make_picture(catalogue: Catalogue, request: Request, name: str) -> Made:
    try:
        return previews(_print(catalogue, request).pdf, name)
    except InputError as error:
        return _refused(error, catalogue)


def _print(catalogue: Catalogue, request: Request) -> _Printed:
    if request.is_job:
        return _print_job(catalogue, request)
    printout = run_command(find_command(catalogue, request.command), request.options, Context(catalogue))
    return _Printed(printout.pdf(), printout.pages, printing_advice(documents_of(printout)))


def _print_job(catalogue: Catalogue, request: Request) -> _Printed:
    """A batch's entries, as the one file that joins them."""
    with TemporaryDirectory() as folder:
        plan = plan_batch(request.command, Path(folder), request.options, catalogue, Workers(), _unheard)
        plan, _ = run_batch(plan, Workers(), _unheard)
        advice = f"Print on both sides, flipping on the {plan.edge} edge." if plan.edge else ""
        return _Printed((Path(folder) / ALL).read_bytes(), plan.pages, advice)


def _unheard(note: str) -> None:
    """A batch's notes speak of a folder that nobody sees."""


def _refused(error: InputError, catalogue: Catalogue) -> Made:
    """The manifest is published with the site, so it keeps no folder's full name."""
    reason = str(error)
    for folder in filter(None, (catalogue.folder, LAYOUTS)):
        reason = reason.replace(f"{folder.absolute()}{os.sep}", "")
    return Made({}, {"refused": reason})
