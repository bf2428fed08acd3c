"""Checks any PDF for what would spoil it in print."""

from collections.abc import Sequence
from pathlib import Path

from sheetgen.base import limits
from sheetgen.base.errors import InputError
from sheetgen.base.workers import Progress
from sheetgen.preflight.findings import Finding
from sheetgen.readers.pdfs import read_pdf
from sheetgen.readers.text import source_name

__all__ = ["DEFAULT_MARGIN", "Finding", "check_pdf", "check_pdfs"]

DEFAULT_MARGIN = 6.35
_WIDEST_MARGIN = limits.PAPER_MM[1] / 2


def check_pdf(
    path: str | Path, margin: float = DEFAULT_MARGIN, kdp: bool = False, progress: Progress | None = None
) -> list[Finding]:
    """Return the PDF's faults in order of first page, then with `kdp` those of the book as a whole.

    `margin` is in mm. A file that cannot be opened raises InputError; a damaged page is a finding.
    """
    from sheetgen.preflight.document import check_document

    if not 0 <= margin <= _WIDEST_MARGIN:
        raise InputError(f"The margin is {margin:g} mm. Give one from 0 to {_WIDEST_MARGIN:g}.", "margin")
    return check_document(path, margin, kdp, progress)


def check_pdfs(paths: Sequence[str], margin: float, kdp: bool, progress: Progress) -> list[str]:
    """Return a line for each finding, after its file's name. A file that will not open is refused first.

    With `kdp`, a cover among the files is checked against its interior.
    """
    from sheetgen.preflight.pairing import interiors_of_covers

    for path in paths[1:]:
        if path != "-":  # Standard input can be read only once.
            read_pdf(path)
    lines, covers = [], interiors_of_covers(paths) if kdp else {}
    for done, path in enumerate(paths, 1):
        if path in covers:
            findings = _check_cover(path, covers[path])
        else:
            findings = check_pdf(path, margin, kdp, progress if len(paths) == 1 else None)
        lines += [f"{source_name(path)}: {finding}" for finding in findings]
        progress(done, len(paths))
    return lines


def _check_cover(path: str, interior: str | None) -> list[Finding]:
    from sheetgen.preflight.cover import check_cover, read_interior

    if interior is None:
        return [
            Finding("cover", "a cover depends on its interior. Check the two together, with no other book.")
        ]
    return check_cover(path, read_interior(interior))
