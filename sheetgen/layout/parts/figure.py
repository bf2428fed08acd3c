"""A drawing made of shapes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from sheetgen.layout.parts.base import Part
from sheetgen.layout.parts.shapes import Shape, draw_shapes, least_cell_for
from sheetgen.layout.style import Style
from sheetgen.render.marks import Box, Mark
from sheetgen.schema.fields import Between, Length

_EDGE = 0.6  # room for the width of a line that runs along the figure's edge


@dataclass(frozen=True)
class ShapeFigure(Part):
    size: Annotated[Sequence[Length], Between(2, 2)]
    """Width and height, in cells."""
    shapes: Sequence[Shape] = ()

    def least_cell(self, style: Style) -> float:
        return least_cell_for(self.shapes, style)

    def width(self, cell: float, style: Style) -> float:
        return self.size[0] * cell + 2 * _EDGE

    def height(self, cell: float, width: float, style: Style) -> float:
        return self.size[1] * cell + 2 * _EDGE

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        return draw_shapes(self.shapes, box.x + _EDGE, box.y + _EDGE, cell, style)
