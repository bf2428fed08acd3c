"""Counts the solutions of a user's puzzle by search, since the grader's techniques may not finish it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from sheetgen.base import limits
from sheetgen.generators.killer import techniques
from sheetgen.generators.killer.position import AREA, SIZE, Cage, Position
from sheetgen.generators.killer.sums import DIGITS, fit_different
from sheetgen.generators.sudoku.geometry import Grid, bits
from sheetgen.generators.sudoku.solver import OutOfTries


@lru_cache(maxsize=1024)  # A job proves a puzzle when it is planned, and again when it is made.
def solutions(cages: tuple[Cage, ...]) -> tuple[Grid, ...]:
    """Return up to two solutions. Raise OutOfTries past the limit on work."""
    return tuple(islice(_CageSearch(cages).ways(Position(cages)), 2))


class _CageSearch:
    """Guesses where there are few marks and many earlier clashes, so that a dead end shows early."""

    def __init__(self, cages: Sequence[Cage]) -> None:
        self._sums = [*cages, *techniques.hidden_cages(cages)]
        self._clashes = [1] * AREA
        self._rounds = limits.KILLER_PROOF_ROUNDS

    def ways(self, position: Position) -> Iterator[Grid]:
        while self._narrow(position):
            if not position.empty:
                yield position.grid()
                return
            marks = position.marks()
            cell = min(bits(position.empty), key=lambda it: marks[it].bit_count() / self._clashes[it])
            guess, tried = cell * SIZE + DIGITS[marks[cell]][-1], position.copy()
            tried.write(guess)
            yield from self.ways(tried)
            position.rule_out([guess])

    def _narrow(self, position: Position) -> bool:
        """Make the deductions that are quick to find. Return whether the position still has no clash."""
        while True:
            if (rounds := self._rounds - 1) < 0:
                raise OutOfTries
            self._rounds = rounds
            position.write_singles()
            if position.is_broken():
                return False
            before, mark_of = position.state, position.marks().__getitem__
            for total, cells, _ in self._sums:
                spare, sets = fit_different(total, tuple(map(mark_of, cells)))
                if not sets:
                    for cell in cells:
                        self._clashes[cell] += 1
                    return False
                if spare:
                    position.rule_out([cells[place] * SIZE + digit for place, digit in spare])
            for technique in (techniques.cage_needs, _regions):
                if position.state == before:
                    position.rule_out([gone for found in technique(position) for gone in found.removed])
            if position.state == before:
                return True


def _regions(position: Position) -> techniques.KillerSteps:
    return techniques.region_sums(position, 1, 4)
