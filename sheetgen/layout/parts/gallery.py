"""Pictures in as many columns as fit: a key, a call order, a board to tick off, tiles to cut out."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from sheetgen.layout.parts import captioned
from sheetgen.layout.parts.base import WidePart
from sheetgen.layout.parts.grid.keys import GridArea
from sheetgen.layout.parts.shapes import panel
from sheetgen.layout.parts.tiles import cut_edges
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, Box, Mark, Rect
from sheetgen.render.text.paragraph import centred_on, line_height
from sheetgen.schema.fields import Between, Side, Verbatim

_EDGE = 0.3  # millimetres, for the width of the outer lines


@dataclass(frozen=True)
class Gallery(WidePart):
    """`order` numbers the pictures, `ticks` gives each a box, and `tiles` and `cards` are cut out.

    Tiles keep their size exactly, so that they fit a grid's squares. The others spread to fill the width.
    """

    items: Sequence[Verbatim]
    pictures: Verbatim = ""
    kind: Literal["plain", "order", "ticks", "tiles", "cards"] = "plain"
    captions: bool = False
    size: Annotated[float, Between(0.1, 20)] = 1
    """The side of a picture's square, in cells. It is never too small for its label."""
    first: int = 1
    cols: Side = 1
    """The fewest pictures to a row."""

    def is_cut_along(self, laminated: bool) -> bool:
        return self.kind in ("tiles", "cards")

    def width(self, cell: float, style: Style) -> float:
        return min(self.cols, len(self.items)) * self._side(cell, style) + 2 * _EDGE

    def height(self, cell: float, width: float, style: Style) -> float:
        rows = math.ceil(len(self.items) / self._across(cell, width, style))
        return rows * (self._side(cell, style) + self._head(style)) + 2 * _EDGE

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        cols, side = self._across(cell, box.width, style), self._side(cell, style)
        rows = math.ceil(len(self.items) / cols)
        width = min(box.width - 2 * _EDGE, cols * side * (1 if self.kind == "tiles" else 1.5))
        area = Box(box.centre[0] - width / 2, box.y + _EDGE, width, rows * (side + self._head(style)))
        board = GridArea(area, rows, cols)
        for index, label in enumerate(self.items):
            place = board.cell(*divmod(index, cols))
            yield from self._surround(board, index, style)
            caption = captioned.caption_of(self.pictures, label) if self.captions else ""
            yield from captioned.in_box(self.pictures, label, place.below(self._head(style)), style, caption)

    def _surround(self, board: GridArea, index: int, style: Style) -> Iterator[Mark]:
        place, head = board.cell(*divmod(index, board.cols)), self._head(style)
        x, y = place.x + 1.4, place.y + 1.2
        if self.kind in ("tiles", "cards"):
            yield from cut_edges(board, index, style)
        elif self.kind == "order":
            yield panel(place.inset(0.4), style, 1.2)
            number = str(self.first + index)
            yield centred_on(
                x, y + style.label * PT / 2, number, style.bold, style.label, style.accent, "left"
            )
        elif self.kind == "ticks":
            yield Rect(place.inset(0.4), style.faint, None, 1.2)
            yield Rect(Box(x, y, head, head), style.cell, None, 0.6)

    def _head(self, style: Style) -> float:
        return line_height(style.label) * 0.75 if self.kind in ("order", "ticks") else 0

    def _side(self, cell: float, style: Style) -> float:
        labels = self.items if self.captions else ()
        return max(cell * self.size, captioned.least_side(self.pictures, labels, style))

    def _across(self, cell: float, width: float, style: Style) -> int:
        most = max(1, int((width - 2 * _EDGE + 0.03) / self._side(cell, style)))
        if self.kind == "cards" or not self.items:  # Cards are of one size on every page.
            return most
        return math.ceil(len(self.items) / math.ceil(len(self.items) / most))
