"""Boxes and PDF matrices, in points."""

from collections.abc import Iterable, Sequence
from math import hypot, inf
from typing import NamedTuple

MM = 72 / 25.4

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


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
        """The part inside `other`, if there is one."""
        if self.within(other):
            return self
        box = Bounds(
            max(self.left, other.left),
            max(self.bottom, other.bottom),
            min(self.right, other.right),
            min(self.top, other.top),
        )
        return box if box.width > 0 and box.height > 0 else None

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


def matrix_of(numbers: Iterable[float]) -> Matrix:
    a, b, c, d, e, f = map(float, numbers)
    return a, b, c, d, e, f


def then(first: Matrix, second: Matrix) -> Matrix:
    """The matrix that applies `first` and then `second`."""
    a, b, c, d, e, f = first
    g, h, i, j, k, m = second
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m


def placed(x: float, y: float, matrix: Matrix) -> Point:
    a, b, c, d, e, f = matrix
    return x * a + y * c + e, x * b + y * d + f


def corners(rectangle: Sequence[float], matrix: Matrix) -> list[Point]:
    """Where a rectangle, given by any two opposite corners, lands."""
    x0, y0, x1, y1 = rectangle
    return [placed(x0, y0, matrix), placed(x1, y0, matrix), placed(x1, y1, matrix), placed(x0, y1, matrix)]


def bounds(rectangle: Sequence[float], matrix: Matrix) -> Bounds:
    return around(corners(rectangle, matrix))


def text_scale(matrix: Matrix) -> float:
    """How much taller letters become, measured square to their baseline so that slanting changes nothing."""
    a, b, c, d, _, _ = matrix
    return abs(a * d - b * c) / (hypot(a, b) or 1)


def line_scale(start: Point, end: Point, matrix: Matrix) -> float:
    """How much wider a line becomes, given where its ends have landed."""
    a, b, c, d, _, _ = matrix
    x, y = end[0] - start[0], end[1] - start[1]
    return hypot(x * d - y * c, y * a - x * b) / hypot(x, y) if x or y else text_scale(matrix)
