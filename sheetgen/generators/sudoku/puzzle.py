"""A finished puzzle, and the plain data that a sheet holds of it."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from sheetgen.generators.base import GeneratedSheet, GeneratorInput
from sheetgen.generators.sudoku.board import Board
from sheetgen.generators.sudoku.geometry import Geometry, Grid, bits
from sheetgen.generators.sudoku.grader import Grade
from sheetgen.generators.sudoku.levels import LEVELS, level_of

Value = TypeVar("Value")

VARIANTS = ("classic", "diagonal", "jigsaw")
_SYMBOLS = ".123456789ABCDEFG"


class Extras(NamedTuple):
    """The aids that a sheet carries besides its puzzle."""

    hints: bool = False
    candidates: bool = False

    @staticmethod
    def of(order: GeneratorInput) -> "Extras":
        return Extras(bool(order.options["hints"]), bool(order.options["candidates"]))


def as_line(values: Iterable[int | None]) -> str:
    return "".join([_SYMBOLS[value or 0] for value in values])


def in_rows(values: Sequence[Value], size: int) -> list[list[Value]]:
    return [list(values[start : start + size]) for start in range(0, size * size, size)]


def described(grade: Grade | None) -> dict[str, Any]:
    """Level, rating and hardest technique; None stands for a puzzle that the ladder cannot finish."""
    if grade is None:
        return {"level": LEVELS[-1].name, "rating": None, "technique": "beyond"}
    return {"level": level_of(grade.rating).name, "rating": grade.rating / 10, "technique": grade.technique}


def _data(geometry: Geometry, grid: Grid, extras: Extras, label: str | None) -> dict[str, Any]:
    size = geometry.size
    data: dict[str, Any] = {
        "grid": in_rows([value or None for value in grid], size),
        "size": size,
        "variant": "jigsaw" if geometry.jigsaw else "diagonal" if geometry.diagonal else "classic",
        "regions": in_rows(geometry.regions, size),
        "givens": geometry.area - grid.count(0),
        "label": label,
    }
    if extras.candidates:
        marks = Board(geometry, geometry.state(grid)).marks
        data["candidates"] = in_rows([[digit + 1 for digit in bits(held)] for held in marks], size)
    return data


def puzzle_deal(
    geometry: Geometry,
    grid: Grid,
    solution: Grid,
    grade: Grade | None,
    extras: Extras,
    label: str | None = None,
) -> GeneratedSheet:
    data = _data(geometry, grid, extras, label) | described(grade)
    if extras.hints:
        from sheetgen.generators.sudoku.hints import hints

        data["hints"] = hints(geometry, grid, solution)
    return GeneratedSheet(data, {"grid": in_rows(solution, geometry.size)})


def blank_deal(geometry: Geometry, extras: Extras) -> GeneratedSheet:
    data = _data(geometry, [0] * geometry.area, extras, None)
    if extras.hints:
        data["hints"] = []
    return GeneratedSheet(data | dict.fromkeys(described(None)))
