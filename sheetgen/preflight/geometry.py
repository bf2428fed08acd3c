"""Works with upright rectangles and PDF matrices. All lengths are in points."""

from collections.abc import Iterable, Sequence
from math import hypot, inf
from typing import NamedTuple

MM = 72 / 25.4

Point = tuple[float, float]


class Bounds(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def within(self, other: "Bounds") -> bool:
        across = other.left <= self.left and self.right <= other.right
        return across and other.bottom <= self.bottom and self.top <= other.top

    def clipped(self, other: "Bounds") -> "Bounds | None":
        """Return the part that lies inside `other`, or None if there is none."""
        if self.within(other):
            return self
        left, right = max(self.left, other.left), min(self.right, other.right)
        bottom, top = max(self.bottom, other.bottom), min(self.top, other.top)
        return Bounds(left, bottom, right, top) if left < right and bottom < top else None

    def grown(self, by: float) -> "Bounds":
        return Bounds(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def moved(self, x: float, y: float) -> "Bounds":
        return Bounds(self.left + x, self.bottom + y, self.right + x, self.top + y)


EVERYWHERE = Bounds(-inf, -inf, inf, inf)


def around(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return Bounds(min(xs), min(ys), max(xs), max(ys))


def union(boxes: Iterable[Bounds]) -> Bounds:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return Bounds(min(lefts), min(bottoms), max(rights), max(tops))


class Matrix(NamedTuple):
    """A matrix scales, turns and slants a point by `a` to `d`, and then shifts it by `x` and `y`."""

    a: float
    b: float
    c: float
    d: float
    x: float
    y: float

    def then(self, second: "Matrix") -> "Matrix":
        """Return the matrix that applies this one and then `second`."""
        a, b, c, d, x, y = self
        e, f, g, h, _, _ = second
        return Matrix(a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h, *second.point(x, y))

    def point(self, x: float, y: float) -> Point:
        return x * self.a + y * self.c + self.x, x * self.b + y * self.d + self.y

    def corners(self, rectangle: Sequence[float]) -> list[Point]:
        """Return where the corners of a rectangle land. It is given by any two opposite corners."""
        x0, y0, x1, y1 = rectangle
        return [self.point(x0, y0), self.point(x1, y0), self.point(x1, y1), self.point(x0, y1)]

    def bounds(self, rectangle: Sequence[float]) -> Bounds:
        return around(self.corners(rectangle))

    def text_scale(self) -> float:
        """Return how much taller letters become. Slanting them does not change this."""
        return abs(self.a * self.d - self.b * self.c) / (hypot(self.a, self.b) or 1)

    def line_scale(self, start: Point, end: Point) -> float:
        """Return how much wider a line becomes, given where its ends have landed."""
        a, b, c, d, _, _ = self
        x, y = end[0] - start[0], end[1] - start[1]
        return hypot(x * d - y * c, y * a - x * b) / hypot(x, y) if x or y else self.text_scale()


IDENTITY = Matrix(1, 0, 0, 1, 0, 0)
