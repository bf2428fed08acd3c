"""Reads the cells of an Excel workbook, as the text that its user sees."""

import re
import warnings
from collections.abc import Callable, Generator
from contextlib import closing
from datetime import datetime, time
from io import BytesIO
from typing import Any

from sheetgen.base import limits
from sheetgen.base.errors import InputError
from sheetgen.base.names import listed, quoted
from sheetgen.readers.number_formats import shown

_Row = tuple[int, list[str]]

_ZIP = b"PK\x03\x04"
_SAVE_AS = "Save or export it as .xlsx, CSV or plain text."
_OTHER_SIGNATURES = {
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file (.xls, .doc), or has a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text document",
}
_OTHER_ARCHIVES = {
    "word/": "a Word document",
    "ppt/": "a PowerPoint file",
    "content.xml": "an OpenDocument file (.ods, .odt)",
    "Index": "a Numbers or Pages file",
    "xl/workbook.bin": "a binary workbook (.xlsb)",
}
_COVER_TITLE = re.compile(r"read.?me|instructions|notes|cover|about|info", re.I)
_UNCALCULATED = re.compile(rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


def is_workbook(content: bytes) -> bool:
    """Return whether this is an office file, not text. Reading one that is not .xlsx says what to do."""
    return content.startswith((_ZIP, *_OTHER_SIGNATURES))


def workbook_rows(content: bytes, name: str, warn: Callable[[str], None], formatted: bool) -> list[_Row]:
    """Return the numbered rows of the first filled worksheet. Hidden ones and covering notes come last."""
    for signature, kind in _OTHER_SIGNATURES.items():
        if content.startswith(signature):
            raise InputError(f"{name} is {kind}. {_SAVE_AS}")
    try:
        uncalculated = _check_archive(content, name)
        rows, titles = _first_worksheet(content, name, formatted)
    except InputError:
        raise
    except Exception:  # A damaged workbook raises errors of every kind, from zipfile, XML and openpyxl.
        raise InputError(f"{name} is damaged or is not an Excel workbook. {_SAVE_AS}") from None
    if uncalculated:
        warn(
            f"{name}: formulas such as the one in {uncalculated} have no result yet and read as empty. "
            "Open the file in a spreadsheet program and save it."
        )
    if len(titles) > 1:
        warn(
            f"{name}: reading the worksheet {quoted(titles[0])}, not {listed(map(quoted, titles[1:]))}. "
            "To use another, save it as CSV."
        )
    return rows


def _check_archive(content: bytes, name: str) -> str | None:
    """Refuse what is too large or of another kind. Return a cell whose formula has no stored result."""
    from zipfile import ZipFile

    with ZipFile(BytesIO(content)) as archive:
        parts = archive.namelist()
        for start, kind in _OTHER_ARCHIVES.items():
            if any(part.startswith(start) for part in parts):
                raise InputError(f"{name} is {kind}. {_SAVE_AS}")
        if sum(part.file_size for part in archive.infolist()) > limits.FILE_BYTES:
            raise InputError(
                f"{name} unpacks to more than the limit of {limits.FILE_BYTES // 2**20} MB. "
                "Save the worksheet that you need as CSV."
            )
        sheets = [archive.read(part) for part in parts if part.startswith("xl/worksheets/")]
    _check_size(min(filter(None, map(_filled_cells, sheets)), default=0), name)
    return next((found[1].decode() for sheet in sheets if (found := _UNCALCULATED.search(sheet))), None)


def _filled_cells(xml: bytes) -> int:
    """Count a worksheet's filled cells by their tags. That takes a moment, where parsing takes seconds."""
    return xml.count(b"</v>") + xml.count(b"</is>")


def _check_size(filled: int, place: str, spanned: int = 0) -> None:
    if spanned > limits.TABLE_CELLS or filled > limits.WORKSHEET_VALUES:
        raise InputError(
            f"{place} spans more than the limit of {limits.TABLE_CELLS:,} cells, or fills more than "
            f"{limits.WORKSHEET_VALUES:,}. Copy the cells that you need to a new workbook."
        )


def _first_worksheet(content: bytes, name: str, formatted: bool) -> tuple[list[_Row], list[str]]:
    """Return the chosen worksheet's rows, and the titles of all that are filled, its own first."""
    from openpyxl import load_workbook

    rows: list[_Row] = []
    titles: list[str] = []
    # openpyxl warns of styles and extensions that it skips; none of them bears on the values.
    with (
        warnings.catch_warnings(action="ignore"),
        closing(load_workbook(BytesIO(content), read_only=True, data_only=True, keep_links=False)) as book,
    ):
        sheets: list[Any] = sorted(book.worksheets, key=_is_hidden_or_notes)
        for sheet in sheets:
            place = f"{name}: the worksheet {quoted(sheet.title)}"
            with closing(_rows(sheet, place, formatted)) as filled:
                if first := next(filled, None):
                    if not titles:
                        with sheet._get_source() as xml:
                            _check_size(_filled_cells(xml.read()), place)
                        rows = [first, *filled]
                    titles.append(sheet.title)
    return rows, titles


def _is_hidden_or_notes(sheet: Any) -> bool:
    return sheet.sheet_state != "visible" or _COVER_TITLE.fullmatch(sheet.title.strip()) is not None


def _rows(sheet: Any, place: str, formatted: bool) -> Generator[_Row, None, None]:
    # The size that a file declares is often wrong, in either direction.
    sheet.reset_dimensions()
    cells = filled = 0
    for number, row in enumerate(sheet.iter_rows(values_only=not formatted), 1):
        values = list(map(_formatted, row)) if formatted else row
        cells += len(values) or 1
        filled += len(values) - values.count(None)
        _check_size(filled, place, spanned=cells)
        if values and any(texts := [_as_text(value) for value in values]):
            yield number, texts


def _formatted(cell: Any) -> object:
    return (type(cell.value) in (int, float) and shown(cell.value, cell.number_format)) or cell.value


def _as_text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case float():
            return f"{value:.15g}"  # A spreadsheet shows no more digits than these.
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case datetime() | time():
            return str(value).removesuffix(":00")
    # Excel writes a carriage return inside a cell as _x000D_.
    return re.sub(r"(?:_x000D_|\r)\n?", "\n", str(value)).strip()
