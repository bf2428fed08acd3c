"""What every layer of a grid is given: the grid's keys, and the place of its squares."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase
from typing import Annotated, Literal, NamedTuple

from sheetgen.layout.parts.shapes import Shape
from sheetgen.render.marks import Box
from sheetgen.schema.fields import Between, Count, Pair, Side, Verbatim

_Labels = Literal["letters", "numbers"] | Sequence[str]
_Cells = Sequence[Sequence[str | None]]


@dataclass(frozen=True)
class Ship:
    row: Count
    col: Count
    length: Side
    across: bool = True
    name: str = ""

    def square(self, step: int) -> tuple[int, int]:
        """Return the row and column that many squares along it."""
        return (self.row, self.col + step) if self.across else (self.row + step, self.col)


@dataclass(frozen=True)
class CageKeys:
    sum: Annotated[int, Between(0, 999)]
    cells: Annotated[Sequence[Pair], Between(1, 100)]


@dataclass(frozen=True)
class GridKeys:
    """What a layout says about a grid."""

    rows: Side
    cols: Side
    lines: Literal["full", "open", "nested", "discs"] = "full"
    box: Annotated[Sequence[Side], Between(2, 2)] | None = None
    regions: Sequence[Sequence[int]] = ()
    cells: _Cells = ()
    solved: _Cells = ()
    candidates: Sequence[Sequence[Sequence[Side] | None]] = ()
    words: bool = False
    pictures: Verbatim = ""
    key: Sequence[Verbatim] = ()
    captions: bool = False
    empty: Literal["blank", "shaded"] = "blank"
    free: str = ""
    ships: Sequence[Ship] = ()
    cages: Sequence[CageKeys] = ()
    shaded: Literal["checker", "diagonals"] | Sequence[Pair] = ()
    col_labels: _Labels = ()
    row_labels: _Labels = ()
    top: Literal["labels", "balls", "arrows"] = "labels"
    aspect: Annotated[float, Between(0.2, 5)] = 1
    elastic: Annotated[Sequence[Annotated[float, Between(1, 4)]], Between(2, 2)] = (1, 1)
    shapes: Sequence[Shape] = ()

    def __post_init__(self) -> None:
        for key in ("regions", "cells", "solved", "candidates"):
            rows = getattr(self, key)
            if rows and (len(rows) != self.rows or any(len(row) != self.cols for row in rows)):
                raise ValueError(f"{key} must have {self.rows} rows of {self.cols}")
        for key, count in (("col_labels", self.cols), ("row_labels", self.rows)):
            if not isinstance(labels := getattr(self, key), str) and len(labels) not in (0, count):
                raise ValueError(f"{key.replace('_', '-')} must have {count} labels")
        ends = [ship.square(ship.length - 1) for ship in self.ships]
        places: list[Sequence[int]] = [*ends, *(() if isinstance(self.shaded, str) else self.shaded)]
        if any(row >= self.rows or col >= self.cols for row, col in places):
            raise ValueError("a ship or a shaded square lies outside the grid; rows and columns count from 0")
        if any(row >= self.rows or col >= self.cols for cage in self.cages for row, col in cage.cells):
            raise ValueError("a cage lies outside the grid; rows and columns count from 0")

    @cached_property
    def col_names(self) -> Sequence[str]:
        return _spelled(self.col_labels, self.cols)

    @cached_property
    def row_names(self) -> Sequence[str]:
        return _spelled(self.row_labels, self.rows)


class GridArea(NamedTuple):
    """The rectangle that a grid's squares cover."""

    box: Box
    rows: int
    cols: int
    unit: float = 0
    """The sheet's cell, which labels follow even where the squares have stretched."""

    def cell(self, row: int, col: int, rows: int = 1, cols: int = 1) -> Box:
        """Return a square, or the block of squares that starts there."""
        width, height = self.box.width / self.cols, self.box.height / self.rows
        return Box(self.box.x + col * width, self.box.y + row * height, cols * width, rows * height)

    @property
    def side(self) -> float:
        """The shorter side of a square."""
        return min(self.box.width / self.cols, self.box.height / self.rows)


def _spelled(labels: _Labels, count: int) -> Sequence[str]:
    if labels == "numbers":
        return [str(number + 1) for number in range(count)]
    if labels == "letters":
        return [ascii_uppercase[number % 26] * (number // 26 + 1) for number in range(count)]
    return labels
