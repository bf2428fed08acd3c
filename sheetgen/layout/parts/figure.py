"""Drawings made of shapes: one figure, or a collage of them, each in its own colour and at its own angle."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from sheetgen.layout.parts.base import Part
from sheetgen.layout.parts.captioned import artwork
from sheetgen.layout.parts.shapes import Shape, draw_shapes, least_cell_for, panel
from sheetgen.layout.style import Style
from sheetgen.render.marks import (
    PT,
    Box,
    Circle,
    Drawing,
    Group,
    Image,
    Mark,
    Path,
    Rect,
    Stroke,
    Text,
    outline,
)
from sheetgen.render.text.paragraph import paragraph
from sheetgen.schema.fields import Between, Length, Verbatim

_CAPTION_ROOM = 1.1  # cells under a tile
_PEN = 0.11  # points of line for each millimetre of cell


@dataclass(frozen=True)
class _Canvas(Part):
    EDGE: ClassVar[float] = 0

    size: Annotated[Sequence[Length], Between(2, 2)]
    """Its width and height, in cells."""

    def width(self, cell: float, style: Style) -> float:
        return self.size[0] * cell + 2 * self.EDGE

    def height(self, cell: float, width: float, style: Style) -> float:
        return self.size[1] * cell + 2 * self.EDGE


@dataclass(frozen=True)
class ShapeFigure(_Canvas):
    EDGE = 0.6  # This leaves room for the width of a line that runs along the figure's edge.

    shapes: Sequence[Shape] = ()

    def least_cell(self, style: Style) -> float:
        return least_cell_for(self.shapes, style)

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        return draw_shapes(self.shapes, box.x + self.EDGE, box.y + self.EDGE, cell, style)


@dataclass(frozen=True)
class CollagePiece:
    at: Annotated[Sequence[float], Between(2, 2)]
    """Its centre, in cells. Its shapes are measured from there."""
    shapes: Sequence[Shape] = ()
    accent: Verbatim = ""
    """The name of its colour among the theme's accents. By default it has the page's."""
    tile: Annotated[float, Between(0, 100)] = 0
    """The side of a panel behind it, in cells."""
    turn: float = 0
    """How far it is turned clockwise, in degrees. Text stays upright."""
    picture: Any = None
    """A built-in picture's label, or a picture from `data`, which fills most of its tile."""
    caption: str = ""
    """A line of words under its tile."""

    def __post_init__(self) -> None:
        if not isinstance(self.picture, str | Image | Drawing | None):
            raise ValueError('picture must be a label, such as "dog"')


@dataclass(frozen=True)
class Collage(_Canvas):
    pieces: Sequence[CollagePiece] = ()

    def least_cell(self, style: Style) -> float:
        captions = (_least_for_caption(piece, style) for piece in self.pieces if piece.caption and piece.tile)
        return max(
            [least_cell_for((shape for piece in self.pieces for shape in piece.shapes), style), *captions]
        )

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        for piece in self.pieces:
            own, side = _in_its_colour(piece, cell, style), piece.tile * cell
            marks = [_turned(mark, piece.turn) for mark in draw_shapes(piece.shapes, 0, 0, cell, own)]
            tile = [panel(Box(-side / 2, -side / 2, side, side), own, side * 0.11)] if side else []
            marks += _picture_and_caption(piece, side, cell, style)
            yield Group([*tile, *marks], box.x + piece.at[0] * cell, box.y + piece.at[1] * cell)


def _picture_and_caption(piece: CollagePiece, side: float, cell: float, style: Style) -> Iterator[Mark]:
    if picture := piece.picture:
        found = artwork("", picture, style) if isinstance(picture, str) else picture
        yield found.within(Box(0, 0, 0, 0).centred(side * 0.76, side * 0.76))
    if piece.caption:
        words = paragraph(piece.caption, style.bold, max(style.least, cell * 0.34 / PT), style.ink, "centre")
        room = Box(-side / 2, side / 2 + 0.5, side, cell * _CAPTION_ROOM - 0.5)
        yield from words.fitted(room.width, room.height, style.least).from_top(room)


def _least_for_caption(piece: CollagePiece, style: Style) -> float:
    words = paragraph(piece.caption, style.bold, style.least)
    cell = words.widest_word / piece.tile + 0.1
    while words.wrapped(cell * piece.tile).height > cell * _CAPTION_ROOM - 0.5:
        cell *= 1.04
    return cell


def _in_its_colour(piece: CollagePiece, cell: float, style: Style) -> Style:
    """Return a style whose ink is the piece's accent, and whose lines grow with the drawing."""
    style = style.in_accent(piece.accent)

    def line(weight: float) -> Stroke:
        return Stroke(style.accent, round(max(style.cell.width, weight * _PEN * cell), 2))

    return style._replace(ink=style.accent, cell=line(0.8), box=line(1.8), frame=line(3.2))


def _turned(mark: Mark, degrees: float) -> Mark:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

    def moved(*points: float) -> tuple[float, ...]:
        pairs = zip(points[::2], points[1::2], strict=True)
        return tuple(value for x, y in pairs for value in (x * cos - y * sin, x * sin + y * cos))

    if degrees and isinstance(mark, Rect):
        mark = Path(outline(mark), mark.stroke, mark.fill, closed=True)
    if isinstance(mark, Path):
        return mark._replace(steps=[moved(*step) for step in mark.steps])
    if isinstance(mark, Circle | Text | Group):
        x, y = moved(mark.x, mark.y)
        return mark._replace(x=x, y=y)
    return mark
