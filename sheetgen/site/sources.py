"""Fingerprints of the files that a download is made from."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import get_args

from sheetgen.base import limits
from sheetgen.base.catalogue import Catalogue, Shelf
from sheetgen.base.resources import FONTS
from sheetgen.layout.load import Layout
from sheetgen.layout.rules.card import Card
from sheetgen.readers.text import read_bytes
from sheetgen.site.folder import digest
from sheetgen.version import VERSION

PACKAGE = Path(__file__).parent.parent


def catalogue_files(catalogue: Catalogue, *shelves: Shelf) -> list[tuple[Shelf, Path]]:
    """Every file on those shelves, or on all, whether in force or overridden."""
    return [
        (shelf, path)
        for shelf in shelves or get_args(Shelf)
        for name in catalogue.names(shelf)
        for path in catalogue.versions(shelf, name)
    ]


def fingerprint(paths: Iterable[Path]) -> str:
    """It follows names and contents, so the folders may move."""
    return digest(
        "".join(f"{path.name} {digest(read_bytes(path, limits.LARGE_FILE_BYTES))}" for path in paths).encode()
    )


class Sources:
    def __init__(self, catalogue: Catalogue) -> None:
        from reportlab import Version

        self._catalogue = catalogue
        self.program = [
            VERSION,
            Version,
            fingerprint([*sorted(PACKAGE.rglob("*.py")), *sorted(FONTS.iterdir())]),
        ]
        self._common = [*self.program, self._shelves("themes")]
        self._words = self._shelves("words")
        self.everything = [*self.program, self._shelves()]

    def of(self, layout: Layout | None, card: Card | None) -> list[str]:
        """For a sheet, or for a rules card alone."""
        names = [layout.name, *layout.ancestors] if layout else []
        paths = [path for name in names for path in self._catalogue.versions("sheets", name)]
        worded = layout and any(option.kind == "category" for option in layout.options)
        # A card is taken as read, since it may extend another.
        rules = repr(card and replace(card, path=Path()))
        return [*self._common, fingerprint(paths), digest(rules.encode()), self._words if worded else ""]

    def _shelves(self, *shelves: Shelf) -> str:
        return fingerprint(path for _, path in catalogue_files(self._catalogue, *shelves))
