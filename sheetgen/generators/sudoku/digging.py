"""From a full grid to a puzzle of one level, by taking givens away."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate
from operator import and_
from random import Random
from typing import NamedTuple

from sheetgen.generators.sudoku.geometry import Geometry, Grid
from sheetgen.generators.sudoku.grader import Grade, grade, singles_within
from sheetgen.generators.sudoku.levels import Level
from sheetgen.generators.sudoku.solver import OutOfTries, search, settle
from sheetgen.generators.sudoku.techniques import NAKED_SINGLE

SYMMETRIES: dict[str, Callable[[int, int, int], tuple[int, int]]] = {
    "rotational": lambda row, column, last: (last - row, last - column),
    "mirror": lambda row, column, last: (row, last - column),
    "diagonal": lambda row, column, last: (column, row),
    "none": lambda row, column, last: (row, column),
}
"""The partner of a cell, which is given or empty along with it."""

_PROOF_TRIES = 20  # a puzzle whose proof takes more guesses is rarely within the ladder


class Clue(NamedTuple):
    """The givens that the symmetry ties together."""

    cells: tuple[int, ...]
    mask: int
    """Places them."""
    copies: tuple[int, ...]
    """The bits of each."""


@lru_cache
def _orbits(size: int, symmetry: str) -> list[tuple[int, ...]]:
    partners = (SYMMETRIES[symmetry](*divmod(cell, size), size - 1) for cell in range(size * size))
    pairs = enumerate(row * size + column for row, column in partners)
    return [(cell, partner) if cell < partner else (cell,) for cell, partner in pairs if cell <= partner]


def clues_of(geometry: Geometry, solution: Grid, symmetry: str) -> list[Clue]:
    clues = []
    for cells in _orbits(geometry.size, symmetry):
        candidates = [cell * geometry.size + solution[cell] - 1 for cell in cells]
        mask = geometry.place[candidates[0]] & geometry.place[candidates[-1]]
        clues.append(Clue(cells, mask, tuple([geometry.copies[candidate] for candidate in candidates])))
    return clues


def _with_later(geometry: Geometry, clues: list[Clue]) -> Iterator[tuple[Clue, int]]:
    """Each clue, with the state that all the clues after it leave."""
    states = list(accumulate([clue.mask for clue in clues[:0:-1]], and_, initial=geometry.empty))
    return zip(clues, reversed(states), strict=True)


def _thin(geometry: Geometry, clues: list[Clue], level: Level) -> list[Clue]:
    """Drop, in turn, each clue that the level's singles can find again from the others."""
    guards = singles_within(geometry, level.highest)
    spare = geometry.area - level.fewest_givens(geometry.area)
    kept, earlier = [], geometry.empty
    for clue, later in _with_later(geometry, clues):
        cells, mask, copies = clue
        if len(cells) <= spare and not settle(geometry, earlier & later, guards, copies[0] | copies[-1]):
            spare -= len(cells)
        else:
            kept.append(clue)
            earlier &= mask
    return kept


def _forced(geometry: Geometry, state: int, clue: Clue) -> bool:
    """Whether a short search proves that no solution of the state differs from the clue."""
    try:
        return all(next(search(geometry, state & ~bits, _PROOF_TRIES), None) is None for bits in clue.copies)
    except OutOfTries:
        return False


def _harden(geometry: Geometry, clues: list[Clue], level: Level) -> tuple[list[Clue], Grade] | None:
    """Drop clues that singles cannot replace, never passing the level, until the level is reached."""
    kept, earlier = [], geometry.empty
    for index, (clue, later) in enumerate(_with_later(geometry, clues)):
        state = earlier & later
        stuck = settle(geometry, state, geometry.guards)
        if _forced(geometry, stuck, clue) and (found := grade(geometry, state, level.highest)):
            if found.rating >= level.lowest:
                return kept + clues[index + 1 :], found
        else:
            kept.append(clue)
            earlier &= clue.mask
    return None


def dig(
    geometry: Geometry, clues: list[Clue], level: Level, random: Random
) -> tuple[list[int], Grade] | None:
    """One attempt at a puzzle of the level: the cells to give, and its grade."""
    clues = _thin(geometry, sorted(clues, key=lambda _: random.random()), level)
    if level.lowest > NAKED_SINGLE:
        if not (hardened := _harden(geometry, clues, level)):
            return None
        clues, found = hardened
    else:
        state = geometry.empty
        for clue in clues:
            state &= clue.mask
        if not settle(geometry, state, singles_within(geometry, level.lowest - 1)):
            return None
        graded = grade(geometry, state)
        if not graded or graded.rating < level.lowest:
            return None
        found = graded
    return [cell for clue in clues for cell in clue.cells], found
