"""Makes the PDFs that the site offers, and their pictures."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError, quiet
from sheetgen.base.workers import Workers
from sheetgen.jobs.batch.plan import ALL
from sheetgen.jobs.batch.running import run_batch
from sheetgen.jobs.commands.finding import find_command
from sheetgen.jobs.context import Context
from sheetgen.jobs.output_folder import NewFiles
from sheetgen.jobs.printout import documents_of
from sheetgen.jobs.request import run_command
from sheetgen.jobs.summary import printing_advice
from sheetgen.site.pictures import previews


class PdfRequest(NamedTuple):
    """A command or a job that makes one PDF, with its options as `site.toml` gives them."""

    name: str
    options: Mapping[str, object] = {}
    is_job: bool = False

    def changed(self, *changes: Mapping[str, object]) -> "PdfRequest":
        tables = (self.options, *changes)
        return self._replace(options={key: value for table in tables for key, value in table.items()})


def make_pdf(catalogue: Catalogue, request: PdfRequest, path: str) -> NewFiles:
    """Return the PDF, or no file and the error under `refused`.

    Work without files is not stored, so an error that names the user's folders is never published.
    """
    try:
        pdf, pages, advice = (_print_job if request.is_job else _print_command)(catalogue, request)
    except InputError as error:
        return NewFiles({}, {"refused": error})
    return NewFiles({path: pdf}, {"pages": pages, "size": len(pdf), "advice": advice})


def make_picture(catalogue: Catalogue, request: PdfRequest, name: str) -> NewFiles:
    made = make_pdf(catalogue, request, name)
    return previews(made.files[name], name) if made.files else made


def _print_command(catalogue: Catalogue, request: PdfRequest) -> tuple[bytes, int, str]:
    printout = run_command(find_command(catalogue, request.name), request.options, Context(catalogue))
    return printout.pdf(), printout.pages, printing_advice(documents_of(printout))


def _print_job(catalogue: Catalogue, request: PdfRequest) -> tuple[bytes, int, str]:
    """Run the job as a batch, and keep only the PDF that joins its entries."""
    with TemporaryDirectory() as folder:
        plan, _ = run_batch(request.name, Path(folder), request.options, catalogue, Workers(), quiet)
        advice = f"Print on both sides, flipping on the {plan.edge} edge." if plan.edge else ""
        return (Path(folder) / ALL).read_bytes(), plan.pages, advice
