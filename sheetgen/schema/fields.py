"""Checks a layout's keys against the typed fields of a dataclass."""

import dataclasses
import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeAlias,
    TypeGuard,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
)

from sheetgen.base import limits
from sheetgen.base.errors import InputError
from sheetgen.base.names import canonical, listed, quoted
from sheetgen.readers.toml import refuse_unknown_keys

Table = TypeVar("Table")
_Check: TypeAlias = Callable[[Any, str], Any]


class Between(NamedTuple):
    """Bounds on a number, or on the length of a list."""

    least: float
    most: float


Side: TypeAlias = Annotated[int, Between(1, limits.GRID_SIDE)]
Count: TypeAlias = Annotated[int, Between(0, limits.GRID_SIDE)]
Length: TypeAlias = Annotated[float, Between(0.05, limits.PAPER_MM[1])]
Pair: TypeAlias = Annotated[Sequence[Count], Between(2, 2)]


class _MismatchError(Exception):
    """Holds what was expected, and what was found."""


def build(kind: type[Table], values: Mapping[str, Any], place: str) -> Table:
    """An instance of the dataclass from a table. A key set to nothing keeps its default."""
    checks, required = _fields(cast(type, kind))
    refuse_unknown_keys(values, checks, place)
    arguments = {}
    for key, value in values.items():
        if value is not None:
            try:
                arguments[key.replace("-", "_")] = checks[key](value, f"{place} {key}")
            except _MismatchError as mismatch:
                expected, found = mismatch.args
                raise InputError(f"{key} must be {expected}, not {quoted(found)}.", place=place) from None
    if missing := [key for key in required if values.get(key) is None]:
        raise InputError(f"add the missing key {quoted(missing[0])}.", place=place)
    try:
        return kind(**arguments)
    except ValueError as error:  # keys that are each right but do not agree
        raise InputError(f"{place}: {error}.") from None


def keys_of(kind: type) -> list[str]:
    return list(_fields(kind)[0])


@cache
def _fields(kind: Any) -> tuple[dict[str, _Check], list[str]]:
    fields = {field.name.replace("_", "-"): field for field in dataclasses.fields(kind)}
    required = [key for key, field in fields.items() if field.default is dataclasses.MISSING]
    return {key: _checker(field.type) for key, field in fields.items()}, required


def _checker(kind: Any) -> _Check:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _bounded(_checker(arguments[0]), arguments[1])
    if origin in (Union, UnionType):
        return _either([_checker(one) for one in arguments if one is not NoneType], NoneType in arguments)
    if origin is Literal:
        return _one_of(arguments)
    if origin is Sequence:
        return _list_of(_checker(arguments[0]))
    if dataclasses.is_dataclass(kind):
        return _table_of(kind)
    return {str: _text, int: _whole, float: _number, bool: _truth}.get(kind, lambda value, place: value)


def _text(value: Any, place: str) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise _MismatchError("text", value)
    text = str(value)
    if len(text) > limits.TEXT_LENGTH:
        raise _MismatchError(f"at most {limits.TEXT_LENGTH:,} characters long", value)
    return text


def _is_number(value: Any) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _number(value: Any, place: str) -> float:
    if not _is_number(value) or not abs(value) < 1e6:
        raise _MismatchError("a number under a million", value)
    return value


def _whole(value: Any, place: str) -> int:
    if not _is_number(value) or not abs(value) < math.inf or value % 1:
        raise _MismatchError("a whole number", value)
    return int(value)


def _truth(value: Any, place: str) -> bool:
    if not isinstance(value, int):
        raise _MismatchError("true or false", value)
    return bool(value)


def _bounded(check: _Check, bounds: Between) -> _Check:
    span = f"{bounds.least:g}" if bounds.least == bounds.most else f"{bounds.least:g} to {bounds.most:g}"

    def bounded(value: Any, place: str) -> Any:
        result = check(value, place)
        is_list = isinstance(result, tuple)
        if not bounds.least <= (len(result) if is_list else result) <= bounds.most:
            raise _MismatchError(f"a list of {span} items" if is_list else f"from {span}", value)
        return result

    return bounded


def _either(checks: list[_Check], optional: bool) -> _Check:
    def either(value: Any, place: str) -> Any:
        if value is None and optional:
            return None
        expected = []
        for check in checks:
            try:
                return check(value, place)
            except _MismatchError as mismatch:
                expected.append(mismatch.args[0])
        raise _MismatchError(listed(expected), value)

    return either


def _one_of(choices: tuple[str, ...]) -> _Check:
    def one_of(value: Any, place: str) -> str:
        if not isinstance(value, str) or canonical(value) not in choices:
            raise _MismatchError(listed(map(quoted, choices)), value)
        return canonical(value)

    return one_of


def _list_of(check: _Check) -> _Check:
    def list_of(value: Any, place: str) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple):
            raise _MismatchError("a list", value)
        if len(value) > limits.ENTRIES:
            raise _MismatchError(f"a list of at most {limits.ENTRIES:,} items", f"{len(value):,} items")
        try:
            return tuple([check(item, place) for item in value])
        except _MismatchError as mismatch:
            raise _MismatchError(f"a list, each item {mismatch.args[0]}", mismatch.args[1]) from None

    return list_of


def _table_of(kind: Any) -> _Check:
    def table_of(value: Any, place: str) -> Any:
        if not isinstance(value, dict):
            raise _MismatchError("a table", value)
        return build(kind, {str(key).replace("_", "-"): item for key, item in value.items()}, place)

    return table_of
