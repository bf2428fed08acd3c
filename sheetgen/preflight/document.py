"""Checks every page of a PDF against a print standard."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from sheetgen.base.errors import InputError
from sheetgen.base.workers import Progress
from sheetgen.preflight.book import book_findings, without_bleed
from sheetgen.preflight.findings import Fault, Finding, fold_faults
from sheetgen.preflight.margins import MarginViewer, is_cut_mark
from sheetgen.preflight.pages import PageReader, PdfPage
from sheetgen.preflight.standard import CROP_MARKS, PrintStandard
from sheetgen.readers.pdfs import damage_reported, read_pdf
from sheetgen.readers.text import source_name


def check_document(path: str | Path, margin: float, kdp: bool, progress: Progress | None) -> list[Finding]:
    reader = read_pdf(path)
    standard = PrintStandard.for_kdp(margin, len(reader.pages)) if kdp else PrintStandard(margin)
    pages, trims = PageReader(reader, lambda ink: any(standard.faults(ink))), {}
    faults = Counter[tuple[int, Fault]]()
    reader.stream.seek(0)
    with closing(MarginViewer(reader.stream.read())) as viewer:
        for number, source in enumerate(reader.pages, 1):
            try:
                with damage_reported("the content"):
                    page = without_bleed(number, pages.read(source)) if kdp else pages.read(source)
                    trims[number] = page.trim
                    faults.update((number, fault) for fault in _faults_on(number, page, standard, viewer))
            except InputError as error:
                faults[number, Fault("damage", str(error))] += 1
            if progress:
                progress(number, len(reader.pages))
    with damage_reported(source_name(path)):
        return [*fold_faults(faults), *(book_findings(reader, trims) if kdp else ())]


def _faults_on(number: int, page: PdfPage, standard: PrintStandard, viewer: MarginViewer) -> Iterator[Fault]:
    safe = standard.safe_area(number, page.trim)
    inks = list(page.inks.suspects(safe)) if page.inks else []
    for ink in inks:
        # What lies wholly beyond the trim, such as a printer's job line, is cut away.
        if ink.box.clipped(page.trim):
            yield from standard.faults(ink)
        if standard.is_kdp and is_cut_mark(ink, safe):
            yield CROP_MARKS
    for side, gap in viewer.intrusions(number - 1, page, safe, inks):
        yield standard.intrusion(number, side, gap)
