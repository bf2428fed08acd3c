"""Reads a file together with those that it `extends`, so that it need give only what differs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from sheetgen.base import limits
from sheetgen.base.catalogue import Catalogue, Shelf
from sheetgen.base.errors import InputError, located
from sheetgen.base.names import canonical, quoted, suggestion
from sheetgen.base.resources import LAYOUTS
from sheetgen.readers.toml import read_toml
from sheetgen.schema.formats import FORMAT, check_format
from sheetgen.wording import Phrase


def read_chain(catalogue: Catalogue, shelf: Shelf, path: Path) -> list[tuple[Path, dict[str, Any]]]:
    """Return the file's tables, then those of each file that it extends."""
    chain: list[tuple[Path, dict[str, Any]]] = []
    while True:
        table = read_toml(path)
        check_format(table.pop("format", FORMAT), path)
        if shelf in ("sheets", "pages", "rules") and path.is_relative_to(LAYOUTS):
            # An option's default becomes the user's data, so it is never a phrase.
            table |= {key: with_texts(value, Phrase) for key, value in table.items() if key != "options"}
        chain.append((path, table))
        if "extends" not in table:
            return chain
        if len(chain) >= limits.EXTENDS and not path.is_relative_to(LAYOUTS):
            problem = f"extends goes through more than the limit of {limits.EXTENDS} files."
            raise InputError(problem, place=chain[0][0])
        path = _parent(catalogue, shelf, str(table.pop("extends")), [file for file, _ in chain])


def merged(*tables: dict[str, Any]) -> dict[str, Any]:
    """Return the tables joined key by key at every depth. Where they differ, the first wins."""
    result: dict[str, Any] = {}
    for table in reversed(tables):
        for key, value in table.items():
            both_tables = isinstance(value, dict) and isinstance(result.get(key), dict)
            result[key] = merged(value, result[key]) if both_tables else value
    return result


def with_texts(value: Any, change: Callable[[str], str]) -> Any:
    """Return a copy of a TOML value in which every text, at any depth, has been changed."""
    if isinstance(value, dict):
        return {key: with_texts(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [with_texts(item, change) for item in value]
    return change(value) if isinstance(value, str) else value


def _parent(catalogue: Catalogue, shelf: Shelf, name: str, seen: list[Path]) -> Path:
    if name.startswith("bases/") and shelf in ("sheets", "pages"):
        with located(seen[-1]):
            return Catalogue().find("bases", name.removeprefix("bases/"))
    versions = catalogue.versions(shelf, name)
    if not versions and shelf == "pages":  # a page of a book may be a sheet restyled
        versions = catalogue.versions("sheets", name)
    if not versions:
        near = suggestion(name, catalogue.names(shelf))
        problem = f"extends names {quoted(name)}, which does not exist. {near}".strip()
        raise InputError(problem, place=seen[-1])
    # Stored cards rely on a built-in card's name meaning that card, even beside the user's of that name.
    if seen[-1].is_relative_to(LAYOUTS) or (shelf == "rules" and versions[-1].is_relative_to(LAYOUTS)):
        return versions[-1]
    # A user's sudoku.toml that extends "sudoku" means the built-in one.
    parent = next((path for path in versions if path not in seen), None)
    if parent is None:
        loop = " > ".join([*(canonical(path.stem) for path in seen), canonical(name)])
        raise InputError(f"extends goes round in a loop: {loop}. Remove one link.", place=seen[0])
    return parent
