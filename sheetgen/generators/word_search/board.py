"""Finds room for words on a square board.

A square is a number: its row times the stride, plus its column. The stride is one more than the side,
so a spare column stops a word from running over the edge. A set of squares is an integer with those
bits set, which lets a few shifts test every starting square at once.
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

COMPASS = {
    "e": (0, 1),
    "s": (1, 0),
    "se": (1, 1),
    "ne": (-1, 1),
    "w": (0, -1),
    "n": (-1, 0),
    "nw": (-1, -1),
    "sw": (1, -1),
}


class WordBoard:
    """The words placed so far. Words may cross, but two on one line never share a square."""

    def __init__(self, size: int) -> None:
        self.size, self.stride = size, size + 1
        self.places: dict[str, range] = {}
        """Each word's squares, from its first letter to its last."""
        self._empty = sum(((1 << size) - 1) << row * self.stride for row in range(size))
        self._holding: dict[str, int] = defaultdict(int)
        self._used_along: dict[int, int] = defaultdict(int)

    def step(self, direction: str) -> int:
        down, across = COMPASS[direction]
        return down * self.stride + across

    def place(self, word: str, directions: Sequence[str], random: Random, cross: bool, high: bool) -> bool:
        """Put the word in the first direction that has room, and say whether any had.

        With `cross` it crosses another word if it can, and with `high` it lies as high up as it can.
        """
        for step in map(self.step, directions):
            spelling = word if step > 0 else word[::-1]
            fitting, crossing = self._starts(spelling, abs(step))
            if fitting:
                starts = crossing if cross and crossing and not high else fitting
                if high:
                    starts &= ((starts & -starts) << self.stride) - 1
                first = _any_square(starts, random)
                squares = range(first, first + len(word) * abs(step), abs(step))
                self._write(word, squares if step > 0 else squares[::-1])
                return True
        return False

    def without(self, word: str) -> "WordBoard":
        board = WordBoard(self.size)
        for other, squares in self.places.items():
            if other != word:
                board._write(other, squares)
        return board

    def _starts(self, spelling: str, step: int) -> tuple[int, int]:
        """Return the squares from which the letters fit, and those of them from which they cross a word."""
        fitting, crossing, open_to_cross = -1, 0, ~self._used_along[step]
        for index, letter in enumerate(spelling):
            same = self._holding[letter] & open_to_cross
            fitting &= (same | self._empty) >> index * step
            crossing |= same >> index * step
        return fitting, fitting & crossing

    def _write(self, word: str, squares: range) -> None:
        self.places[word] = squares
        covered = 0
        for letter, square in zip(word, squares, strict=True):
            self._holding[letter] |= 1 << square
            covered |= 1 << square
        self._empty &= ~covered
        self._used_along[abs(squares.step)] |= covered


def _any_square(squares: int, random: Random) -> int:
    for _ in range(random.randrange(squares.bit_count())):
        squares &= squares - 1
    return (squares & -squares).bit_length() - 1
