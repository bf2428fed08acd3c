"""A table of contents, with dots that lead the eye to each page number."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sheetgen.layout.parts.base import Part
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, Box, Circle, Line, Mark, Stroke, Text
from sheetgen.render.text.paragraph import line_height, wrap

_DOT_PITCH = 1.6


@dataclass(frozen=True)
class ContentsLine:
    title: str
    page: int
    note: str = ""
    """In grey, under the title."""
    accent: str = ""
    """The colour of its bullet."""


@dataclass(frozen=True)
class Contents(Part):
    lines: Sequence[ContentsLine] = ()

    @property
    def stretches(self) -> bool:
        return True

    def width(self, cell: float, style: Style) -> float:
        return style.subhead * PT * 11

    def height(self, cell: float, width: float, style: Style) -> float:
        return sum(self._heights(width, style))

    def room(self, cell: float, style: Style) -> float:
        return len(self.lines) * style.gap * 1.6

    def places(self, box: Box, style: Style) -> Iterator[tuple[ContentsLine, Box]]:
        """Each line with the space that it takes, for a link to cover."""
        heights = self._heights(box.width, style)
        y, spare = box.y, (box.height - sum(heights)) / max(1, len(heights))
        for line, height in zip(self.lines, heights, strict=True):
            yield line, Box(box.x, y + spare / 2, box.width, height)
            y += height + spare

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        size, em = _size(style), _size(style) * PT
        for line, place in self.places(box, style):
            titles, notes = _wrapped(line, box.width, style)
            accent, x = style.in_accent(line.accent).accent, box.x + em * 1.3
            y = place.y + em * 1.1
            yield Circle(box.x + em * 0.32, y - em * 0.35, em * 0.32, None, accent)
            for index, title in enumerate(titles):
                y += line_height(size) * bool(index)
                yield Text(x, y, title, style.heading, size, style.ink)
            yield Text(box.right, y, str(line.page), style.heading, size, accent, "right")
            # Drawn from the right, so that the dots of all the lines stand in columns.
            start = x + style.heading.width("".join(titles[-1:]), size) + em / 2
            dots = Stroke(style.cell.colour, max(1, style.cell.width), (0, _DOT_PITCH), rounded=True)
            yield Line(box.right - em * 2.4, y - 0.2, min(start, box.right - em * 2.4), y - 0.2, dots)
            for note in notes:
                y += line_height(style.small) + 0.2
                yield Text(x, y, note, style.regular, style.small, style.muted)

    def _heights(self, width: float, style: Style) -> list[float]:
        return [
            len(titles) * line_height(_size(style)) + len(notes) * (line_height(style.small) + 0.2) + 1
            for titles, notes in (_wrapped(line, width, style) for line in self.lines)
        ]


def _size(style: Style) -> float:
    return max(style.subhead, 12)


def _wrapped(line: ContentsLine, width: float, style: Style) -> tuple[list[str], list[str]]:
    room = width - _size(style) * PT * 4
    return (
        wrap(line.title, style.heading, _size(style), room),
        wrap(line.note, style.regular, style.small, room),
    )
