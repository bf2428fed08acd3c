"""Finds the user's files that a record names, wherever they and the record have been moved."""

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any

from sheetgen.base.files_read import remember_read
from sheetgen.jobs.record import Record
from sheetgen.schema.options import Option

_FILE_KEY = "pdf"  # In the lists of a record's `content`, this key names a file.
_FOLDER_KEY = "pictures"
_LEVELS_UP = 2  # A record is often in a folder of results, beside the user's files or one further down.


def with_paths(record: Record, settings: Iterable[Option], change: Callable[[str], str]) -> Record:
    """Return the record with `change` applied to the path of each file that printing it reads."""

    change = cache(change)  # Many sheets name one folder, which is sought and reported once.

    def changed(table: Any, keys: Iterable[str]) -> Any:
        if not isinstance(table, dict):
            return table
        return table | {key: change(table[key]) for key in keys if isinstance(table.get(key) or None, str)}

    content = {
        key: [changed(item, [_FILE_KEY]) for item in value] if isinstance(value, list) else value
        for key, value in record.content.items()
    }
    paths = [
        option.name
        for option in settings
        if option.kind == "path"
        or (option.kind == "pictures" and _is_full_path(record.settings.get(option.name)))
    ]
    # A folder of pictures is kept with each sheet, by its full path. A built-in set has only a name.
    sheets = [
        replace(sheet, options=changed(sheet.options, [_FOLDER_KEY]))
        if _is_full_path(sheet.options.get(_FOLDER_KEY))
        else sheet
        for sheet in record.sheets
    ]
    return replace(record, settings=changed(record.settings, paths), content=content, sheets=sheets)


def _is_full_path(value: object) -> bool:
    return isinstance(value, str) and bool(PureWindowsPath(value).anchor)


def remember_files(record: Record, settings: Iterable[Option]) -> None:
    """Count the record's files as read, since printing reads them only late, or takes them from a cache."""

    def remembered(path: str) -> str:
        remember_read(path)
        return path

    with_paths(record, settings, remembered)


def relocated(stored: str, record_file: str | Path, warn: Callable[[str], None]) -> str:
    """Return the stored path if it is still there, else the best match near the record, if there is one.

    The best match shares the most folder names with the stored path, and then lies nearest.
    """
    if os.path.exists(stored):
        return stored
    old = PureWindowsPath(stored)  # This splits the paths of every system.
    names = old.parts[1:] if old.anchor else old.parts
    home = Path(os.path.realpath(record_file)).parent
    folders = [home, *home.parents[:_LEVELS_UP]]
    for start in range(len(names)):
        for folder in folders:
            if os.path.exists(found := folder.joinpath(*names[start:])):
                if folder != home:
                    warn(f"{stored} is gone, so {found} is used in its place.")
                return str(found)
    return stored
