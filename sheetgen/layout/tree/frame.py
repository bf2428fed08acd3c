"""The frame of every sheet: a heading with something beside it, the body, and a footer."""

from collections.abc import Iterator

from sheetgen.layout.tree.nodes import Leaf, Node, Placement
from sheetgen.layout.tree.stacks import ColumnNode, Leftover, RowNode
from sheetgen.render.marks import Box


class SheetFrame(Node):
    stretches = True

    def __init__(
        self, heading: Leaf, aside: Node | None, body: Node | None, footer: Leaf, leftover: Leftover
    ) -> None:
        self.style = heading.style
        self._under_heading = self.style.gap * 0.9
        self._heading, self._aside, self._footer = heading, aside, footer
        self.spreads = isinstance(body, RowNode) and body.stretches
        """Whether the body is a board with something beside it that takes up the rest of the width."""
        children = body.children if isinstance(body, ColumnNode) else [body] if body else []
        self._body = ColumnNode(children, leftover) if children else None

    def least_cell(self) -> float:
        return self._body.least_cell() if self._body else 0

    def width(self, cell: float) -> float:
        top = self._heading.width(cell) + self._aside_width(cell)
        return max(top, self._body.width(cell) if self._body else 0)

    def height(self, cell: float, width: float) -> float:
        body = self._body.height(cell, width) if self._body else 0
        return self._top(cell, width) + body + self._foot(cell, width)

    def place(self, box: Box, cell: float) -> Iterator[Placement]:
        top, foot = self._top(cell, box.width), self._foot(cell, box.width)
        yield from self._heading.place(box._replace(width=box.width - self._aside_width(cell)), cell)
        if self._aside:
            width = self._aside.width(cell)
            height = self._aside.height(cell, width)
            y = box.y + top - self._under_heading - height
            yield from self._aside.place(Box(box.right - width, y, width, height), cell)
        if self._body:
            yield from self._body.place(Box(box.x, box.y + top, box.width, box.height - top - foot), cell)
        yield from self._footer.place(box.below(box.height - self._footer.height(cell, box.width)), cell)

    def _aside_width(self, cell: float) -> float:
        return self._aside.width(cell) + self.style.gap if self._aside else 0

    def _top(self, cell: float, width: float) -> float:
        height = self._heading.height(cell, width - self._aside_width(cell))
        if self._aside:
            height = max(height, self._aside.height(cell, self._aside.width(cell)))
        return height and height + self._under_heading

    def _foot(self, cell: float, width: float) -> float:
        height = self._footer.height(cell, width)
        return height and height + self.style.gap * 0.6
