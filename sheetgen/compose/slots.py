"""Divides a page into equal slots, at the same places on every page so that a stack can be cut."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from sheetgen.compose import laminating
from sheetgen.layout.style import Style
from sheetgen.render.marks import Box, Line, Mark

_LEAST_SIDE = 10  # millimetres


@dataclass(frozen=True)
class Slots:
    area: Box
    """On an odd page."""
    cols: int
    rows: int
    count: int
    """How many are used, which may leave the last row short."""
    laminated: bool = False
    """Each is a piece to cut out and seal."""

    @property
    def gap(self) -> float:
        if self.laminated:
            return laminating.BETWEEN_PIECES
        return min(12, max(5, 0.13 * min(self.area.width / self.cols, self.area.height / self.rows)))

    def piece(self, index: int) -> Box:
        """The paper that belongs to a slot."""
        width = (self.area.width - self.gap * (self.cols - 1)) / self.cols
        height = (self.area.height - self.gap * (self.rows - 1)) / self.rows
        row, col = divmod(index, self.cols)
        return Box(
            self.area.x + col * (width + self.gap), self.area.y + row * (height + self.gap), width, height
        )

    def slot(self, index: int) -> Box:
        """Where a sheet is drawn."""
        return self.piece(index).inset(laminating.CLEAR_EDGE if self.laminated else 0)

    def cutting_guides(self, used: int, style: Style) -> Iterator[Mark]:
        if self.laminated:
            for index in range(used):
                yield laminating.piece_guides(self.piece(index), style)
            return
        area, stroke = self.area, style.faint._replace(dash=(1.5, 1.5))
        for col in range(1, self.cols):
            x = self.piece(col).x - self.gap / 2
            yield Line(x, area.y, x, area.bottom, stroke)
        for row in range(1, self.rows):
            y = self.piece(row * self.cols).y - self.gap / 2
            yield Line(area.x, y, area.right, y, stroke)


def divisions(area: Box, count: int, laminate: bool = False) -> list[Slots]:
    """The ways to make `count` slots, with no column to spare: full grids and square slots first."""
    grids = {(cols, math.ceil(count / cols)) for cols in range(1, count + 1)}
    found = [
        Slots(area, cols, rows, count, laminate and count > 1)
        for cols, rows in sorted(grids)
        if (cols - 1) * rows < count
    ]
    usable = [slots for slots in found if min(slots.slot(0).width, slots.slot(0).height) > _LEAST_SIDE]
    return sorted(usable, key=lambda slots: (slots.cols * slots.rows, _oblongness(slots.slot(0))))


def _oblongness(box: Box) -> float:
    return abs(math.log(box.width / box.height))
