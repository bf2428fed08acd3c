"""Reads values from a PDF's dictionaries, where anything may be a reference, null or absent."""

from typing import Any


def resolved(value: Any) -> Any:
    return value.get_object() if hasattr(value, "get_object") else value


def entry(table: Any, *keys: str, default: Any = None) -> Any:
    """Return the value at the end of a path of keys, or `default` if the path breaks off."""
    for key in keys:
        table = resolved(table.get(key)) if isinstance(table, dict) else None
    return default if table is None or type(table).__name__ == "NullObject" else table


def numbers(array: Any) -> list[float]:
    return [float(resolved(item)) for item in array]
