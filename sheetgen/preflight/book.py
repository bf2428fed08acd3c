"""Checks the rules that Amazon's KDP sets for a book's interior as a whole."""

from collections import Counter
from collections.abc import Iterator

from pypdf import PdfReader

from sheetgen.base import kdp
from sheetgen.base.names import counted, listed
from sheetgen.preflight.findings import Finding
from sheetgen.preflight.geometry import MM, Bounds
from sheetgen.preflight.objects import entry
from sheetgen.preflight.pages import annotations

# Nearly every program fills in Creator, Producer and the dates, so those are let pass.
_METADATA = ("Title", "Author", "Subject", "Keywords")
_SLACK_POINTS = 0.5


def book_findings(reader: PdfReader, trims: dict[int, Bounds]) -> Iterator[Finding]:
    """Yield each rule that the book breaks. `trims` holds the trim of each readable page, by number."""
    if not kdp.LEAST_PAGES <= len(reader.pages) <= kdp.MOST_PAGES:
        count, allowed = counted(len(reader.pages), "page"), f"{kdp.LEAST_PAGES} to {kdp.MOST_PAGES}"
        yield Finding("page-count", f"it has {count}. KDP takes {allowed}.")
    if trims:
        yield from _size_findings(trims)
    if noted := tuple(number for number, page in enumerate(reader.pages, 1) if annotations(page)):
        yield Finding("annotations", "there are links, comments or form fields. Remove them for KDP.", noted)
    root, info = reader.root_object, entry(reader.trailer, "/Info")
    if entry(root, "/Outlines", "/First") is not None:
        yield Finding("bookmarks", "it has bookmarks. Remove them for KDP.")
    files = entry(root, "/Names", "/EmbeddedFiles")
    if entry(files, "/Names") or entry(files, "/Kids") or entry(root, "/AF"):
        yield Finding("attachments", "it has attached files. Remove them for KDP.")
    fields = [name.lower() for name in _METADATA if str(entry(info, f"/{name}", default="")).strip()]
    if entry(root, "/Metadata") is not None:
        fields.append("XMP")
    if fields:
        yield Finding("metadata", f"it has metadata ({listed(fields, 'and')}). Clear it for KDP.")
    if reader.is_encrypted:
        yield Finding("encryption", "it is encrypted. Save it without security settings for KDP.")


def _size_findings(trims: dict[int, Bounds]) -> Iterator[Finding]:
    (width, height), _ = Counter((trim.width, trim.height) for trim in trims.values()).most_common(1)[0]
    size = _size_text(width / MM, height / MM)
    gaps = {page: max(abs(trim.width - width), abs(trim.height - height)) for page, trim in trims.items()}
    if odd := tuple(page for page, gap in gaps.items() if gap > _SLACK_POINTS):
        yield Finding("page-size", f"the size differs from the other pages' {size}. KDP takes one size.", odd)
    if not kdp.accepts_trim(width / MM, height / MM):
        allowed = f"{_size_text(*kdp.SMALLEST_TRIM)} to {_size_text(*kdp.LARGEST_TRIM)}"
        yield Finding("trim", f"its pages are {size}. KDP takes {allowed}, such as {listed(kdp.TRIMS)}.")


def _size_text(width: float, height: float) -> str:
    return f"{width:.1f} × {height:.1f} mm"
