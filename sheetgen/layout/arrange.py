"""Reads an arrangement: `a b / c` puts a beside b, and c below both. Brackets group.

A view's arrangement may have one bar, `a | b`, which puts what follows it on a second page.
"""

import re
from typing import NamedTuple, TypeAlias

from sheetgen.base import limits
from sheetgen.base.errors import InputError
from sheetgen.base.names import canonical, quoted


class Split(NamedTuple):
    across: bool
    children: tuple["Arrangement", ...]


Arrangement: TypeAlias = str | Split


def parse_pages(text: str, place: str) -> list[Arrangement]:
    """Return the arrangement of each page: one, or two if there is a bar."""
    sides = re.split(r"(?<![^\s)])\|(?![^\s(])", text)
    if len(sides) > 2 or any(side.count("(") != side.count(")") for side in sides[1:]):
        problem = f"arrange {quoted(text)} may have only one bar, and it must stand outside any brackets."
        raise InputError(problem, place=place)
    if len(sides) == 2 and not all(side.strip() for side in sides):
        raise InputError(f"arrange {quoted(text)} needs a part on each side of its bar.", place=place)
    return [parse_arrangement(side, place) for side in sides]


def parse_arrangement(text: str, place: str) -> Arrangement:
    def wrong(reason: str) -> InputError:
        return InputError(f"arrange {quoted(text)} {reason}.", place=place)

    def closed(rows: list[list[Arrangement]]) -> Arrangement:
        if not all(rows):
            raise wrong("has a row with no part in it")
        return _joined(False, [_joined(True, row) for row in rows])

    open_groups: list[list[list[Arrangement]]] = [[[]]]
    for token in re.findall(r"[()/]|[^\s()/]+", text):
        if token == "(":
            open_groups.append([[]])
            if len(open_groups) > limits.NESTING:
                raise wrong(f"has brackets nested more than {limits.NESTING} deep")
        elif token == ")":
            group = closed(open_groups.pop())
            if not open_groups:
                raise wrong("closes a bracket that it did not open")
            open_groups[-1][-1].append(group)
        elif token == "/":
            open_groups[-1].append([])
        else:
            open_groups[-1][-1].append(canonical(token))
    if len(open_groups) > 1:
        raise wrong("leaves a bracket open")
    return closed(open_groups[0])


def names_in(arrangement: Arrangement) -> list[str]:
    if isinstance(arrangement, str):
        return [arrangement]
    return [name for child in arrangement.children for name in names_in(child)]


def _joined(across: bool, children: list[Arrangement]) -> Arrangement:
    return children[0] if len(children) == 1 else Split(across, tuple(children))
