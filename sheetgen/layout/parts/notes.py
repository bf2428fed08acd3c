"""Short titled notes: the how-to-play panel, and running text in columns."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from sheetgen.layout.parts.base import WidePart
from sheetgen.layout.parts.shapes import panel
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, Box, Mark
from sheetgen.render.text.breaking import Span
from sheetgen.render.text.columns import Column, ColumnRow, height_of, paint_column, shortest, side_by_side
from sheetgen.render.text.paragraph import line_height, paragraph

_LEAST_COLUMN = 10.5  # ems, in a panel
_SIDE_BY_SIDE = 12.5  # ems; narrower notes read better stacked
_AFTER_LABEL = 0.6  # ems
_READING_COLUMN = 22  # ems, in running text


@dataclass(frozen=True)
class Point:
    label: str = ""
    text: str = ""


@dataclass(frozen=True)
class Note:
    title: str = ""
    text: str = ""
    points: Sequence[Point] = ()
    """Further paragraphs, each hanging from a bold label."""


@dataclass(frozen=True)
class Notes(WidePart):
    """In a panel the notes stand side by side if there is room, else one below another."""

    items: Sequence[Note] = ()
    panel: bool = True

    def width(self, cell: float, style: Style) -> float:
        return self._size(style) * PT * _LEAST_COLUMN + 2 * self._padding(style)

    def height(self, cell: float, width: float, style: Style) -> float:
        if not self.items:
            return 0
        columns, _, between = self._columns(width, style)
        return max(map(height_of, columns)) - between + 1.7 * self._padding(style)

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        if not self.items:
            return
        if self.panel:
            yield panel(box, style)
        columns, pitch, _ = self._columns(box.width, style)
        inner = box.inset(self._padding(style), self._padding(style) * 0.85)
        for index, column in enumerate(columns):
            yield from paint_column(column, inner._replace(x=inner.x + index * pitch))

    def _size(self, style: Style) -> float:
        return style.body if style.large_print else style.label

    def _padding(self, style: Style) -> float:
        return max(2.6, style.gap * 0.85) if self.panel else 0

    def _columns(self, width: float, style: Style) -> tuple[list[Column], float, float]:
        """Return the columns, the distance from one to the next, and the space that follows each note."""
        size, gutter, room = self._size(style), style.gap * 1.2, width - 2 * self._padding(style)
        narrowest = size * PT * (_SIDE_BY_SIDE if self.panel else _READING_COLUMN)
        count, width = side_by_side(room, narrowest, gutter, len(self.items) if self.panel else math.inf)
        if self.panel and count < len(self.items):
            count, width = 1, room
        # Stacked across a wide panel, a note's title shares its first line.
        run_in = self.panel and count == 1 and width > size * PT * 19
        between = line_height(size) * (0.3 if run_in else 0.45 if self.panel else 0.9)
        rows = [_row(note, width, size, run_in, between, style) for note in self.items]
        return shortest(rows, count), width + gutter, between


@lru_cache(maxsize=2048)
def _row(note: Note, width: float, size: float, run_in: bool, after: float, style: Style) -> ColumnRow:
    """Return a whole note as one row, so that it is never split between columns."""
    title = paragraph(note.title, style.heading, size, style.accent)
    text, gap = paragraph(note.text, style.regular, size, style.ink), size * PT * _AFTER_LABEL
    placed, y = [], 0.0
    if run_in and note.title and note.text and title.width + gap < width / 2:
        space = Span(" ", style.heading).width
        lead = Span(f"{note.title} ", style.heading, style.accent, _AFTER_LABEL - space)
        text = text._replace(spans=(lead, *text.spans))
    elif note.title:
        placed.append((block := title.wrapped(width), 0.0, y))
        y += block.height + 0.3
    placed.append((block := text.wrapped(width), 0, y))
    y += block.height
    labels = [paragraph(point.label, style.bold, size, style.ink) for point in note.points]
    indent = min(width / 3, max((label.width + gap for label in labels), default=0))
    for label, point in zip(labels, note.points, strict=True):
        left = label.wrapped(indent)
        right = paragraph(point.text, style.regular, size, style.ink).wrapped(width - indent)
        placed += [(left, 0, y + 0.5), (right, indent, y + 0.5)]
        y += max(left.height, right.height) + 0.5
    return ColumnRow(
        y + after, lambda: [mark for block, x, y in placed for mark in block.from_top(Box(x, y, 0, 0))]
    )
