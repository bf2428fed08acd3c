"""Parts for covers and title pages: large type, and one picture."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from sheetgen.layout.parts.base import Part, WidePart
from sheetgen.layout.parts.captioned import artwork
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, Align, Artwork, Box, Drawing, Image, Mark
from sheetgen.render.text.paragraph import TextBlock, line_height, paragraph
from sheetgen.schema.fields import Between, Length, Verbatim


@dataclass(frozen=True)
class Display(WidePart):
    """Heading type as large as `size`, and smaller if that would take more than `lines`."""

    text: str = ""
    size: Annotated[float, Between(0.2, 10)] = 2
    """The size of its type, as a multiple of that of a sheet's heading."""
    lines: Annotated[int, Between(1, 20)] = 2
    colour: Literal["ink", "muted", "accent"] = "accent"
    align: Align = "left"

    def width(self, cell: float, style: Style) -> float:
        return style.subhead * PT * 8

    def height(self, cell: float, width: float, style: Style) -> float:
        block = self._block(width, style)
        return block.last_baseline(block.size * PT * 1.25) if block.lines else 0

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        block = self._block(box.width, style)
        return block.from_baseline(box.anchor(block.paragraph.align), box.y + block.size * PT)

    def _block(self, width: float, style: Style) -> TextBlock:
        most, align = max(style.subhead, style.title * self.size), "left" if style.large_print else self.align
        text = paragraph(self.text, style.heading, most, getattr(style, self.colour), align, "display")
        size = text._replace(leading="text").fitted(width, self.lines * line_height(most), style.subhead).size
        return text._replace(size=size).wrapped(width).evened(width)


@dataclass(frozen=True)
class PictureBox(Part):
    image: Any
    """A picture's label, or the user's logo."""
    size: Annotated[Sequence[Length], Between(2, 2)] = (4, 3)
    """The most width and height that it takes, in cells."""
    pictures: Verbatim = ""

    def __post_init__(self) -> None:
        if not isinstance(self.image, str | Image | Drawing):
            raise ValueError('image must be a picture\'s label, such as "dog", or "{{ data.logo }}"')

    def width(self, cell: float, style: Style) -> float:
        return min(self.size[0], self.size[1] * self._artwork(style).aspect) * cell

    def height(self, cell: float, width: float, style: Style) -> float:
        return self.width(cell, style) / self._artwork(style).aspect

    def draw(self, box: Box, cell: float, style: Style) -> list[Mark]:
        return [self._artwork(style).within(box)]

    def _artwork(self, style: Style) -> Artwork:
        return artwork(self.pictures, self.image, style) if isinstance(self.image, str) else self.image


@dataclass(frozen=True)
class BlankSpace(Part):
    """Blank paper, which shares with other spaces whatever height is left over."""

    def width(self, cell: float, style: Style) -> float:
        return 0

    def height(self, cell: float, width: float, style: Style) -> float:
        return 0

    def room(self, cell: float, style: Style) -> float:
        return math.inf

    def draw(self, box: Box, cell: float, style: Style) -> list[Mark]:
        return []
