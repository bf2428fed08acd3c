"""Exact solving: singles found in all fields at once, and a search where they run out.

Taking 1 from every open field clears the guard of each empty one, and `x & (x - 1)` drops each field's
lowest candidate. So a few operations on the whole state find all fields with none, one or two candidates.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from sheetgen.base import limits
from sheetgen.generators.sudoku.geometry import Geometry, Grid, bits

_RESTARTS = 10


class OutOfTries(Exception):
    """A search used up the guesses that it was allowed."""


def singles(geometry: Geometry, state: int, guards: int) -> int:
    """Return the bits of the state that stand alone in their field, among the fields of `guards`."""
    unsettled = state & guards
    ones = unsettled >> geometry.size
    alone = unsettled ^ (state & state - ones) - ones & unsettled
    return state & alone - (alone >> geometry.size)


def settle(geometry: Geometry, state: int, guards: int, wanted: int = 0) -> int:
    """Play the singles of the fields of `guards` until none is left, in a state that has a solution.

    With `wanted`, the bits of some true candidates, stop and return 0 once all those are found.
    """
    size, place_at = geometry.size, geometry.place_at
    while True:
        # `singles`, written out: this loop is where generating spends its time.
        unsettled = state & guards
        ones = unsettled >> size
        alone = unsettled ^ (state & state - ones) - ones & unsettled
        if not alone:
            return state
        found = state & alone - (alone >> size)
        while first := found & wanted:
            mask = place_at[first.bit_length()]
            wanted &= mask
            if not wanted:
                return 0
            state &= mask
            found &= mask
        while found:
            mask = place_at[found.bit_length()]
            state &= mask
            found &= mask


def search(
    geometry: Geometry, state: int, tries: int, random: Random | None = None, prefer: int = 0
) -> Iterator[list[int]]:
    """Yield each way to finish a state, as the candidates placed. Raise OutOfTries after `tries` guesses.

    Guesses are drawn from `random` if it is given, and favour the bits of `prefer`.
    """
    size, place, candidate_at = geometry.size, geometry.place, geometry.candidate_at
    guards = geometry.guards
    placed: list[int] = []
    untried: list[tuple[int, int]] = []
    while True:
        unsettled = state & guards
        ones = unsettled >> size
        less = state - ones
        if not state or less & guards != unsettled:
            if not state:
                yield placed.copy()
            if not untried:
                return
            state, depth = untried.pop()
            del placed[depth:]
            continue
        rest = state & less
        less = rest - ones
        if alone := unsettled ^ less & unsettled:
            found = state & alone - (alone >> size)
            while found:
                candidate = candidate_at[found.bit_length()]
                placed.append(candidate)
                mask = place[candidate]
                state &= mask
                found &= mask
            continue

        if (tries := tries - 1) < 0:
            raise OutOfTries
        while not alone:
            rest &= less
            less = rest - ones
            alone = unsettled ^ less & unsettled
        candidate = _guess(geometry, state, alone, random, prefer)
        untried.append((state ^ geometry.copies[candidate], len(placed)))
        placed.append(candidate)
        state &= place[candidate]


def _guess(geometry: Geometry, state: int, fewest: int, random: Random | None, prefer: int) -> int:
    """Return a candidate from a field whose guard is in `fewest`, and from a cell's field if there is one."""
    start = (fewest & geometry.cell_guards or fewest).bit_length() - geometry.width
    choices = state >> start & (1 << geometry.size) - 1
    choices = choices & prefer >> start or choices
    bit = random.choice(list(bits(choices))) + 1 if random else choices.bit_length()
    return geometry.candidate_at[start + bit]


def filled(geometry: Geometry, grid: Grid, placed: list[int]) -> Grid:
    """Return the grid with these candidates written in."""
    values = list(grid)
    for candidate in placed:
        values[candidate // geometry.size] = candidate % geometry.size + 1
    return tuple(values)


def clash(geometry: Geometry, grid: Grid) -> tuple[int, int, int] | None:
    """Return a unit and two of its cells that hold the same digit, if there are any."""
    for unit in (*geometry.lines, *geometry.boxes):
        seen: dict[int, int] = {}
        for cell in geometry.units[unit]:
            if grid[cell] and seen.setdefault(grid[cell], cell) != cell:
                return unit, seen[grid[cell]], cell
    return None


def solutions(geometry: Geometry, grid: Grid, limit: int = 2) -> list[Grid]:
    """Return up to `limit` solutions of a puzzle. Raise OutOfTries past the limit on guesses."""
    if clash(geometry, grid):
        return []
    state = geometry.state(grid)

    def attempt(tries: int, random: Random | None) -> list[Grid]:
        return [filled(geometry, grid, way) for way in islice(search(geometry, state, tries, random), limit)]

    # On a sparse grid one bad early guess can cost hours, where a fresh start ends in a moment.
    for restart in range(_RESTARTS):
        with suppress(OutOfTries):
            return attempt(limits.PROOF_GUESSES // 100, Random(restart) if restart else None)
    return attempt(limits.PROOF_GUESSES - limits.PROOF_GUESSES // 100 * _RESTARTS, None)


def random_solution(geometry: Geometry, random: Random) -> Grid | None:
    """Return a full grid, or None if this attempt lost its way, since starting afresh is then quicker."""
    try:
        way = next(search(geometry, geometry.empty, 3 * geometry.area, random), None)
    except OutOfTries:
        return None
    return filled(geometry, [0] * geometry.area, way) if way else None
