"""A grid with one step of reasoning drawn on it. Each sign has a shape of its own, so none needs colour."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Literal

from sheetgen.layout.parts.grid import Grid
from sheetgen.layout.parts.grid.keys import GridArea
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, WHITE, Box, Circle, Line, Mark, Rect
from sheetgen.render.text.paragraph import centred_on
from sheetgen.schema.fields import Between, Count, Pair, Side

_PLACE = 0.72  # the least side of a pencil mark's place, in ems
_INSIDE = 0.88  # the share of a square's side that its marks may use


@dataclass(frozen=True)
class PencilMark:
    at: Pair
    digit: Side
    sign: Literal["spare", "plain", "ringed", "crossed", "placed"] = "plain"


@dataclass(frozen=True)
class WorkedGrid(Grid):
    FILLED_IN = Grid.FILLED_IN | {"marks", "framed", "chain"}

    marks: Sequence[PencilMark] = ()
    framed: Sequence[Pair] = ()
    chain: Sequence[Annotated[Sequence[Count], Between(3, 3)]] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        squares = [*self.framed, *(mark.at for mark in self.marks)]
        if any(row >= self.rows or col >= self.cols for row, col in squares):
            raise ValueError("a mark or a frame lies outside the grid; rows and columns count from 0")

    def least_cell(self, style: Style) -> float:
        across = max((self._across(marks, style) for marks in self._shown(style).values()), default=1)
        return max(super().least_cell(style), across * style.least * PT * _PLACE / _INSIDE)

    def fill_in(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        board = self._board(box, cell, style)
        for row, col in self.framed:
            frame = board.cell(row, col).inset(board.side * 0.035)
            yield Rect(frame, style.frame._replace(colour=style.accent), style.tint, board.side * 0.14)
        places = dict(self._places(board, style))
        centres = {(*mark.at, mark.digit): place.centre for mark, place in places.items()}
        for start, end in pairwise(centres[link] for link in map(tuple, self.chain) if link in centres):
            yield Line(*start, *end, style.pen._replace(dash=(0.9, 0.9)))
        yield from super().fill_in(box, cell, style)
        for mark, place in places.items():
            yield from self._drawn(mark, place, style)

    def _shown(self, style: Style) -> dict[tuple[int, ...], list[PencilMark]]:
        """Return each square's marks. Large print has no room for those that play no part."""
        squares: dict[tuple[int, ...], list[PencilMark]] = {}
        for mark in self.marks:
            if mark.sign != "spare" or not style.large_print:
                squares.setdefault(tuple(mark.at), []).append(mark)
        return squares

    def _is_packed(self, style: Style) -> bool:
        """Return whether marks give up their fixed places in a square, and so can be larger."""
        return style.large_print or all(mark.sign != "spare" for mark in self.marks)

    def _across(self, marks: Sequence[PencilMark], style: Style) -> int:
        """Return how many places run along a square's side."""
        most = len(marks) if self._is_packed(style) else max(self.cols, *(mark.digit for mark in marks))
        return max(2, math.ceil(math.sqrt(most)))

    def _places(self, board: GridArea, style: Style) -> Iterator[tuple[PencilMark, Box]]:
        is_packed = self._is_packed(style)
        for (row, col), marks in self._shown(style).items():
            side, across = board.side * _INSIDE, self._across(marks, style)
            square = GridArea(board.cell(row, col).centred(side, side), across, across)
            for index, mark in enumerate(marks):
                if mark.sign == "placed" or self._is_written(mark):
                    yield mark, square.box
                elif is_packed and len(marks) == 1:
                    yield mark, square.box.centred(side * 0.6, side * 0.6)
                else:
                    yield mark, square.cell(*divmod(index if is_packed else mark.digit - 1, across))

    def _is_written(self, mark: PencilMark) -> bool:
        return bool(self.cells and self.cells[mark.at[0]][mark.at[1]])

    def _drawn(self, mark: PencilMark, place: Box, style: Style) -> Iterator[Mark]:
        (x, y), radius, text = place.centre, place.width / 2, str(mark.digit)
        size = max(style.least, min(place.width * 0.82 / PT, 14))
        if self._is_written(mark):
            yield Circle(x, y, radius * 0.9, style.pen)
        elif mark.sign == "placed":
            yield Circle(x, y, radius * 0.85, None, style.ink)
            yield centred_on(x, y, text, style.bold, max(style.least, radius * 1.2 / PT), WHITE)
        else:
            reach = min(radius, size * PT * 0.7)
            if mark.sign == "ringed":
                yield Circle(x, y, reach, style.pen, WHITE)
            yield centred_on(
                x,
                y,
                text,
                style.bold if mark.sign in ("ringed", "crossed") else style.regular,
                size,
                style.ink,
            )
            if mark.sign == "crossed":
                stroke = style.pen._replace(rounded=True)
                yield Line(x - reach, y - reach * 0.6, x + reach, y + reach * 0.6, stroke)
