"""Boards made of dots: a lattice, and a ring in which every dot is joined to every other."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated

from sheetgen.layout.parts.base import Part
from sheetgen.layout.parts.shapes import Shape, draw_shapes, least_cell_for
from sheetgen.layout.style import Style
from sheetgen.render.marks import Box, Circle, Line, Mark
from sheetgen.schema.fields import Between, Pair, Side

_RING_DOT = 1.5  # times the size of a lattice's dot


@dataclass(frozen=True)
class Dots(Part):
    rows: Side
    """The number of rows of boxes. There is one more row of dots."""
    cols: Side
    shapes: Sequence[Shape] = ()

    def least_cell(self, style: Style) -> float:
        return least_cell_for(self.shapes, style)

    def width(self, cell: float, style: Style) -> float:
        return self.cols * cell + 2 * _clearance(cell, style)

    def height(self, cell: float, width: float, style: Style) -> float:
        return self.rows * cell + 2 * _clearance(cell, style)

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        radius = _dot_radius(cell, style)
        x, y = box.x + _clearance(cell, style), box.y + _clearance(cell, style)
        yield from draw_shapes(self.shapes, x, y, cell, style)
        for row in range(self.rows + 1):
            for col in range(self.cols + 1):
                yield Circle(x + col * cell, y + row * cell, radius, None, style.accent)


@dataclass(frozen=True)
class Ring(Part):
    """A circle of dots, four cells across. They count clockwise from 0, at the right."""

    dots: Annotated[int, Between(3, 24)] = 6
    solid: Sequence[Pair] = ()
    dashed: Sequence[Pair] = ()

    def __post_init__(self) -> None:
        if any(dot >= self.dots for pair in (*self.solid, *self.dashed) for dot in pair):
            raise ValueError(f"a line ends at a dot that is not there; dots count from 0 to {self.dots - 1}")

    def width(self, cell: float, style: Style) -> float:
        return 4 * cell + 2 * _RING_DOT * _dot_radius(cell, style)

    def height(self, cell: float, width: float, style: Style) -> float:
        return 2 * max(y for _, y in self._points(cell)) + 2 * _RING_DOT * _dot_radius(cell, style)

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        middle, centre = box.centre
        points = [(middle + x, centre + y) for x, y in self._points(cell)]
        taken = {frozenset(pair) for pair in (*self.solid, *self.dashed)}
        for one, other in combinations(range(self.dots), 2):
            if frozenset((one, other)) not in taken:
                yield Line(*points[one], *points[other], style.guide)
        for pairs, stroke in ((self.solid, style.box), (self.dashed, style.box._replace(dash=(1.4, 1)))):
            for one, other in pairs:
                yield Line(*points[one], *points[other], stroke)
        for x, y in points:
            yield Circle(x, y, _RING_DOT * _dot_radius(cell, style), None, style.accent)

    def _points(self, cell: float) -> list[tuple[float, float]]:
        angles = [math.tau * dot / self.dots for dot in range(self.dots)]
        return [(2 * cell * math.cos(angle), 2 * cell * math.sin(angle)) for angle in angles]


def _clearance(cell: float, style: Style) -> float:
    """Return the margin that keeps two lattices side by side from reading as one."""
    return max(cell * 0.25, _dot_radius(cell, style))


def _dot_radius(cell: float, style: Style) -> float:
    return min(1.5, max(0.6, cell * 0.07)) * (1.35 if style.large_print else 1)
