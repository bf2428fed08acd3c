"""A table that stretches to its slot: score sheets, tallies and word rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, TypeVar

from sheetgen.base import limits
from sheetgen.layout.parts.base import WidePart
from sheetgen.layout.parts.shapes import die, shading
from sheetgen.layout.parts.table.columns import Need, share_width
from sheetgen.layout.parts.table.turned import turned_height, turned_name
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, WHITE, Align, Box, Colour, Line, Mark, Rect
from sheetgen.render.text.fonts import Font
from sheetgen.render.text.paragraph import TextBlock, centred_on, line_height, paragraph, size_to_fit
from sheetgen.schema.fields import Between, Count, Length

Value = TypeVar("Value")
# Widths in ems. A longer word is broken, and a longer name over a column is set on end,
# rather than crowding out the other columns.
_UNBROKEN_WORD = 9
_TIGHT_NAME, _EASY_NAME = 2, 5
_Cells = Annotated[Sequence[str | None], Between(0, limits.GRID_SIDE)]


@dataclass(frozen=True)
class TableRow:
    cells: _Cells = ()
    kind: Literal["plain", "head", "total", "number"] = "plain"
    """An empty cell of a `head` row is a box to write in. A `number` row starts with its number."""
    note: str = ""
    """Words that are printed in grey at the right of the first cell."""
    die: Annotated[int, Between(0, 6)] = 0
    shaded: Sequence[Count] = ()


@dataclass(frozen=True)
class Table(WidePart):
    rows: Annotated[Sequence[TableRow], Between(1, 3 * limits.GRID_SIDE)]
    cols: Count = 0
    """The number of columns. By default there are as many as the longest row has."""
    widths: Annotated[Sequence[Annotated[float, Between(0, 100)]], Between(1, 100)] = (1,)
    """Each column's share of the width, or 0 for what its text needs. In these lists the last repeats."""
    align: Annotated[Sequence[Align], Between(1, 100)] = ("left", "centre")
    text: Annotated[Sequence[Literal["body", "bold", "large", "note"]], Between(1, 100)] = ("body",)
    write: Length = 1.2
    """The least width of a column that takes a share, in cells."""
    row_height: Annotated[float, Between(0, 100)] = 0
    """The least height of a row to write in, in millimetres on A4, if that is more than a cell."""
    grow: Annotated[float, Between(1, 10)] = 1
    """How many times taller than a cell a row may become, to fill the slot."""

    def width(self, cell: float, style: Style) -> float:
        return sum(need.least for need in self._needs(cell, style)) + style.pen.width * PT

    def height(self, cell: float, width: float, style: Style) -> float:
        return sum(self._heights(cell, self._widths(cell, width, style), style)) + style.pen.width * PT

    def room(self, cell: float, style: Style) -> float:
        return len(self.rows) * cell * (self.grow - 1)

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        widths = self._widths(cell, box.width, style)
        heights = self._heights(cell, widths, style)
        box = box.inset(style.pen.width * PT / 2)
        # A head row has nothing to gain from height, so it takes a smaller share of what is spare.
        shares = [0.4 if row.kind == "head" else 1 for row in self.rows]
        spare, y = (box.height - sum(heights)) / sum(shares), box.y
        lefts = [box.x + sum(widths[:col]) for col in range(len(widths))]
        radius = style.radius * 0.7
        rules: list[Mark] = []
        for index, row in enumerate(self.rows):
            band = Box(box.x, y, box.width, heights[index] + spare * shares[index])
            places = [Box(left, y, width, band.height) for left, width in zip(lefts, widths, strict=True)]
            top, bottom = radius * (index == 0), radius * (index == len(self.rows) - 1)
            reversed_out = row.kind == "head" and style.bands
            tint = style.tint if row.kind == "total" else None
            if fill := style.accent if reversed_out else tint:
                yield Rect(band, None, fill, (top, top, bottom, bottom))
            on_end = self._on_end(row, widths, style)
            for col, place in enumerate(places):
                if col in row.shaded:
                    yield from shading(place, style)
                if col in on_end:
                    yield turned_name(_text(row, col), place, self._colour(row, col, style), style)
                else:
                    yield from self._cell(row, col, place, cell, style)
            if not reversed_out:
                rules += [Line(place.x, y, place.x, band.bottom, style.cell) for place in places[1:]]
            if index:
                strong = row.kind in ("total", "head") or self.rows[index - 1].kind == "head"
                rules.append(Line(box.x, y, box.right, y, style.outline if strong else style.cell))
            y = band.bottom
        yield from rules
        yield Rect(box, style.outline, None, radius)

    @cached_property
    def _count(self) -> int:
        return max(1, self.cols, *(len(row.cells) for row in self.rows))

    def _type(self, row: TableRow, col: int, cell: float, style: Style) -> tuple[Font, float, float]:
        """Return the font of a cell, its usual size and its least."""
        kind = _at(self.text, col)
        if row.kind == "head" or _is_number(row, col):
            return style.heading, style.label, style.label if col == 0 else style.small
        if kind == "large":
            by_cell = cell * (0.62 if style.large_print else 0.5) / PT
            return style.bold, max(style.body, min(by_cell, style.body * 1.9)), style.body
        if kind == "note":
            return style.regular, style.small, style.small
        return style.bold if kind == "bold" or row.kind == "total" else style.regular, style.body, style.label

    def _padding(self, style: Style) -> float:
        return min(2.6, style.gap * 0.5)

    def _beside(self, row: TableRow, col: int, style: Style) -> tuple[float, float]:
        """Return the width that a cell gives up at its left and right."""
        padding = self._padding(style)
        if col:
            return (padding if _at(self.align, col) == "left" else padding * 0.6), padding * 0.6
        note = style.regular.width(row.note, style.label) + padding if row.note else 0
        return padding + (self._die_side(style) + padding if row.die else 0), padding + note

    def _die_side(self, style: Style) -> float:
        return min(6.4, max(style.gap * 1.2, style.body * PT * 1.1))

    def _needs(self, cell: float, style: Style) -> list[Need]:
        # Fitting asks several times for each cell that it tries.
        if (cell, style) not in self._measured:
            self._measured[cell, style] = self._measure(cell, style)
        return self._measured[cell, style]

    @cached_property
    def _measured(self) -> dict[tuple[float, Style], list[Need]]:
        return {}

    def _measure(self, cell: float, style: Style) -> list[Need]:
        needs = []
        for col in range(self._count):
            share = _at(self.widths, col)
            least = wanted = self.write * cell if share else 0
            for row in self.rows:
                if text := _text(row, col):
                    font, size, smallest = self._type(row, col, cell, style)
                    beside = sum(self._beside(row, col, style)) + 0.05
                    word, em = paragraph(text, font, smallest).widest_word, smallest * PT
                    if row.kind == "head" and col:
                        # Every name asks for the same, so that players' columns stay equal.
                        names = row.cells[1:] if share else [text]
                        word = max(paragraph(name or "", font, smallest).widest_word for name in names)
                        tight = min(word, em * _TIGHT_NAME)
                        easy = word if word <= em * _EASY_NAME else tight
                    else:
                        tight, easy = min(word, em * _UNBROKEN_WORD), font.width(text, size)
                    least, wanted = max(least, tight + beside), max(wanted, easy + beside)
            needs.append(Need(least, max(least, wanted), share))
        return needs

    def _widths(self, cell: float, width: float, style: Style) -> list[float]:
        return share_width(self._needs(cell, style), width - style.pen.width * PT)

    def _block(self, row: TableRow, col: int, width: float, cell: float, style: Style) -> TextBlock:
        font, size, smallest = self._type(row, col, cell, style)
        room, text = width - sum(self._beside(row, col, style)), _text(row, col)
        size = size_to_fit(text, font, room, size, smallest)
        align = "centre" if _is_number(row, col) else _at(self.align, col)
        return paragraph(text, font, size, self._colour(row, col, style), align).wrapped(room)

    def _colour(self, row: TableRow, col: int, style: Style) -> Colour:
        if row.kind == "head" or _is_number(row, col):
            return WHITE if row.kind == "head" and style.bands else style.accent
        return style.muted if _at(self.text, col) == "note" else style.ink

    def _heights(self, cell: float, widths: Sequence[float], style: Style) -> list[float]:
        heights = []
        tall = max(cell, self.row_height * min(1.2, max(0.65, style.scale)))
        for row in self.rows:
            on_end = self._on_end(row, widths, style)
            filled = [col for col, text in enumerate(row.cells) if text]
            written_in = row.kind != "head" or len(filled) < self._count
            height = tall if written_in else min(tall, line_height(style.label) + 2)
            for col in filled:
                if col in on_end:
                    height = max(height, turned_height(_text(row, col), widths[col], style))
                else:
                    height = max(height, self._block(row, col, widths[col], cell, style).height + 0.5)
            heights.append(height)
        return heights

    def _on_end(self, row: TableRow, widths: Sequence[float], style: Style) -> list[int]:
        """Return the columns whose names are turned: all of them, if any one would have to be broken."""
        named = [col for col, text in enumerate(row.cells) if col and text] if row.kind == "head" else []
        for col in named:
            room = widths[col] - sum(self._beside(row, col, style))
            if paragraph(_text(row, col), style.heading, style.small).widest_word > room:
                return named
        return []

    def _cell(self, row: TableRow, col: int, place: Box, cell: float, style: Style) -> Iterator[Mark]:
        left, right = self._beside(row, col, style)
        if not _text(row, col):
            if row.kind == "head" and style.bands and _at(self.widths, col):
                yield Rect(place.inset(0.7, 0.9), None, WHITE, style.radius * 0.5)
            return
        room = Box(place.x + left, place.y, place.width - left - right, place.height)
        yield from self._block(row, col, place.width, cell, style).in_middle(room)
        if col == 0 and row.note:
            x = place.right - self._padding(style)
            yield centred_on(x, place.centre[1], row.note, style.regular, style.label, style.muted, "right")
        if col == 0 and row.die:
            side = self._die_side(style)
            square = Box(place.x + self._padding(style), place.centre[1] - side / 2, side, side)
            yield from die(square, row.die, style.pen, style)


def _is_number(row: TableRow, col: int) -> bool:
    return row.kind == "number" and col == 0


def _text(row: TableRow, col: int) -> str:
    return (row.cells[col] if col < len(row.cells) else None) or ""


def _at(values: Sequence[Value], col: int) -> Value:
    return values[min(col, len(values) - 1)]
