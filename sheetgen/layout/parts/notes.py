"""Short titled notes: the how-to-play panel, and running text in columns."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from sheetgen.layout.parts.base import Part
from sheetgen.layout.parts.shapes import panel
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, Box, Group, Mark, Text
from sheetgen.render.text.paragraph import line_height, lines_from_top, wrap

_LEAST_COLUMN = 10.5  # ems, in a panel
_SIDE_BY_SIDE = 12.5  # ems; narrower notes read better stacked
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
class Notes(Part):
    """In a panel the notes stand side by side if there is room, else one below another."""

    items: Sequence[Note] = ()
    panel: bool = True

    @property
    def stretches(self) -> bool:
        return True

    def width(self, cell: float, style: Style) -> float:
        return self._size(style) * PT * _LEAST_COLUMN + 2 * self._padding(style)

    def height(self, cell: float, width: float, style: Style) -> float:
        if not self.items:
            return 0
        return max(height for _, height in self._columns(width, style)) + 1.7 * self._padding(style)

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        if not self.items:
            return
        if self.panel:
            yield panel(box, style)
        for column, _ in self._columns(box.width, style):
            yield Group(column, box.x + self._padding(style), box.y + self._padding(style) * 0.85)

    def _size(self, style: Style) -> float:
        return style.body if style.large_print else style.label

    def _padding(self, style: Style) -> float:
        return max(2.6, style.gap * 0.85) if self.panel else 0

    def _columns(self, width: float, style: Style) -> list[tuple[list[Mark], float]]:
        size, gutter = self._size(style), style.gap * 1.2
        room = width - 2 * self._padding(style)
        narrowest = size * PT * (_SIDE_BY_SIDE if self.panel else _READING_COLUMN)
        count = max(1, int((room + gutter) / (narrowest + gutter)))
        if self.panel:
            count = len(self.items) if count >= len(self.items) else 1
        column_width = (room - gutter * (count - 1)) / count
        # Stacked across a wide panel, a note's title shares its first line.
        run_in = self.panel and count == 1 and column_width > size * PT * 19
        blocks = [_block(note, column_width, size, run_in, style) for note in self.items]
        between = line_height(size) * (0.3 if run_in else 0.45 if self.panel else 0.9)
        heights = [height + between for _, height in blocks]
        columns = []
        for index, chosen in enumerate(_balanced(heights, count)):
            marks: list[Mark] = []
            y = 0.0
            for at in chosen:
                marks.append(Group(blocks[at][0], index * (column_width + gutter), y))
                y += heights[at]
            columns.append((marks, y - between))
        return columns


@lru_cache(maxsize=2048)
def _block(note: Note, width: float, size: float, run_in: bool, style: Style) -> tuple[list[Text], float]:
    step, texts, y = line_height(size), [], 0.0
    lead = style.heading.width(note.title, size) + size * PT * 0.6
    text = note.text
    if note.title:
        lines = wrap(note.title, style.heading, size, width)
        texts += lines_from_top(lines, Box(0, 0, width, 0), style.heading, size, style.accent)
        y = len(lines) * step + 0.3
        first = wrap(text, style.regular, size, width - lead)[:1] if run_in and lead < width / 2 else []
        if first and text.startswith(first[0]):
            texts += lines_from_top(first, Box(lead, 0, width, 0), style.regular, size, style.ink)
            text, y = text[len(first[0]) :].strip(), step
    lines = wrap(text, style.regular, size, width)
    texts += lines_from_top(lines, Box(0, y, width, 0), style.regular, size, style.ink)
    y += len(lines) * step
    widest = max((style.bold.width(point.label, size) + size * PT * 0.6 for point in note.points), default=0)
    indent = min(width / 3, widest)
    for point in note.points:
        labels = wrap(point.label, style.bold, size, indent)
        lines = wrap(point.text, style.regular, size, width - indent)
        texts += lines_from_top(labels, Box(0, y + 0.5, width, 0), style.bold, size, style.ink)
        texts += lines_from_top(lines, Box(indent, y + 0.5, width, 0), style.regular, size, style.ink)
        y += max(len(labels), len(lines)) * step + 0.5
    return texts, y


def _balanced(heights: Sequence[float], count: int) -> list[list[int]]:
    """The items shared in order among at most `count` columns, the tallest of which is as short as can be."""
    if count >= len(heights):
        return [[index] for index in range(len(heights))]
    limit = max(*heights, sum(heights) / count)
    while True:
        columns: list[list[int]] = []
        used = math.inf
        for index, height in enumerate(heights):
            if used + height > limit + 1e-6:
                columns.append([])
                used = 0
            columns[-1].append(index)
            used += height
        if len(columns) <= count:
            return columns
        limit *= 1.01
