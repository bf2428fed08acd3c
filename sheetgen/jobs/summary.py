"""The name that a result gets by default, and the line that ends a job."""

from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path

from sheetgen.base.files import slug
from sheetgen.base.names import counted, listed
from sheetgen.jobs.printout import EXTENSIONS, with_suffix
from sheetgen.jobs.record import Record
from sheetgen.render.document import Document

DEFAULT_FOLDER = Path("output")
_MOST_NAMED = 4


def unused_path(folder: Path, record: Record, format: str, files: Sequence[tuple[str, bytes]]) -> Path:
    """A name in the folder under which the files replace nothing, unless it is the same to the byte."""
    stem = _stem(record)
    names = chain([stem], (f"{stem}_{attempt}" for attempt in count(2)))
    paths = (folder / f"{name}{EXTENSIONS[format]}" for name in names)
    return next(
        path
        for path in paths
        if all(_is_free_for(with_suffix(path, suffix), content) for suffix, content in files)
    )


def closing_line(paths: Sequence[Path], record: Record, documents: Sequence[Document]) -> str:
    """The files, pages and seed, and how to print and laminate. No paths means standard output."""
    if len(paths) > _MOST_NAMED:
        where = f"{paths[0]} and {len(paths) - 1} more files beside it"
    else:
        where = listed(paths, "and") or "standard output"
    facts = ", ".join(filter(None, [_amount(record, documents), record.seed and f"seed {record.seed}"]))
    wrote = f"Wrote {where}: {facts}." if facts else f"Wrote {where}."
    return f"{wrote} {printing_advice(documents)}".strip()


def printing_advice(documents: Sequence[Document]) -> str:
    """How to print and laminate them, where there is anything to say."""
    sentences = []
    for document in documents:
        both_sides = document.duplex and f"Print on both sides, flipping on the {document.duplex} edge."
        sentences.append(document.advice or both_sides or "")
        if pouches := document.pouches:
            sentences.append(
                "Cut out the pieces first, then laminate them 6 mm apart." if pouches.pieces else ""
            )
            sentences.append(
                f"Needs {counted(pouches.number, f'{pouches.size} pouch', f'{pouches.size} pouches')}."
            )
    return " ".join(filter(None, dict.fromkeys(sentences)))


def _stem(record: Record) -> str:
    """The command, its layout's level if it has one, and the seed if that made any difference."""
    own = [sheet for sheet in record.sheets[:1] if sheet.game == record.command]
    level = own[0].options.get("level") if own else None
    seeded = any(sheet.answer or sheet.data.get("grid") for sheet in record.sheets)
    return slug(f"{record.command} {level or ''} {record.seed if seeded else ''}")


def _amount(record: Record, documents: Sequence[Document]) -> str:
    if documents:
        return counted(sum(len(document.pages) for document in documents), "page")
    return counted(len(record.sheets), "sheet") if record.sheets else ""


def _is_free_for(path: Path, content: bytes) -> bool:
    if not path.exists():
        return not path.is_symlink()
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
