"""Breaks a run of rows into columns: as few as will do, and then evenly."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeAlias

from sheetgen.render.marks import Box, Group, Mark
from sheetgen.render.text.paragraph import Paragraph

FREE, AVOID, NEVER = range(3)
"""How firmly a row holds on to the next."""

_MID_SECTION = 0.09  # what a break inside a section costs, against the square of a column's empty share
_MOST_STRETCH = 1.6  # the share by which the spaces between rows may grow to fill a column


class ColumnRow(NamedTuple):
    """A line of text, a panel or a diagram."""

    height: float
    paint: Callable[[], Iterable[Mark]]
    """A function that draws it from (0, 0). Only the size that is chosen in the end is ever drawn."""
    above: float = 0
    """The space over it, except at the top of a column."""
    keep: int = FREE
    opens: bool = False
    """Whether it starts a section."""

    def with_mark(self, mark: Mark) -> "ColumnRow":
        return self._replace(paint=lambda: [mark, *self.paint()])


Column: TypeAlias = list[ColumnRow]


class ColumnHeights(NamedTuple):
    """The height of the columns on a card's first face, which has the larger heading, and on later ones."""

    first: float
    later: float
    across: int
    """The number of columns on each face."""

    def of(self, column: int) -> float:
        return self.first if column < self.across else self.later


def side_by_side(width: float, narrowest: float, gutter: float, most: float = math.inf) -> tuple[int, float]:
    """Return how many columns fit across `width`, and how wide each then is."""
    count = max(1, int(min(most, (width + gutter) / (narrowest + gutter))))
    return count, (width - gutter * (count - 1)) / count


def rows_of(text: Paragraph, width: float, indent: float = 0) -> list[ColumnRow]:
    """Return a row for each line, held together so that no column starts or ends with a lone line."""
    block, box = text.wrapped(width - indent), Box(indent, 0, width - indent, 0)
    step, free = block.step, {len(block.lines) - 1, *range(2, len(block.lines) - 3)}
    return [
        ColumnRow(step, partial(line.from_top, box), keep=FREE if at in free else AVOID)
        for at, line in enumerate(block.line_by_line())
    ]


def height_of(rows: Sequence[ColumnRow]) -> float:
    return sum(row.above + row.height for row in rows) - rows[0].above if rows else 0


def fill(rows: Sequence[ColumnRow], heights: ColumnHeights) -> list[Column] | None:
    """Return columns that are each as full as they can be, or None if a row fits in no column."""
    columns: list[Column] = [[]]
    used = 0.0
    for chunk in _chunks(rows, heights):
        height = height_of(chunk)
        if columns[-1] and used + chunk[0].above + height > heights.of(len(columns) - 1):
            columns.append([])
        if not columns[-1] and height > heights.of(len(columns) - 1):
            return None
        used = used + chunk[0].above + height if columns[-1] else height
        columns[-1] += chunk
    return columns


def shortest(rows: Sequence[ColumnRow], count: int) -> list[Column]:
    """Return at most `count` columns, the tallest of which is as short as it can be."""
    if count >= len(rows):
        return [[row] for row in rows]
    limit = max(*(row.height for row in rows), height_of(rows) / count) + 1e-6
    while not (columns := fill(rows, ColumnHeights(limit, limit, count))) or len(columns) > count:
        limit *= 1.01
    return columns


def balance(rows: Sequence[ColumnRow], heights: ColumnHeights, count: int) -> list[Column] | None:
    """Return exactly `count` columns, about equally full, and broken between sections if that is cheap."""
    chunks = list(_chunks(rows, heights))
    tops = list(accumulate((chunk[0].above + height_of(chunk) for chunk in chunks), initial=0.0))
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0, (0,))}  # by the chunks used: cost and breaks
    for index in range(count):
        reached: dict[int, tuple[float, tuple[int, ...]]] = {}
        for start, (cost, breaks) in best.items():
            for end in range(start + 1, len(chunks) + 1):
                empty = 1 - (tops[end] - tops[start] - chunks[start][0].above) / heights.of(index)
                if empty < -1e-9:
                    break
                total = cost + empty**2 + _MID_SECTION * (start > 0 and not chunks[start][0].opens)
                if total < reached.get(end, (math.inf,))[0]:
                    reached[end] = total, (*breaks, end)
        best = reached
    if len(chunks) not in best:
        return None
    breaks = best[len(chunks)][1]
    return [[row for chunk in chunks[start:end] for row in chunk] for start, end in pairwise(breaks)]


def paint_column(rows: Sequence[ColumnRow], box: Box) -> Iterator[Mark]:
    """Yield the rows from the top of the box, with some of the spare room shared out between them."""
    spaces = sum(row.above for row in rows[1:])
    stretch = 1 + (min(_MOST_STRETCH, 0.85 * (box.height - height_of(rows)) / spaces) if spaces else 0)
    y = box.y
    for index, row in enumerate(rows):
        y += row.above * stretch * (index > 0)
        yield Group(list(row.paint()), box.x, y)
        y += row.height


def _chunks(rows: Sequence[ColumnRow], heights: ColumnHeights) -> Iterator[list[ColumnRow]]:
    """Yield the runs of rows that stay together. One that would leave half a column empty is loosened."""
    for index, run in enumerate(_runs(rows, AVOID)):
        room = heights.of(0) if index == 0 else heights.later * 0.6
        yield from [run] if height_of(run) <= room else _runs(run, NEVER)


def _runs(rows: Sequence[ColumnRow], firmness: int) -> Iterator[list[ColumnRow]]:
    run: list[ColumnRow] = []
    for row in rows:
        run.append(row)
        if row.keep < firmness:
            yield run
            run = []
    if run:
        yield run
