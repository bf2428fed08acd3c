"""Shapes given as data: the vocabulary of figures, and of whatever is drawn over a board."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, WHITE, Align, Box, Circle, Colour, Line, Mark, Path, Rect, Stroke
from sheetgen.render.text.paragraph import centred_on
from sheetgen.schema.fields import Between

Paint: TypeAlias = Literal["ink", "muted", "line", "faint", "accent", "tint", "shade", "white", "none"]

# How many numbers `at` starts with, and how many more each further point or curve takes.
_NUMBERS = {
    "line": (4, 2),
    "polygon": (6, 2),
    "curve": (8, 6),
    "rect": (4, 0),
    "circle": (3, 0),
    "text": (2, 0),
    "die": (3, 0),
}
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")  # places on a 3×3 grid


@dataclass(frozen=True)
class Shape:
    shape: Literal["line", "polygon", "curve", "rect", "circle", "text", "die"]
    at: Sequence[float]
    """Its place in cells: points x, y, …; a rect's x, y, width, height; or x, y and a radius or side."""
    stroke: Paint = "ink"
    """The colour of its outline, or of its letters if it is a text."""
    fill: Paint = "none"
    weight: Literal["cell", "pen", "box", "frame"] = "pen"
    dashed: bool = False
    arrow: bool = False
    radius: Annotated[float, Between(0, 100)] = 0
    text: str = ""
    size: Annotated[float, Between(0.05, 50)] = 0.6
    bold: bool = True
    align: Align = "centre"
    pips: Annotated[int, Between(0, 6)] = 0

    def __post_init__(self) -> None:
        first, step = _NUMBERS[self.shape]
        extra = len(self.at) - first
        if extra < 0 or (extra % step if step else extra):
            more = f", then {step} for each further step" if step else ""
            raise ValueError(f"a {self.shape} needs {first} numbers in at{more}")


def least_cell_for(shapes: Iterable[Shape], style: Style) -> float:
    return max((style.least * PT / shape.size for shape in shapes if shape.shape == "text"), default=0)


def draw_shapes(shapes: Iterable[Shape], x: float, y: float, cell: float, style: Style) -> Iterator[Mark]:
    """Yield the shapes, with their origin at (x, y)."""
    for shape in shapes:
        at = [value * cell + (y if index % 2 else x) for index, value in enumerate(shape.at)]
        sizes = [value * cell for value in shape.at[2:]]
        colour, fill = paint(shape.stroke, style), paint(shape.fill, style)
        weight = getattr(style, shape.weight).width
        dash = (max(1, weight * 0.8), max(0.9, weight * 0.9)) if shape.dashed else ()
        stroke = Stroke(colour, weight, dash, rounded=True) if colour else None
        if shape.shape == "text":
            font, size = style.bold if shape.bold else style.regular, max(style.least, shape.size * cell / PT)
            yield centred_on(at[0], at[1], shape.text, font, size, colour or style.ink, shape.align)
        elif shape.shape == "die":
            yield from die(Box(at[0], at[1], sizes[0], sizes[0]), shape.pips, stroke, style)
        elif shape.shape == "rect":
            yield Rect(Box(at[0], at[1], sizes[0], sizes[1]), stroke, fill, shape.radius * cell)
        elif shape.shape == "circle":
            yield Circle(at[0], at[1], sizes[0], stroke, fill)
        else:
            step = _NUMBERS[shape.shape][1]
            steps = [tuple(at[:2]), *(tuple(at[index : index + step]) for index in range(2, len(at), step))]
            yield Path(steps, stroke, fill, shape.shape == "polygon")
            if shape.arrow and stroke:
                yield arrowhead(at[-4], at[-3], at[-2], at[-1], stroke)


def paint(name: Paint, style: Style) -> Colour | None:
    fixed = {"white": WHITE, "none": None, "line": style.cell.colour, "faint": style.faint.colour}
    return fixed[name] if name in fixed else getattr(style, name)


def die(box: Box, pips: int, stroke: Stroke | None, style: Style) -> Iterator[Mark]:
    """Yield a die's face. With no stroke it is the pips alone, as on half a domino."""
    if stroke:
        yield Rect(box, stroke, WHITE, box.width * 0.2)
    x, y = box.centre
    step, radius = box.width * 0.25, box.width * 0.085
    for place in map(int, _PIPS[pips]):
        yield Circle(x + (place % 3 - 1) * step, y + (place // 3 - 1) * step, radius, None, style.ink)


def arrowhead(x1: float, y1: float, x2: float, y2: float, stroke: Stroke) -> Path:
    """Return the head of an arrow that runs from the first point to the second."""
    length, heading = 1.1 + stroke.width * 0.45, math.atan2(y2 - y1, x2 - x1)
    angles = heading - 0.45, heading + 0.45
    one, other = [(x2 - length * math.cos(angle), y2 - length * math.sin(angle)) for angle in angles]
    return Path([one, (x2, y2), other], stroke._replace(dash=()), stroke.colour, closed=True)


def shading(box: Box, style: Style) -> Iterator[Mark]:
    """Yield a tint, or hatching in a theme that has no tints."""
    if style.shade:
        yield Rect(box, None, style.shade)
        return
    span = box.width + box.height
    count = max(4, round(span / 2.6))
    for reach in (span * index / count for index in range(1, count)):
        across, down = min(reach, box.width), min(reach, box.height)
        yield Line(box.x + across, box.y + reach - across, box.x + reach - down, box.y + down, style.faint)


def panel(box: Box, style: Style, radius: float | None = None) -> Rect:
    """Return a tinted panel, or an outlined one in a theme that has no tints."""
    radius = style.radius if radius is None else radius
    if style.tint:
        return Rect(box, None, style.tint, radius)
    return Rect(box.inset(style.cell.width * PT / 2), style.cell, None, radius)
