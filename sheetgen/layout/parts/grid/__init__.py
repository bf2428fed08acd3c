"""A board of squares: its keys, its size, and the labels around it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase
from typing import Annotated, Literal

from sheetgen.layout.parts.base import Part
from sheetgen.layout.parts.grid import contents, ruling
from sheetgen.layout.parts.grid.ruling import GridFrame
from sheetgen.layout.parts.shapes import Shape, draw_shapes, least_cell_for, shading
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, WHITE, Box, Circle, Line, Mark, Path
from sheetgen.render.text.paragraph import centred_on, line_height
from sheetgen.schema.fields import Between, Count, Pair, Side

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
        """The row and column that many squares along it."""
        return (self.row, self.col + step) if self.across else (self.row + step, self.col)


@dataclass(frozen=True)
class Grid(Part):
    FILLED_IN = frozenset(["cells", "solved", "candidates", "ships"])

    rows: Side
    cols: Side
    lines: Literal["full", "open", "nested", "discs"] = "full"
    box: Annotated[Sequence[Side], Between(2, 2)] | None = None
    regions: Sequence[Sequence[int]] = ()
    cells: _Cells = ()
    solved: _Cells = ()
    candidates: Sequence[Sequence[Sequence[Side] | None]] = ()
    words: bool = False
    empty: Literal["blank", "shaded"] = "blank"
    free: str = ""
    ships: Sequence[Ship] = ()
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

    @property
    def stretches(self) -> bool:
        return self.elastic[0] > 1

    def least_cell(self, style: Style) -> float:
        needs = [least_cell_for(self.shapes, style), contents.least_cell(self, style)]
        if self._row_labels:
            needs.append(line_height(style.least) * 0.92)
        if self._col_labels:
            widest = max(style.bold.width(label, style.least) for label in self._col_labels)
            needs.append(
                max(widest * 1.15, style.least * PT * (1.7 if self.top == "balls" else 0)) / self.aspect
            )
        return max(needs)

    def width(self, cell: float, style: Style) -> float:
        return self._left(cell, style) + self.cols * cell * self.aspect + style.frame.width * PT

    def height(self, cell: float, width: float, style: Style) -> float:
        return self._top(cell, style) + self.rows * cell + style.frame.width * PT

    def room(self, cell: float, style: Style) -> float:
        return self.rows * cell * (self.elastic[1] - 1)

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        board = self._board(box, cell, style)
        if self.shaded == "diagonals" and not style.shade:  # hatching would fight with the digits
            area, stroke = board.box, style.cell._replace(dash=(1, 1))
            yield Line(area.x, area.y, area.right, area.bottom, stroke)
            yield Line(area.x, area.bottom, area.right, area.y, stroke)
        else:
            for row, col in self._shaded():
                yield from shading(board.cell(row, col), style)
        if self.empty == "blank":
            yield from self._lines(board, style)
        yield from self._labels(board, cell, style)

    def fill_in(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        board = self._board(box, cell, style)
        if self.empty == "shaded":  # the lines go over the shading
            yield from contents.shaded_blanks(self, board, style)
            yield from self._lines(board, style)
        yield from contents.marks(self, board, style)
        yield from draw_shapes(self.shapes, board.box.x, board.box.y, cell, style)

    @cached_property
    def _col_labels(self) -> Sequence[str]:
        return _spelled(self.col_labels, self.cols)

    @cached_property
    def _row_labels(self) -> Sequence[str]:
        return _spelled(self.row_labels, self.rows)

    def _label_size(self, cell: float, style: Style) -> float:
        return max(style.least, min(style.label, cell * 0.56 / PT))

    def _left(self, cell: float, style: Style) -> float:
        size = self._label_size(cell, style)
        return max((style.bold.width(label, size) + size * PT * 0.5 for label in self._row_labels), default=0)

    def _top(self, cell: float, style: Style) -> float:
        if self.top == "arrows":
            return cell * 0.42
        if not self._col_labels:
            return 0
        return cell * 0.92 if self.top == "balls" else line_height(self._label_size(cell, style)) + 0.3

    def _board(self, box: Box, cell: float, style: Style) -> GridFrame:
        left, top, edge = self._left(cell, style), self._top(cell, style), style.frame.width * PT
        width, height = box.width - left - edge, box.height - top - edge
        # The box is made for the largest grid of the run; a smaller one grows to match.
        cell = max(cell, min(width / self.cols / self.aspect, height / self.rows))
        width = min(width, self.cols * cell * self.aspect * self.elastic[0])
        height = min(height, self.rows * cell * self.elastic[1])
        x = box.x + left + (box.width - left - width) / 2
        return GridFrame(Box(x, box.y + top + edge / 2, width, height), self.rows, self.cols)

    def _shaded(self) -> Sequence[Sequence[int]]:
        places = [(row, col) for row in range(self.rows) for col in range(self.cols)]
        if self.shaded == "checker":  # the bottom right square is light
            return [(row, col) for row, col in places if (row + col + self.rows + self.cols) % 2]
        if self.shaded == "diagonals":
            return [(row, col) for row, col in places if col in (row, self.cols - 1 - row)]
        return self.shaded

    def _lines(self, board: GridFrame, style: Style) -> Iterator[Mark]:
        regions = self.regions
        if self.box and not regions:
            high, wide = self.box
            regions = [
                [row // high * self.cols + col // wide for col in range(self.cols)]
                for row in range(self.rows)
            ]
        if self.lines == "nested":
            return ruling.nested(board, self.box or (3, 3), style)
        if self.lines == "full":
            return ruling.ruled(board, regions, style)
        if self.lines == "discs":
            return ruling.discs(board, style)
        return ruling.open_lines(board, style.box)

    def _labels(self, board: GridFrame, cell: float, style: Style) -> Iterator[Mark]:
        size, top = self._label_size(cell, style), self._top(cell, style)
        for row, label in enumerate(self._row_labels):
            x, y = board.box.x - style.frame.width * PT / 2 - size * PT * 0.45, board.cell(row, 0).centre[1]
            yield centred_on(x, y, label, style.bold, size, style.accent, "right")
        above = board.box.y - style.frame.width * PT / 2 - top
        for col in range(self.cols):
            x = board.cell(0, col).centre[0]
            if self.top == "arrows":
                half, y = cell * 0.13, above + cell * 0.07
                yield Path(
                    [(x - half, y), (x + half, y), (x, y + half * math.sqrt(3))], None, style.accent, True
                )
            elif self._col_labels and self.top == "balls":
                yield from _ball(x, above + cell * 0.41, cell * 0.39, self._col_labels[col], style)
            elif self._col_labels:
                yield centred_on(
                    x, above + top / 2 - 0.15, self._col_labels[col], style.bold, size, style.accent
                )


def _ball(x: float, y: float, radius: float, label: str, style: Style) -> Iterator[Mark]:
    if style.bands:
        yield Circle(x, y, radius, None, style.accent)
    else:
        yield Circle(x, y, radius - style.box.width * PT / 2, style.box)
    size = max(style.least, min(radius * 1.2 / PT, radius * 1.5 / (style.heading.width(label, 1) or 1)))
    yield centred_on(x, y, label, style.heading, size, WHITE if style.bands else style.ink)


def _spelled(labels: _Labels, count: int) -> Sequence[str]:
    if labels == "numbers":
        return [str(number + 1) for number in range(count)]
    if labels == "letters":
        return [ascii_uppercase[number % 26] * (number // 26 + 1) for number in range(count)]
    return labels
