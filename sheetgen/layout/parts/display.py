"""Parts for covers and title pages: large type, and the user's picture."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from sheetgen.layout.parts.base import Part
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, Align, Box, Image, Mark, Text
from sheetgen.render.text.paragraph import fit_block, line_height, wrap
from sheetgen.schema.fields import Between, Length

_PLAIN_LEADING = 1.12  # ems; only text without accents can be set this close


@dataclass(frozen=True)
class Display(Part):
    """Heading type as large as `size`, and smaller if that would take more than `lines`."""

    text: str = ""
    size: Annotated[float, Between(0.2, 10)] = 2
    """As a multiple of a sheet's heading."""
    lines: Annotated[int, Between(1, 20)] = 2
    colour: Literal["ink", "muted", "accent"] = "accent"
    align: Align = "left"

    @property
    def stretches(self) -> bool:
        return True

    def width(self, cell: float, style: Style) -> float:
        return style.subhead * PT * 8

    def height(self, cell: float, width: float, style: Style) -> float:
        lines, size = self._setting(width, style)
        return len(lines) and (len(lines) - 1) * self._step(size) + size * PT * 1.25

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        lines, size = self._setting(box.width, style)
        align = "left" if style.large_print else self.align
        x = box.anchor(align)
        for index, line in enumerate(lines):
            y = box.y + size * PT + index * self._step(size)
            yield Text(x, y, line, style.heading, size, getattr(style, self.colour), align)

    def _step(self, size: float) -> float:
        return size * PT * _PLAIN_LEADING if self.text.isascii() else line_height(size)

    def _setting(self, width: float, style: Style) -> tuple[list[str], float]:
        font, most = style.heading, max(style.subhead, style.title * self.size)
        lines, size = fit_block(self.text, font, width, self.lines * line_height(most), most, style.subhead)
        # Narrow the measure until it would cost a line, so that the lines come out even.
        for step in range(19, 10, -1):
            narrower = wrap(self.text, font, size, width * step / 20)
            if len(narrower) > len(lines) or " ".join(narrower) != " ".join(lines):
                break
            lines = narrower
        return lines, size


@dataclass(frozen=True)
class PictureBox(Part):
    image: Any
    size: Annotated[Sequence[Length], Between(2, 2)] = (4, 3)
    """The most width and height that it takes, in cells."""

    def __post_init__(self) -> None:
        if not isinstance(self.image, Image):
            raise ValueError('image must be "{{ data.logo }}", the picture given with --logo')

    def width(self, cell: float, style: Style) -> float:
        return min(self.size[0], self.size[1] * float(self.image.aspect)) * cell

    def height(self, cell: float, width: float, style: Style) -> float:
        return self.width(cell, style) / float(self.image.aspect)

    def draw(self, box: Box, cell: float, style: Style) -> list[Mark]:
        return [self.image.within(box)]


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
