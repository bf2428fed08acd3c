"""PDF drawing operators for shapes, in points with y running up."""

from collections.abc import Sequence
from functools import lru_cache

from sheetgen.render.marks import PT, Box, Circle, Colour, Line, Path, Rect, Stroke, outline

_COLOUR_OPERATORS = {1: "g", 3: "rg", 4: "k"}


@lru_cache(maxsize=4096)
def number(value: float) -> str:
    # The cache cannot tell -0.0 from 0.0, so adding zero makes both print alike.
    return f"{value + 0.0:.2f}".rstrip("0").rstrip(".")


def point(x: float, y: float) -> str:
    return f"{number(x / PT)} {number(-y / PT)}"


@lru_cache(maxsize=256)
def fill_colour(colour: Colour) -> str:
    return " ".join(f"{value:.3g}" for value in colour) + " " + _COLOUR_OPERATORS[len(colour)]


@lru_cache(maxsize=256)
def stroke_state(stroke: Stroke) -> str:
    dash = " ".join(number(length / PT) for length in stroke.dash)
    ends = "1 J 1 j" if stroke.rounded else "0 J 0 j"
    return f"{fill_colour(stroke.colour).upper()} {number(stroke.width)} w [{dash}] 0 d {ends}"


def shape(mark: Line | Rect | Circle | Path, x: float, y: float) -> str:
    """Return the path of a mark moved by (x, y), and the operator that paints it."""
    if isinstance(mark, Line):
        return f"{point(mark.x1 + x, mark.y1 + y)} m {point(mark.x2 + x, mark.y2 + y)} l S"
    paint = "S" if mark.fill is None else "f" if mark.stroke is None else "B"
    if isinstance(mark, Path):
        return f"{_path(mark.steps, x, y)} {'h ' if mark.closed else ''}{paint}"
    if isinstance(mark, Circle):
        radius = mark.radius
        steps = outline(Rect(Box(mark.x - radius, mark.y - radius, 2 * radius, 2 * radius), radius=radius))
        return f"{_path(steps[::2], x, y)} h {paint}"
    if mark.radius:
        return f"{_path(outline(mark), x, y)} h {paint}"
    box = mark.box
    return f"{point(box.x + x, box.bottom + y)} {point(box.width, -box.height)} re {paint}"


def _path(steps: Sequence[tuple[float, ...]], x: float, y: float) -> str:
    parts = []
    for index, step in enumerate(steps):
        parts += [point(step[at] + x, step[at + 1] + y) for at in range(0, len(step), 2)]
        parts.append("m" if index == 0 else "l" if len(step) == 2 else "c")
    return " ".join(parts)
