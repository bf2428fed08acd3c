"""A position as the techniques read it, and the steps that they find in it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from sheetgen.generators.sudoku.geometry import Geometry, bits


class Step(NamedTuple):
    """One deduction. It places a candidate or removes some."""

    why: str
    """The id of the reason in `wording.REASONS`."""
    cells: Sequence[int]
    digits: Sequence[int]
    units: Sequence[int] = ()
    facts: Sequence[int] = ()
    """The fields whose candidates the reason relies on."""
    placed: int | None = None
    removed: Sequence[int] = ()
    chain: Sequence[int] = ()
    """Candidates that are false and true by turns, starting with a false one."""
    technique: str = ""
    nudge: str = ""
    rating: int = 0
    """In tenths. A technique gives only what a step adds to its base rating, and the ladder adds the base."""

    def play(self, geometry: Geometry, state: int) -> int:
        if self.placed is not None:
            return state & geometry.place[self.placed]
        for candidate in self.removed:
            state &= ~geometry.copies[candidate]
        return state


@lru_cache(maxsize=4096)
def _unpack(block: int, size: int) -> tuple[int, ...]:
    """Return the candidates of `size` fields. Few change from one step to the next, hence the cache."""
    full = (1 << size) - 1
    return tuple([block >> shift & full for shift in range(0, size * (size + 1), size + 1)])


class Board:
    """A state, unpacked as far as the techniques ask."""

    def __init__(self, geometry: Geometry, state: int) -> None:
        self.geometry = geometry
        self.state = state
        self.size = geometry.size

    def _blocks(self, first: int, count: int) -> list[tuple[int, ...]]:
        state, size = self.state, self.size
        span = size * (size + 1)
        full = (1 << span) - 1
        return [_unpack(state >> at & full, size) for at in range(first * span, (first + count) * span, span)]

    @cached_property
    def marks(self) -> tuple[int, ...]:
        """Return each cell's pencil marks, a bit for a digit; none in a filled cell."""
        return sum(self._blocks(0, self.size), ())

    @cached_property
    def spots(self) -> list[tuple[int, ...]]:
        """Return, by unit and then digit, where the digit can go, with a bit for each place in the unit."""
        return self._blocks(self.size, len(self.geometry.units))

    @cached_property
    def empty_counts(self) -> list[int]:
        return [self.size - places.count(0) for places in self.spots]

    @cached_property
    def holders(self) -> list[int]:
        """Return the cells that can take each digit, a bit for a cell."""
        rows = self.geometry.rows
        return [
            sum(spots << row * self.size for row, spots in enumerate(by_row))
            for by_row in zip(*self.spots[rows.start : rows.stop], strict=True)
        ]

    @cached_property
    def pairs(self) -> int:
        """Return the cells with two marks, a bit for a cell."""
        return sum(1 << cell for cell, marks in enumerate(self.marks) if marks.bit_count() == 2)

    def cells_at(self, unit: int, spots: int) -> list[int]:
        cells = self.geometry.units[unit]
        return [cells[spot] for spot in bits(spots)]

    def candidates(self, cells: Iterable[int], digits: int) -> list[int]:
        """Return those of the digits (a mask) that these cells still hold."""
        marks = self.marks
        return [cell * self.size + digit for cell in cells for digit in bits(marks[cell] & digits)]

    def seeing(self, cells: Iterable[int], digit: int) -> list[int]:
        """Return the candidates for a digit in the cells that share a unit with every one of `cells`."""
        targets = self.holders[digit]
        for cell in cells:
            targets &= self.geometry.peers[cell]
        return [cell * self.size + digit for cell in bits(targets)]


Steps = Iterator[Step]
