"""Writes docs/parts.md from the parts' typed fields and their descriptions in tools/parts/."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from sheetgen.layout import parts
from sheetgen.layout.parts.shapes import Shape
from sheetgen.layout.specs import Placing
from sheetgen.schema.fields import Between
from tools.part_descriptions import COMMON, SHAPES, Description, describe

PAGE = Path(__file__).parents[1] / "docs" / "parts.md"

_OPENING = """\
# Parts

<!-- Written by `make docs` from the parts' fields and tools/parts/. Edit those, not this page. -->

[Layouts](layouts.md) and the diagrams of [rules cards](rules-cards.md) are built from these. A section names
its kind with `part = "grid"`. Lengths are in cells unless a unit is given, and rows, columns and dots count
from 0. A key with a blank default starts empty. Each picture is drawn from the example above it, and
`sheetgen layout NAME` shows the parts in use in a built-in sheet.
"""
# Each type has a singular and a plural.
_NOUNS = {
    str: ("text", "texts"),
    int: ("whole number", "whole numbers"),
    float: ("number", "numbers"),
    bool: ("true or false", "trues or falses"),
    Any: ("expression", "expressions"),
}


class Key(NamedTuple):
    """One key of a layout's section: its type, and its default or `MISSING` if it is required."""

    kind: Any
    default: Any


# The layout's reader takes these keys itself, so no class has them as fields.
_READER_KEYS = {
    "part": Key(str, None),
    "arrange": Key(str, None),
    "like": Key(str, None),
    "when": Key(bool, True),
}


def parts_page() -> str:
    """Return the page. A key without a meaning, or a meaning without a key, raises LookupError."""
    groups: dict[str, list[Description]] = {}
    for description in map(describe, parts.KINDS):
        groups.setdefault(description.group, []).append(description)
    index = [
        f"| {group} | {', '.join(f'[`{part.name}`](#{part.name})' for part in members)} |"
        for group, members in groups.items()
    ]
    links = {Shape: "shapes"}
    blocks = [_OPENING.strip(), "\n".join(["| Group | Parts |", "| --- | --- |", *index])]
    blocks += ["## Keys that every part takes"]
    blocks += _section(describe(COMMON), _READER_KEYS | _keys_of(Placing), {}, links)
    for group, members in groups.items():
        blocks.append(f"## {group}")
        for part in members:
            kind = parts.kind_named(part.name, "")
            blocks += [f"### {part.name}", *_section(part, _keys_of(kind), _inherited_meanings(kind), links)]
    blocks += ["## Shapes", *_section(describe(SHAPES), _keys_of(Shape), {}, links)]
    return "\n\n".join(blocks) + "\n"


def _keys_of(kind: Any) -> dict[str, Key]:
    types = get_type_hints(kind, include_extras=True)
    return {field.name.replace("_", "-"): Key(types[field.name], field.default) for field in fields(kind)}


def _inherited_meanings(kind: type) -> dict[str, str]:
    parents = [name for name in parts.KINDS if parts.kind_named(name, "") in kind.__mro__[1:]]
    return {key: meaning for name in parents for key, meaning in describe(name).keys.items()}


def _section(
    part: Description, keys: Mapping[str, Key], inherited: Mapping[str, str], links: dict[Any, str]
) -> Iterator[str]:
    """Yield a part's text, example, picture and tables. `links` gains the anchor of each nested table."""
    yield part.about
    yield f"```toml\n{part.example}```"
    yield f"![What the example draws]({part.picture})"
    nested = dict(_nested_tables(keys, part.name, links))
    _check_meanings(nested, part.inside, f"tools/parts/{part.name}.toml, [inside]")
    yield _table(keys, {**inherited, **part.keys}, f"tools/parts/{part.name}.toml, [keys]", links)
    for path, inner in nested.items():
        yield f"#### {part.name}: {path.replace('.', ', ')}"
        yield _table(inner, part.inside[path], f"tools/parts/{part.name}.toml, [inside.{path}]", links)


def _nested_tables(
    keys: Mapping[str, Key], part: str, links: dict[Any, str], within: str = ""
) -> Iterator[tuple[str, dict[str, Key]]]:
    """Yield the path and keys of each kind of nested table that the page has not described yet."""
    for name, key in keys.items():
        for kind in _types_within(key.kind):
            if is_dataclass(kind) and kind not in links:
                links[kind] = f"{part}-{within}{name}".replace(".", "-")
                yield within + name, _keys_of(kind)
                yield from _nested_tables(_keys_of(kind), part, links, f"{within}{name}.")


def _types_within(kind: Any) -> Iterator[Any]:
    yield kind
    for argument in get_args(kind):
        yield from _types_within(argument)


def _check_meanings(keys: Mapping[str, Any], meanings: Mapping[str, Any], place: str) -> None:
    if missing := [key for key in keys if not meanings.get(key)]:
        raise LookupError(f"{place}: describe {', '.join(missing)}.")
    if stale := [key for key in meanings if key not in keys]:
        raise LookupError(f"{place}: remove {', '.join(stale)}, which the part does not take.")


def _table(keys: Mapping[str, Key], meanings: Mapping[str, str], place: str, links: Mapping[Any, str]) -> str:
    _check_meanings(keys, meanings, place)
    rows = [
        f"| `{name}` | {_takes(key.kind, links)} | {_default(key.default)} | {meanings[name]} |"
        for name, key in keys.items()
    ]
    if not rows:
        return "It has no keys of its own."
    return "\n".join(["| Key | Takes | Default | Meaning |", "| --- | --- | --- | --- |", *rows])


def _takes(kind: Any, links: Mapping[Any, str], plural: bool = False, span: str = "") -> str:
    """Return a type in words. `span` gives the bounds on a number, or on the length of a list."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated and not isinstance(arguments[1], Between):
        return _takes(arguments[0], links, plural, span)
    if origin is Annotated:
        least, most = arguments[1]
        return _takes(
            arguments[0], links, plural, f"{least:g}" if least == most else f"{least:g} to {most:g}"
        )
    if origin in (Union, UnionType):
        return ", or ".join(_takes(one, links, plural, span) for one in arguments if one is not NoneType)
    if origin is Literal:
        *others, last = (f"`{choice}`" for choice in arguments)
        choices = f"{', '.join(others)} or {last}" if others else last
        return f"items, each {choices}" if plural else choices
    if origin is Sequence:
        count = span.replace("0 to ", "up to ") if span.startswith("0 ") else span
        words = ["lists of" if plural else "list of", count, _takes(arguments[0], links, plural=True)]
        return " ".join(filter(None, words))
    if is_dataclass(kind):
        return f"[{'shape' if kind is Shape else 'table'}{'s' if plural else ''}](#{links[kind]})"
    bounds = {str: f" of {span} characters", bool: ""}.get(kind, f" from {span}")
    return _NOUNS[kind][plural] + (bounds if span else "")


def _default(value: Any) -> str:
    if value is MISSING:
        return "**required**"
    return "" if value in (None, "", ()) else f"`{json.dumps(value)}`"


if __name__ == "__main__":
    PAGE.write_text(parts_page(), "utf-8")
