"""A board of squares, drawn in layers: shading, ruling, walls, edges, cages and contents.

A layer is a function from the grid's keys, its area and the style to marks. To add one, give it a key
in `keys.py` and a place in `_LINES`, or in `_CONTENTS` if it differs from sheet to sheet.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from sheetgen.layout.parts.base import Part
from sheetgen.layout.parts.grid import cages, contents, edges, pictures, ruling
from sheetgen.layout.parts.grid.keys import GridArea, GridKeys
from sheetgen.layout.parts.shapes import draw_shapes, least_cell_for
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, Box, Mark

_Layer = Callable[[GridKeys, GridArea, Style], Iterable[Mark]]
_LINES: list[_Layer] = [ruling.lines, ruling.walls]
_CONTENTS: list[_Layer] = [cages.outlines, contents.ships, contents.squares]
_PICTURES: list[_Layer] = [pictures.behind_solved, pictures.squares, cages.outlines]


@dataclass(frozen=True)
class Grid(GridKeys, Part):
    FILLED_IN = frozenset(["cells", "solved", "candidates", "ships", "cages", "key"])

    @property
    def stretches(self) -> bool:
        return self.elastic[0] > 1

    def least_cell(self, style: Style) -> float:
        shapes = least_cell_for(self.shapes, style)
        inside = pictures.least_cell if self.pictures else contents.least_cell
        return max(shapes, inside(self, style), edges.least_cell(self, style), cages.least_cell(self, style))

    def width(self, cell: float, style: Style) -> float:
        return edges.left_edge(self, cell, style) + self.cols * cell * self.aspect + style.frame.width * PT

    def height(self, cell: float, width: float, style: Style) -> float:
        return edges.top_edge(self, cell, style) + self.rows * cell + style.frame.width * PT

    def room(self, cell: float, style: Style) -> float:
        return self.rows * cell * (self.elastic[1] - 1)

    def mark_size(self, box: Box, cell: float, style: Style) -> float:
        board = self._board(box, cell, style)
        return board.cell(0, 0).height / PT if self.pictures else contents.mark_size(self, board, style)

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        board, lines = self._board(box, cell, style), _LINES if self.empty == "blank" else []
        for layer in [ruling.shaded_squares, *lines, edges.labels]:
            yield from layer(self, board, style)

    def fill_in(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        board = self._board(box, cell, style)
        # Shaded blanks differ from sheet to sheet, and the lines must go over them.
        lines = [contents.shaded_blanks, *_LINES] if self.empty == "shaded" else []
        for layer in [*lines, *(_PICTURES if self.pictures else _CONTENTS)]:
            yield from layer(self, board, style)
        yield from draw_shapes(self.shapes, board.box.x, board.box.y, cell, style)

    def _board(self, box: Box, cell: float, style: Style) -> GridArea:
        left, top = edges.left_edge(self, cell, style), edges.top_edge(self, cell, style)
        edge = style.frame.width * PT
        width, height = box.width - left - edge, box.height - top - edge
        # The box is made for the largest grid of the run; a smaller one grows to match.
        unit, cell = cell, max(cell, min(width / self.cols / self.aspect, height / self.rows))
        width = min(width, self.cols * cell * self.aspect * self.elastic[0])
        height = min(height, self.rows * cell * self.elastic[1])
        x = box.x + left + (box.width - left - width) / 2
        return GridArea(Box(x, box.y + top + edge / 2, width, height), self.rows, self.cols, unit)
