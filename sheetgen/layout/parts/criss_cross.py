"""A crossword's squares, with paper left bare between its words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from sheetgen.layout.parts.base import Part
from sheetgen.layout.parts.grid.keys import GridArea
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, Align, Box, Mark, Rect
from sheetgen.render.text.paragraph import centred_on, on_baseline, size_to_fit
from sheetgen.schema.fields import Count, Side

_LETTER_HEIGHT = 0.56  # This is a letter's type size, as a share of its square.
_NUMBER_HEIGHT = 0.27
_INSET = 0.45  # These millimetres part a number or a letter from a line, and from each other.


@dataclass(frozen=True)
class WordPlace:
    row: Count
    col: Count
    length: Side
    across: bool = True
    number: Count = 0


@dataclass(frozen=True)
class GivenLetter:
    row: Count
    col: Count
    letter: str


@dataclass(frozen=True)
class CrissCross(Part):
    """A solved grid leaves out its numbers where they would crowd its letters."""

    rows: Side
    cols: Side
    words: Sequence[WordPlace]
    given: Sequence[GivenLetter] = ()
    solved: Sequence[Sequence[str | None]] = ()
    leftwards: bool = False

    def __post_init__(self) -> None:
        if self.solved and [len(row) for row in self.solved] != [self.cols] * self.rows:
            raise ValueError(f"solved must have {self.rows} rows of {self.cols}")
        if any(row >= self.rows or col >= self.cols for row, col in self._squares):
            raise ValueError("a word lies outside the grid; rows and columns count from 0")
        if any((given.row, given.col) not in self._squares for given in self.given):
            raise ValueError("a given letter lies in no word")

    def least_cell(self, style: Style) -> float:
        if self.solved or not any(self._squares.values()):
            return style.least * PT * 1.2
        if any(self._squares[given.row, given.col] for given in self.given):
            return _room_for_both(style)
        return style.regular.width("00", style.least) + 2 * _INSET

    def width(self, cell: float, style: Style) -> float:
        return self.cols * cell + style.pen.width * PT

    def height(self, cell: float, width: float, style: Style) -> float:
        return self.rows * cell + style.pen.width * PT

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        # The box is made for the largest grid of the run; a smaller one grows a little towards it.
        room = box.inset(style.pen.width * PT / 2)
        cell = max(cell, min(room.width / self.cols, room.height / self.rows, cell * 1.3))
        board = GridArea(box.centred(self.cols * cell, self.rows * cell), self.rows, self.cols)
        given = {(it.row, it.col): it.letter for it in self.given}
        has_numbers = not self.solved or cell >= _room_for_both(style) * 1.15
        for (row, col), number in self._squares.items():
            square = board.cell(row, self.cols - 1 - col if self.leftwards else col)
            yield Rect(square, style.pen, style.tint if (row, col) in given else None)
            top = square.y
            if number and has_numbers:
                size = max(style.least, round(cell * _NUMBER_HEIGHT / PT, 1))
                inset = max(_INSET, min(cell * 0.07, cell - _room_for_both(style)))
                top += inset + style.regular.cap_height(size)
                yield self._number(number, square.inset(inset), top, size, style)
            if letter := given.get((row, col)) or (self.solved[row][col] if self.solved else None):
                yield _letter(letter, square, top, (row, col) in given, style)

    @cached_property
    def _squares(self) -> dict[tuple[int, int], int]:
        """The number in each square, which is 0 for most."""
        squares = {
            (word.row, word.col + step) if word.across else (word.row + step, word.col): 0
            for word in self.words
            for step in range(word.length)
        }
        return squares | {(word.row, word.col): word.number for word in self.words if word.number}

    def _number(self, number: int, square: Box, baseline: float, size: float, style: Style) -> Mark:
        align: Align = "right" if self.leftwards else "left"
        return on_baseline(square.anchor(align), baseline, str(number), style.regular, size, style.ink, align)


def _room_for_both(style: Style) -> float:
    """Return the side of a square that holds a number above a letter."""
    return 2 * style.bold.cap_height(style.least) + 3 * _INSET


def _letter(letter: str, square: Box, top: float, is_given: bool, style: Style) -> Mark:
    """Return a letter in the middle of its square, or as near as it can be while it stays below `top`."""
    font, colour = (style.bold, style.ink) if is_given else (style.regular, style.accent)
    most = min(square.height * _LETTER_HEIGHT / PT, (square.bottom - top - 2 * _INSET) / font.cap_height(1))
    size = size_to_fit(letter, font, square.width * 0.9, max(style.least, round(most, 1)), style.least)
    x, y = square.centre
    return centred_on(x, max(y, top + _INSET + font.cap_height(size) / 2), letter, font, size, colour)
