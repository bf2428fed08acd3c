"""What every node can do, and the nodes that hold one thing."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import NamedTuple

from sheetgen.layout.binding import BoundPart
from sheetgen.layout.parts.text import Caption
from sheetgen.layout.style import Style
from sheetgen.render.marks import Box

SLACK = 0.01  # millimetres of rounding error to forgive
_PRECISION = 0.02  # millimetres


class Placement(NamedTuple):
    bound: BoundPart
    box: Box
    cell: float


class Node(ABC):
    """A part or a group of parts. Its measures mean what those of a `Part` do."""

    style: Style
    stretches: bool
    """Whether it makes use of more than its least width."""

    @abstractmethod
    def least_cell(self) -> float: ...

    @abstractmethod
    def width(self, cell: float) -> float: ...

    @abstractmethod
    def height(self, cell: float, width: float) -> float: ...

    def room(self, cell: float) -> float:
        return 0

    @abstractmethod
    def place(self, box: Box, cell: float) -> Iterator[Placement]: ...

    def fits(self, cell: float, width: float, height: float) -> bool:
        return self.width(cell) <= width + SLACK and self.height(cell, width) <= height + SLACK

    def largest_cell(self, least: float, most: float, width: float, height: float) -> float | None:
        """Return the largest cell in the range at which the node fits, or None."""
        return largest(least, most, lambda cell: self.fits(cell, width, height))


def largest(least: float, most: float, holds: Callable[[float], bool]) -> float | None:
    """Return the largest length in the range for which `holds` is true."""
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

    def __init__(self, bound: BoundPart, style: Style, scale: float = 1) -> None:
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
        left = box.x + (box.width - width) / 2
        yield Placement(self.bound, Box(left, box.y, width, height), cell * self.scale)


class Wrapper(Node):
    """A node that measures as its one child does, except where a subclass says otherwise."""

    def __init__(self, child: Node, stretches: bool = False) -> None:
        self.child, self.style, self.stretches = child, child.style, stretches

    def least_cell(self) -> float:
        return self.child.least_cell()

    def width(self, cell: float) -> float:
        return self.child.width(cell)

    def height(self, cell: float, width: float) -> float:
        return self.child.height(cell, width if self.stretches else self.width(cell))

    def room(self, cell: float) -> float:
        return self.child.room(cell)


class Snug(Wrapper):
    """A node held to its least width."""

    def place(self, box: Box, cell: float) -> Iterator[Placement]:
        return self.child.place(box.centred(self.width(cell), box.height), cell)


class Titled(Wrapper):
    """A node under a small heading that starts at its left edge."""

    def __init__(self, title: str, child: Node) -> None:
        super().__init__(child, child.stretches)
        self.caption = Leaf(BoundPart([Caption(title)]), child.style)

    def width(self, cell: float) -> float:
        return max(self.child.width(cell), self.caption.width(cell))

    def height(self, cell: float, width: float) -> float:
        width = width if self.stretches else self.width(cell)
        return self.caption.height(cell, width) + self.child.height(cell, width)

    def place(self, box: Box, cell: float) -> Iterator[Placement]:
        box = box if self.stretches else box.centred(self.width(cell), box.height)
        yield from self.caption.place(box, cell)
        yield from self.child.place(box.below(self.caption.height(cell, box.width)), cell)
