"""Finds sheets, pages, cards, themes, jobs and word lists by name, in the user's folder first."""

from pathlib import Path
from typing import Literal, TypeAlias

from sheetgen.base.errors import InputError
from sheetgen.base.messages import mention
from sheetgen.base.names import canonical, choose
from sheetgen.base.resources import LAYOUTS

Shelf: TypeAlias = Literal["sheets", "bases", "pages", "rules", "themes", "jobs", "words"]

_NOUNS = {
    "sheets": "sheet",
    "bases": "base layout",
    "pages": "page",
    "rules": "rules card",
    "themes": "theme",
    "jobs": "built-in job",
    "words": "word list",
}


class Catalogue:
    """Looks for files in the user's `--layouts` folder, and then in the built-in `layouts` folder.

    Each kind of file has a subfolder of its own, called a shelf.
    """

    def __init__(self, folder: str | Path | None = None) -> None:
        self.folder = None if folder is None else Path(folder)
        try:
            if self.folder is not None:
                next(self.folder.iterdir(), None)
        except OSError as error:
            problem = f"{folder} is not a folder that can be read ({error.strerror}). Check its name."
            raise InputError(problem, "layouts", place=mention("layouts")) from None
        self._shelves: dict[Shelf, dict[str, list[Path]]] = {}

    def names(self, shelf: Shelf) -> list[str]:
        return sorted(self._shelf(shelf))

    def versions(self, shelf: Shelf, name: str) -> list[Path]:
        """Return the files of that name, the user's first. An unknown name has none."""
        return self._shelf(shelf).get(canonical(name), [])

    def find(self, shelf: Shelf, name: str, option: str | None = None) -> Path:
        """Return the file in force for that name, or raise an error that offers the nearest name."""
        return self.versions(shelf, choose(name, self.names(shelf), _NOUNS[shelf], option))[0]

    def _shelf(self, shelf: Shelf) -> dict[str, list[Path]]:
        if shelf not in self._shelves:
            folders = [LAYOUTS / shelf]
            if self.folder is not None and shelf != "bases":  # Bases are only built in.
                # A lone layout need not be put in a `sheets` folder.
                folders = [self.folder / shelf, *([self.folder] if shelf == "sheets" else []), *folders]
            suffixes = (".txt", ".csv", ".xlsx") if shelf == "words" else (".toml",)
            found: dict[str, list[Path]] = {}
            for folder in folders:
                for path in sorted(folder.glob("[!.~]*")):
                    if path.suffix.lower() in suffixes:
                        found.setdefault(canonical(path.stem), []).append(path)
            self._shelves[shelf] = found
        return self._shelves[shelf]
