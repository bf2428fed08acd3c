"""Tells the covers among several PDFs from the interiors, and finds the interior that each belongs to."""

from collections.abc import Sequence
from pathlib import Path

from sheetgen.readers.pdfs import damage_reported, read_pdf

_ENDING = "-cover"


def interiors_of_covers(paths: Sequence[str]) -> dict[str, str | None]:
    """Return each cover's interior: the one that it is named after, or else the only one, or else None.

    A cover is named like `NAME-cover.pdf`, or is a single wide page that comes with a longer file.
    """
    files = [path for path in paths if path != "-"]  # Standard input can be read only once.
    shapes = {path: _shape(path) for path in files}
    named = [path for path in files if Path(path).stem.lower().endswith(_ENDING) and shapes[path][0] <= 3]
    interiors = [path for path in files if path not in named and shapes[path][0] > 1]
    covers = [path for path in files if path in named or (interiors and shapes[path] == (1, True))]

    def interior_of(cover: str) -> str | None:
        namesake = Path(cover).with_stem(Path(cover).stem[: -len(_ENDING)] or "-") if cover in named else None
        only = interiors[0] if len(interiors) == 1 else None
        return next((path for path in interiors if Path(path) == namesake), only)

    return {cover: interior_of(cover) for cover in covers}


def _shape(path: str) -> tuple[int, bool]:
    """Return the number of pages, and whether the first is wider than it is tall."""
    reader = read_pdf(path)
    if len(reader.pages) != 1:
        return len(reader.pages), False
    with damage_reported(path):
        page = reader.pages[0]
        return 1, (page.mediabox.width > page.mediabox.height) != bool(page.rotation % 180)
