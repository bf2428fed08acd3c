"""Holds every page of a document to a standard."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from sheetgen.base.errors import InputError
from sheetgen.base.workers import Progress
from sheetgen.preflight.book import book_findings
from sheetgen.preflight.findings import Fault, Finding, Tally
from sheetgen.preflight.margins import MarginViewer, is_cut_mark
from sheetgen.preflight.pages import PageReader, PdfPage
from sheetgen.preflight.standard import CROP_MARKS, Standard
from sheetgen.readers.pdfs import damage_reported, read_pdf
from sheetgen.readers.text import source_name


def check_document(path: str | Path, margin: float, kdp: bool, progress: Progress | None) -> list[Finding]:
    reader = read_pdf(path)
    standard = Standard.for_kdp(margin, len(reader.pages)) if kdp else Standard(margin)
    pages, tally, trims = PageReader(reader, standard.is_flawed), Tally(), {}
    reader.stream.seek(0)
    with closing(MarginViewer(reader.stream.read())) as viewer:
        for number, source in enumerate(reader.pages, 1):
            try:
                with damage_reported("the content"):
                    page = pages.read(source)
                    trims[number] = page.trim
                    for fault in _page_faults(number, page, standard, viewer):
                        tally.add(fault, number)
            except InputError as error:
                tally.add(Fault("damage", str(error)), number)
            if progress:
                progress(number, len(reader.pages))
    with damage_reported(source_name(path)):
        return [*tally.findings(), *(book_findings(reader, trims) if kdp else ())]


def _page_faults(number: int, page: PdfPage, standard: Standard, viewer: MarginViewer) -> Iterator[Fault]:
    safe = standard.margins(number).safe_area(page.trim)
    inks = list(page.drawing.worth_a_look(safe)) if page.drawing else []
    for ink in inks:
        # What lies wholly beyond the trim, such as a printer's job line, is cut away.
        if ink.box.clipped(page.trim):
            yield from standard.faults(ink)
        if standard.is_kdp and is_cut_mark(ink, safe):
            yield CROP_MARKS
    for side, gap in viewer.intrusions(number - 1, page, safe, inks):
        yield standard.intrusion(number, side, gap)
