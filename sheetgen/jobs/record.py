"""The record of a job: every sheet's data, which is enough to print it again without generating anything."""

import dataclasses
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sheetgen import generators
from sheetgen.base import limits
from sheetgen.base.errors import InputError, advice
from sheetgen.base.names import quoted
from sheetgen.base.sheet import Sheet
from sheetgen.readers.text import read_text, source_name
from sheetgen.schema.formats import FORMAT, check_format

_RECORD_TYPES = {
    "command": str,
    "seed": str,
    "settings": dict,
    "sheets": list,
    "content": dict,
    "layouts": str,
}
_SHEET_TYPES = {
    **dict.fromkeys(["game", "id", "seed", "role", "name"], str),
    "players": list,
    **dict.fromkeys(["options", "data", "answer"], dict),
    **dict.fromkeys(["number", "count"], int),
}
_MAKE_ONE = [advice("make one with {--record:FILE}")]
_TYPE_NAMES = {str: "text", dict: "an object", int: "a whole number", list: "a list"}


@dataclass(frozen=True)
class Record:
    """Plain data that stands between generating and printing, and that users keep as JSON."""

    command: str
    seed: str
    settings: dict[str, Any]
    """The options that change only how it is printed."""
    sheets: Sequence[Sheet]
    content: dict[str, Any] = field(default_factory=dict)
    """Whatever else the command needs, such as a booklet's order of pages."""
    layouts: str | None = None
    """The user's layouts folder."""

    def as_json(self) -> str:
        """Write one sheet to a line, so that a large record stays small and still reads well."""
        head = {"format": FORMAT, "command": self.command, "seed": self.seed, "settings": self.settings}
        extra = {key: value for key, value in (("content", self.content), ("layouts", self.layouts)) if value}
        sheets = ",\n".join(json.dumps(_stored(sheet), ensure_ascii=False) for sheet in self.sheets)
        return f'{json.dumps(head | extra, ensure_ascii=False)[:-1]}, "sheets": [\n{sheets}\n]}}\n'


def _stored(sheet: Sheet) -> dict[str, Any]:
    return {key: value for key, value in vars(sheet).items() if value or key not in ("name", "players")}


def read_record(source: str | Path) -> Record:
    """Read a record. It needs `format` and each sheet's `game` and `data`, which printing checks."""
    name = source_name(source)
    try:
        table = json.loads(read_text(source, limits.RECORD_BYTES))
    except (ValueError, RecursionError) as error:
        reason = "it cannot be parsed"
        if isinstance(error, json.JSONDecodeError):
            reason = f"{error.msg} at line {error.lineno}"
        raise InputError(f"{name} is not a record: {reason}.", ways_out=_MAKE_ONE) from None
    if not isinstance(table, dict) or "format" not in table or "sheets" not in table:
        raise InputError(f'{name} is not a record: it lacks "format" or "sheets".', ways_out=_MAKE_ONE)
    check_format(table["format"], name)
    keys = _typed(table, _RECORD_TYPES, name)
    if len(items := keys.get("sheets", ())) > 2 * limits.COUNT:
        raise InputError(f"{name} has more than the limit of {limits.COUNT:,} sheets.")
    sheets = [_sheet(item, number, f"{name}, sheet {number}") for number, item in enumerate(items, 1)]
    if len({sheet.id for sheet in sheets}) < len(sheets):
        sheets = [dataclasses.replace(sheet, id=f"{sheet.id}/{at}") for at, sheet in enumerate(sheets)]
    if not sheets and "command" not in keys:
        raise InputError(f"{name} has no sheets.")
    keys = {"seed": "", "settings": {}, **keys, "sheets": sheets}
    keys["command"] = keys.get("command") or sheets[0].game
    return Record(**keys)


def _sheet(item: Any, number: int, place: str) -> Sheet:
    keys = _typed(item, _SHEET_TYPES, place) if isinstance(item, dict) else {}
    if "game" not in keys or "data" not in keys:
        raise InputError(f'{place} needs both "game" and "data".')
    role = generators.role_of(keys["data"])
    defaults: dict[str, Any] = {"id": str(number), "options": {}, "number": number, "role": role}
    return Sheet(**defaults | keys)


def _typed(table: dict[str, Any], types: Mapping[str, type], place: str) -> dict[str, Any]:
    found = {key: table[key] for key in types if table.get(key) is not None}
    for key, value in found.items():
        if not isinstance(value, types[key]):
            raise InputError(f'"{key}" must be {_TYPE_NAMES[types[key]]}, not {quoted(value)}.', place=place)
    return found
