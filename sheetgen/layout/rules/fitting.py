"""Chooses the type size, the columns and the number of faces for a card, and draws them."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from sheetgen.layout.rules.diagrams import Diagram
from sheetgen.layout.rules.face import CardFace
from sheetgen.layout.rules.rows import CardSetter
from sheetgen.render.marks import PT, Box, Mark
from sheetgen.render.text.columns import Column, ColumnHeights, balance, fill, height_of, paint_column

COMFORTABLE_SIZE = 9
_LARGE_PRINT_SIZE = 18
_LONGEST_LINE = 40  # ems
_LONGEST_ENTRY = 25  # ems, in an index
_NARROWEST = 7.5  # ems
_TIDIER = 0.88  # type may shrink to this share if every column then starts with a heading
_FEW_COLUMNS = 4  # with more, that is past hoping for
_FAIRLY_FULL = 0.6
_MOST_BALANCED = 40  # columns; the work grows with their square
_SCALES = (0.75, 0.9, 1, 1.15, 1.3, 1.5, 1.75, 2, 2.3, 2.7)  # of the diagrams, against the type


@dataclass(frozen=True)
class FittedCard:
    """A card at one size of type and one scale of diagrams."""

    face: CardFace
    diagrams: Sequence[Diagram]
    size: float
    scale: float = 1

    @cached_property
    def count(self) -> float:
        """The number of faces that the card takes, which is infinite if it cannot be set."""
        if self._width < self.size * PT * _NARROWEST or self._heights.first < 0:
            return math.inf
        return math.ceil(len(self._filled) / self._heights.across) if self._filled else math.inf

    @cached_property
    def left_out(self) -> list[Diagram]:
        """The diagrams that are too big for a column."""
        return [diagram for diagram in self.diagrams if not self._setter.drawing(diagram, self._width)]

    @property
    def columns(self) -> int:
        return int(self.count) * self._heights.across

    @property
    def is_tidy(self) -> bool:
        """Whether every column is fairly full, and all but the first start with a heading."""
        return all(
            (index == 0 or rows[0].opens) and height_of(rows) >= self._heights.of(index) * _FAIRLY_FULL
            for index, rows in enumerate(self._columns)
        )

    def faces(self) -> list[list[Mark]]:
        """Return each face's marks, from its top left."""
        count, across = int(self.count), self._heights.across
        faces = [list(self.face.marks(number, count)) for number in range(1, count + 1)]
        for index, rows in enumerate(self._columns):
            body = self.face.body(index // across + 1)
            x = body.x + index % across * (self._width + self._gutter)
            faces[index // across] += paint_column(rows, Box(x, body.y, self._width, body.height))
        return faces

    @property
    def _gutter(self) -> float:
        return self.size * PT * 1.6

    @cached_property
    def _heights(self) -> ColumnHeights:
        first, later = self.face.body(1), self.face.body(2)
        items = (item for section in self.face.card.sections for item in section.items)
        is_index = any(item.aside and not item.note for item in items)
        longest = self.size * PT * (_LONGEST_ENTRY if is_index else _LONGEST_LINE)
        return ColumnHeights(first.height, later.height, max(1, math.ceil(first.width / longest)))

    @cached_property
    def _width(self) -> float:
        return (self.face.body(1).width + self._gutter) / self._heights.across - self._gutter

    @cached_property
    def _setter(self) -> CardSetter:
        face, size, least = self.face, self.size, self.face.least
        small = max(least, round(size * 0.88, 1))
        style = face.style._replace(body=size, subhead=size * 1.08, label=small, small=small, least=least)
        return CardSetter(style, self._width, self._heights.later, self.scale, face.dress == "bare")

    @cached_property
    def _rows(self) -> Column:
        return self._setter.rows(self.face.card, self.diagrams)

    @cached_property
    def _filled(self) -> list[Column] | None:
        return fill(self._rows, self._heights)

    @cached_property
    def _columns(self) -> list[Column]:
        count = self.columns
        even = balance(self._rows, self._heights, count) if 1 < count <= _MOST_BALANCED else None
        return even or self._filled or []


def smallest(face: CardFace, diagrams: Sequence[Diagram], size: float | None = None) -> FittedCard:
    """Return the card in its smallest type, at which it takes the fewest faces."""
    size = size or (_LARGE_PRINT_SIZE if face.style.large_print else face.least)
    return FittedCard(face, diagrams, size, _SCALES[0])


def grown(least: FittedCard, count: float | None = None) -> FittedCard:
    """Return the card with the largest type, and then diagrams, that take at most `count` faces."""
    face, diagrams, most_faces = least.face, least.diagrams, count or least.count
    # The type may grow further where no diagram can take up the room, or there is more than one face to fill.
    growth = 0.044 if diagrams and most_faces == 1 else 0.058
    most = min(24, 6.4 + face.span * growth) + (4 if face.style.large_print else 0)
    sizes = [least.size + step / 4 for step in range(max(0, int((most - least.size) * 4)) + 1)]

    def fits(setting: FittedCard) -> bool:
        return setting.count <= most_faces and len(setting.left_out) <= len(least.left_out)

    best = _largest(sizes, lambda size: FittedCard(face, diagrams, size), fits) or least
    if 1 < best.columns <= _FEW_COLUMNS and not best.is_tidy:
        floor = max(COMFORTABLE_SIZE, best.size * _TIDIER)
        smaller = (FittedCard(face, diagrams, size) for size in sizes[::-2] if floor <= size < best.size)
        best = next((one for one in smaller if one.count == best.count and fits(one) and one.is_tidy), best)
    scales = [scale for scale in _SCALES if scale > best.scale and diagrams]

    def as_tidy(setting: FittedCard) -> bool:
        return fits(setting) and setting.is_tidy >= best.is_tidy

    return _largest(scales, lambda scale: FittedCard(face, diagrams, best.size, scale), as_tidy) or best


def _largest(
    values: Sequence[float], setting: Callable[[float], FittedCard], fits: Callable[[FittedCard], bool]
) -> FittedCard | None:
    """Return the card at the largest value that fits. Bisection may miss one that happens to break well."""
    made = cache(setting)
    fitting = bisect_left(values, True, key=lambda value: not fits(made(value)))
    return made(values[fitting - 1]) if fitting else None
