"""Where players note what they find: a list to tick off, and blanks for a message's letters."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from sheetgen.layout.parts.base import WidePart
from sheetgen.layout.parts.shapes import arrowhead
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, Box, Line, Mark, Rect
from sheetgen.render.text.paragraph import TextBlock, centred_on, line_height, paragraph
from sheetgen.schema.fields import Between, Side

_Point = Literal["e", "se", "s", "sw", "w", "nw", "n", "ne"]
_CLOCKWISE = ("e", "se", "s", "sw", "w", "nw", "n", "ne")
# These are in ems.
_TICK_BOX, _INDENT, _GUTTER, _ARROW = 0.86, 1.35, 0.9, 1.35
_WORD_GAP = 0.6  # between the words of a message, in blanks


@dataclass(frozen=True)
class Checklist(WidePart):
    """Entries with a box each, running down as many columns as the width holds."""

    items: Annotated[Sequence[str], Between(1, 200)]
    label: str = ""
    arrows: Sequence[_Point] = ()

    def width(self, cell: float, style: Style) -> float:
        size = self._size(cell, style)
        listing = self._column(size, style) - _GUTTER * size * PT
        label = style.heading.width(self.label, style.label)
        return max(listing, label, len(self.arrows) * _ARROW * style.label * PT)

    def height(self, cell: float, width: float, style: Style) -> float:
        size = self._size(cell, style)
        return self._head(width, style) + self._rows(size, width, style) * line_height(size)

    def room(self, cell: float, style: Style) -> float:
        return math.ceil(len(self.items) / 4) * self._size(cell, style) * PT * 0.5

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        yield from self._heading(box, style)
        size, box = self._size(cell, style), box.below(self._head(box.width, style))
        em, rows = size * PT, self._rows(size, box.width, style)
        pitch = (box.width + _GUTTER * em) / math.ceil(len(self.items) / rows)
        step = min(box.height / rows, em * 2)
        for index, item in enumerate(self.items):
            x, y = box.x + index // rows * pitch, box.y + (index % rows + 0.5) * step
            tick_box = Box(x, y - _TICK_BOX * em / 2, _TICK_BOX * em, _TICK_BOX * em)
            yield Rect(tick_box.inset(style.outline.width * PT / 2), style.outline, None, em * 0.16)
            yield centred_on(x + _INDENT * em, y, item, style.regular, size, style.ink, "left")

    def _heading(self, box: Box, style: Style) -> Iterator[Mark]:
        line, em = line_height(style.label), style.label * PT
        if self.label:
            yield centred_on(
                box.x, box.y + line / 2, self.label, style.heading, style.label, style.accent, "left"
            )
        is_below, stroke = self._arrows_go_below(box.width, style), style.outline._replace(rounded=True)
        left = box.x if is_below else box.right - len(self.arrows) * _ARROW * em
        for index, point in enumerate(self.arrows):
            x, y = left + (index + 0.5) * _ARROW * em, box.y + (is_below + 0.5) * line
            angle = _CLOCKWISE.index(point) * math.pi / 4
            across, down = math.cos(angle) * em / 2, math.sin(angle) * em / 2
            ends = x - across, y - down, x + across, y + down
            yield Line(*ends, stroke)
            yield arrowhead(*ends, stroke)

    def _arrows_go_below(self, width: float, style: Style) -> bool:
        arrows = len(self.arrows) * _ARROW * style.label * PT
        return (
            bool(self.label and arrows) and style.heading.width(self.label, style.label) + arrows + 2 > width
        )

    def _head(self, width: float, style: Style) -> float:
        lines = bool(self.label or self.arrows) + self._arrows_go_below(width, style)
        return lines * line_height(style.label) + (style.gap * 0.25 if lines else 0)

    def _size(self, cell: float, style: Style) -> float:
        return max(style.label, min(style.body * 1.3, round(cell * 0.8 / PT) / 2))

    def _column(self, size: float, style: Style) -> float:
        return max(style.regular.width(item, size) for item in self.items) + (_INDENT + _GUTTER) * size * PT

    def _rows(self, size: float, width: float, style: Style) -> int:
        across = int((width + _GUTTER * size * PT + 0.03) / self._column(size, style))
        return math.ceil(len(self.items) / max(1, min(across, 5)))


@dataclass(frozen=True)
class LetterBlanks(WidePart):
    """A short line for each letter of a message, in words, under a sentence that says what to write."""

    lengths: Annotated[Sequence[Side], Between(1, 100)]
    label: str = ""
    from_right: bool = False

    def width(self, cell: float, style: Style) -> float:
        word = paragraph(self.label, style.regular, style.label).widest_word
        return max(word, min(max(self.lengths), 10) * self._pitch(style))

    def height(self, cell: float, width: float, style: Style) -> float:
        rows = self._places(width, style)[-1][0] + 1
        return self._label(width, style).height + rows * self._pitch(style) * 1.2

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        label, pitch = self._label(box.width, style), self._pitch(style)
        yield from label.from_top(box)
        for row, along in self._places(box.width, style):
            x = box.right - (along + 0.8) * pitch if self.from_right else box.x + along * pitch
            y = box.y + label.height + (row + 1) * pitch * 1.2 - style.pen.width * PT
            yield Line(x, y, x + pitch * 0.8, y, style.pen)

    def _label(self, width: float, style: Style) -> TextBlock:
        return paragraph(self.label, style.regular, style.label, style.ink).wrapped(width)

    def _pitch(self, style: Style) -> float:
        return max(style.label * PT * 1.5, 7 * min(1, style.scale))

    def _places(self, width: float, style: Style) -> list[tuple[int, float]]:
        """Return each blank's row and its place along it. Only a word longer than a row is broken."""
        room, row, along, places = width / self._pitch(style) + 0.01, 0, 0.0, []
        for length in self.lengths:
            for letter in range(length):
                if along and along + (1 if letter else length) > room:
                    row, along = row + 1, 0
                places.append((row, along))
                along += 1
            along += _WORD_GAP
        return places
