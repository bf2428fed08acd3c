"""Reads puzzles of any game from JSON, where each is written as a record writes a sheet's `data`."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.base import limits
from sheetgen.base.errors import InputError, quiet
from sheetgen.base.names import counted
from sheetgen.readers.text import check_limit, read_text, source_name

_JOINERS = "\u200c\u200d"  # Persian words and joined emoji are spelt with these.


class BroughtData(NamedTuple):
    """One of the user's puzzles. Only its game can tell whether the values in `data` make sense."""

    data: dict[str, Any]
    source: str
    number: int
    """Its place in the file, from 1."""
    label: str | None = None
    """The title to print over it."""
    id: str | None = None
    """What the file calls it, if that is not for printing."""

    @property
    def place(self) -> str:
        name = self.label or self.id
        return f"{self.source}, puzzle {self.number}" + (f" ({name})" if name else "")


def read_sheet_data(source: str | Path, key: str, warn: Callable[[str], None] = quiet) -> list[BroughtData]:
    """Return the puzzles of a list, of a whole record, or of a file with one. Each has `key` in its data.

    A record may hold other games too, so its sheets without that key are left out with a note.
    """
    name, form = source_name(source), f'Write a list such as [{{"data": {{"{key}": …}}}}], or give a record.'
    document = _parsed(read_text(source, warn=warn), name, form)
    is_record = isinstance(document, dict) and "sheets" in document
    items = document["sheets"] if is_record else document
    items = items if isinstance(items, list) else [items]
    check_limit(name, len(items), limits.PUZZLES, "puzzles")
    puzzles = []
    for number, item in enumerate(items, 1):
        data = item.get("data", item) if isinstance(item, dict) else None
        if isinstance(data, dict) and key in data:
            label = _text(data.get("label") or item.get("label"))
            puzzles.append(BroughtData(data, name, number, label, _text(item.get("id"))))
        elif not (is_record and isinstance(data, dict)):
            raise InputError(f'{name}, puzzle {number} has no "data" with "{key}" in it. {form}')
    if not puzzles:
        raise InputError(f"{name} holds no puzzle of this game. {form}")
    if others := len(items) - len(puzzles):
        warn(f"{name}: left out {counted(others, 'sheet')} of other games.")
    return puzzles


def _parsed(text: str, name: str, form: str) -> Any:
    try:
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        reason = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
    except (ValueError, RecursionError):
        reason = "it has too long a number or too many brackets"
    raise InputError(f"{name} cannot be read as JSON: {reason[0].lower()}{reason[1:]}. {form}")


def _number(text: str) -> int | float:
    """Read 12.0, as a spreadsheet's export writes it, as 12."""
    return int(number) if (number := float(text)).is_integer() else number


def _text(value: object) -> str | None:
    """Return a name on one line. JSON can spell characters that no file or font can hold."""
    if not isinstance(value, str | int):
        return None
    words = "".join(it if it.isprintable() or it in _JOINERS else " " for it in str(value)).split()
    return " ".join(words) or None
