"""The tree that shares a slot among parts: leaves, rows, columns and repeats.

Everything is measured for one value of the sheet's elastic length, the cell.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from sheetgen.layout.binding import Bound
from sheetgen.layout.parts.text import Caption
from sheetgen.layout.style import Style
from sheetgen.render.marks import Box

_ONE_LINE = 12  # millimetres
_ENDLESS_APPETITE = 12  # what can grow without end, such as repeated boards, takes nearly all spare width
_TIGHT_GAP = 0.6  # as a share of the usual gap
_GAP_GROWTH = 0.6  # the most that spare height adds to a gap, as a share of it
_FAVOUR_MORE = 1.15  # a power over 1 prefers more games to slightly larger ones
_WIDEST_GAP = 2.6  # between copies, in gutters
SLACK = 0.01  # millimetres of rounding error to forgive
_PRECISION = 0.02  # millimetres

Leftover: TypeAlias = Literal["around-tallest", "before-last", "after", "tight"]


class Placement(NamedTuple):
    bound: Bound
    box: Box
    cell: float


class Node(ABC):
    style: Style
    stretches: bool
    """Whether it makes use of more than its least width."""

    @abstractmethod
    def least_cell(self) -> float:
        """The smallest cell in which its text is still legible."""

    @abstractmethod
    def width(self, cell: float) -> float:
        """Its least width."""

    @abstractmethod
    def height(self, cell: float, width: float) -> float:
        """Its least height, given that width."""

    @abstractmethod
    def room(self, cell: float) -> float:
        """How much more than its least height it can use."""

    @abstractmethod
    def place(self, box: Box, cell: float) -> Iterator[Placement]: ...

    def fits(self, cell: float, width: float, height: float) -> bool:
        return self.width(cell) <= width + SLACK and self.height(cell, width) <= height + SLACK

    def largest_cell(self, least: float, most: float, width: float, height: float) -> float | None:
        """The largest in the range at which it fits, if it does at all."""
        return largest(least, most, lambda cell: self.fits(cell, width, height))


def largest(least: float, most: float, holds: Callable[[float], bool]) -> float | None:
    """The largest length in the range for which `holds` is true."""
    if holds(most):
        return most
    if not holds(least):
        return None
    while most - least > _PRECISION:
        middle = (least + most) / 2
        least, most = (middle, most) if holds(middle) else (least, middle)
    return least


class Leaf(Node):
    """One part, with room enough for it on every sheet of the run."""

    def __init__(self, bound: Bound, style: Style, scale: float = 1) -> None:
        self.bound, self.style, self.scale = bound, style, scale
        self.stretches = bound.samples[0].stretches

    def least_cell(self) -> float:
        return max(part.least_cell(self.style) for part in self.bound.samples) / self.scale

    def width(self, cell: float) -> float:
        return max(part.width(cell * self.scale, self.style) for part in self.bound.samples)

    def height(self, cell: float, width: float) -> float:
        return max(part.height(cell * self.scale, width, self.style) for part in self.bound.samples)

    def room(self, cell: float) -> float:
        return self.bound.samples[0].room(cell * self.scale, self.style)

    def place(self, box: Box, cell: float) -> Iterator[Placement]:
        width = box.width if self.stretches else self.width(cell)
        height = min(box.height, self.height(cell, width) + self.room(cell))
        yield Placement(
            self.bound, Box(box.x + (box.width - width) / 2, box.y, width, height), cell * self.scale
        )


class _Branch(Node):
    def __init__(self, children: Sequence[Node]) -> None:
        self.children, self.style = children, children[0].style
        self.gap = self.style.gap
        self.stretches = any(child.stretches for child in children)

    def least_cell(self) -> float:
        return max(child.least_cell() for child in self.children)


class Row(_Branch):
    def width(self, cell: float) -> float:
        return sum(child.width(cell) for child in self.children) + self._gutter * (len(self.children) - 1)

    def height(self, cell: float, width: float) -> float:
        return max(child.height(cell, share) for child, share in self._shares(cell, width))

    def room(self, cell: float) -> float:
        # The first child sets the height; whatever stands beside it follows.
        return self.children[0].room(cell)

    def place(self, box: Box, cell: float) -> Iterator[Placement]:
        x = box.x
        for child, share in self._shares(cell, box.width):
            # Single lines side by side share their middle; anything taller shares its top.
            drop = (box.height - child.height(cell, share)) / 2 if box.height < _ONE_LINE else 0
            yield from child.place(Box(x, box.y + drop, share, box.height - drop), cell)
            x += share + self._gutter

    @property
    def _gutter(self) -> float:
        return self.gap * 1.4

    def _shares(self, cell: float, width: float) -> list[tuple[Node, float]]:
        widths = [child.width(cell) for child in self.children]
        spare = max(0, width - sum(widths) - self._gutter * (len(widths) - 1))
        takers = [
            least * self._appetite(child, cell) for child, least in zip(self.children, widths, strict=True)
        ]
        total = sum(takers) or 1
        return [
            (child, least + spare * taken / total)
            for child, least, taken in zip(self.children, widths, takers, strict=True)
        ]

    def _appetite(self, child: Node, cell: float) -> int:
        """Its claim on spare width. If no child stretches, all share it."""
        if self.stretches and not child.stretches:
            return 0
        return _ENDLESS_APPETITE if child.room(cell) == math.inf else 1


class Column(_Branch):
    """Spare height goes to the children that can use it, then into the gaps.

    What is still left goes around the tallest child, before the last one, or after them all.
    A `tight` column is a board and what belongs to it, which stay closer together than other parts.
    """

    def __init__(self, children: Sequence[Node], leftover: Leftover = "before-last") -> None:
        super().__init__(children)
        if leftover == "tight":
            self.gap *= _TIGHT_GAP
        self.leftover = leftover

    def width(self, cell: float) -> float:
        return max(child.width(cell) for child in self.children)

    def height(self, cell: float, width: float) -> float:
        return sum(child.height(cell, width) for child in self.children) + self.gap * (len(self.children) - 1)

    def room(self, cell: float) -> float:
        return sum(child.room(cell) for child in self.children)

    def place(self, box: Box, cell: float) -> Iterator[Placement]:
        heights = [child.height(cell, box.width) for child in self.children]
        spare = max(0, box.height - sum(heights) - self.gap * (len(heights) - 1))
        rooms = [min(child.room(cell), box.height) for child in self.children]
        if used := min(spare, sum(rooms)):
            heights = [height + used * room / sum(rooms) for height, room in zip(heights, rooms, strict=True)]
        y = box.y
        for child, height, space in zip(
            self.children, heights, self._spaces(heights, spare - used), strict=True
        ):
            yield from child.place(Box(box.x, y + space, box.width, height), cell)
            y += space + height

    def _spaces(self, heights: Sequence[float], spare: float) -> list[float]:
        """The space before each child, once the height that none can use is shared out."""
        gaps = len(heights) - 1
        wider = min(self.gap * _GAP_GROWTH, spare / gaps) if gaps else 0
        left = spare - wider * gaps
        before = [0.0] + [self.gap + wider] * gaps
        if self.leftover == "around-tallest":
            tallest = heights.index(max(heights))
            before[tallest] += left / 2
            if tallest < gaps:
                before[tallest + 1] += left / 2
        elif self.leftover == "before-last" and gaps:
            before[-1] += left
        return before


class Snug(Node):
    """A node held to its least width."""

    stretches = False

    def __init__(self, child: Node) -> None:
        self.child, self.style = child, child.style

    def least_cell(self) -> float:
        return self.child.least_cell()

    def width(self, cell: float) -> float:
        return self.child.width(cell)

    def height(self, cell: float, width: float) -> float:
        return self.child.height(cell, self.width(cell))

    def room(self, cell: float) -> float:
        return self.child.room(cell)

    def place(self, box: Box, cell: float) -> Iterator[Placement]:
        return self.child.place(box.centred(self.width(cell), box.height), cell)


class Titled(Node):
    """A node under a small heading that starts at its left edge."""

    def __init__(self, title: str, child: Node) -> None:
        self.child, self.style, self.stretches = child, child.style, child.stretches
        self.caption = Leaf(Bound.of(Caption(title)), child.style)

    def least_cell(self) -> float:
        return self.child.least_cell()

    def width(self, cell: float) -> float:
        return max(self.child.width(cell), self.caption.width(cell))

    def height(self, cell: float, width: float) -> float:
        width = width if self.stretches else self.width(cell)
        return self.caption.height(cell, width) + self.child.height(cell, width)

    def room(self, cell: float) -> float:
        return self.child.room(cell)

    def place(self, box: Box, cell: float) -> Iterator[Placement]:
        box = box if self.stretches else box.centred(self.width(cell), box.height)
        yield from self.caption.place(box, cell)
        yield from self.child.place(box.below(self.caption.height(cell, box.width)), cell)


class Repeat(Node):
    """Copies of a small board, as many as cover the space best while the cell stays worth having."""

    def __init__(self, copy: Callable[[int | None], Node], most: int, worthwhile: float) -> None:
        """`copy` makes the copy of that number, or for None the only one."""
        self.copy, self.most, self.worthwhile = copy, most, worthwhile
        self.only, self.last = copy(None), copy(most)
        self.style, self.stretches = self.only.style, True

    def least_cell(self) -> float:
        return self.only.least_cell()

    def width(self, cell: float) -> float:
        return self.only.width(cell)

    def height(self, cell: float, width: float) -> float:
        return self.only.height(cell, width)

    def room(self, cell: float) -> float:
        return math.inf

    def place(self, box: Box, cell: float) -> Iterator[Placement]:
        cols, rows, cell = self._best_grid(box, cell)
        share_width, share_height = self._share(box, cols, rows)
        model = self.last if cols * rows > 1 else self.only
        width = share_width if model.stretches else model.width(cell)
        height = min(share_height, model.height(cell, width) + model.room(cell))
        lefts = _spread(box.x, box.width, width, cols, self._gutter)
        # Spare height also goes above and below, so that the boards stand clear of what is around them.
        spare = max(0, box.height - height * rows - self._gutter * (rows - 1)) / (rows + 1)
        tops = [box.y + spare + row * (height + self._gutter + spare) for row in range(rows)]
        for index in range(cols * rows):
            node = self.copy(index + 1) if cols * rows > 1 else self.only
            yield from node.place(Box(lefts[index % cols], tops[index // cols], width, height), cell)

    @property
    def _gutter(self) -> float:
        return self.style.gap * 1.7

    def _share(self, box: Box, cols: int, rows: int) -> tuple[float, float]:
        return (box.width - self._gutter * (cols - 1)) / cols, (box.height - self._gutter * (rows - 1)) / rows

    def _best_grid(self, box: Box, most_cell: float) -> tuple[int, int, float]:
        """Columns, rows and cell."""
        least = max(self.worthwhile, self.least_cell())
        grids = [(1, 1, most_cell)]
        if least > most_cell:
            return grids[0]
        for cols in range(1, self.most + 1):
            for rows in range(1, self.most // cols + 1):
                cell = self.last.largest_cell(least, most_cell, *self._share(box, cols, rows))
                if cell is None:
                    break
                grids.append((cols, rows, cell))
        return max(grids, key=lambda grid: (_coverage(*grid), grid))


def _coverage(cols: int, rows: int, cell: float) -> float:
    return math.pow(cols * rows, _FAVOUR_MORE) * cell**2


def _spread(start: float, span: float, size: float, count: int, gap: float) -> list[float]:
    """Where each of `count` equal things starts: out to both ends, unless that would leave wide gaps."""
    between = min((span - size * count) / (count - 1), gap * _WIDEST_GAP) if count > 1 else 0
    first = start + (span - size * count - between * (count - 1)) / 2
    return [first + index * (size + between) for index in range(count)]
