"""Naked sets, hidden sets and fish: three views of N things that have only N places between them.

The rest of a unit forms the opposite kind of set, with the same removals. So a set of more than half a
unit's open places is never sought: the ladder has met its smaller twin already.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from sheetgen.generators.sudoku.board import Board, Step, Steps
from sheetgen.generators.sudoku.geometry import bits, union


@lru_cache(maxsize=8192)
def tight_sets(masks: tuple[int, ...], degree: int) -> tuple[tuple[int, int], ...]:
    """Return each choice of `degree` masks that have just `degree` bits in all, with those bits."""
    small = [mask for mask in masks if 1 < mask.bit_count() <= degree]
    found = []
    for chosen in combinations(small, degree):
        covered = 0
        for mask in chosen:
            covered |= mask
        if covered.bit_count() == degree:
            found.append((sum(1 << index for index, mask in enumerate(masks) if mask in chosen), covered))
    return tuple(found)


def naked(board: Board, degree: int) -> Steps:
    marks = board.marks
    for unit, empty in enumerate(board.empty_counts):
        if empty < 2 * degree:
            continue
        for spots, digits in tight_sets(board.geometry.pickers[unit](marks), degree):
            if outside := union(board.spots[unit][digit] for digit in bits(digits)) & ~spots:
                cells = board.cells_at(unit, spots)
                removed = board.candidates(board.cells_at(unit, outside), digits)
                yield Step("naked-set", cells, [*bits(digits)], [unit], cells, None, removed)


def _hidden_sets(board: Board, degree: int, fewest_empty: int) -> Iterator[tuple[int, int, int]]:
    """Yield each hidden set's unit, digits and spots, in the units that have so many empty cells."""
    for unit, empty in enumerate(board.empty_counts):
        if empty >= fewest_empty:
            for digits, spots in tight_sets(board.spots[unit], degree):
                yield unit, digits, spots


def hidden(board: Board, degree: int) -> Steps:
    for unit, digits, spots in _hidden_sets(board, degree, 2 * degree + 1):
        cells = board.cells_at(unit, spots)
        if removed := board.candidates(cells, ~digits):
            facts = [board.geometry.field(unit, digit) for digit in bits(digits)]
            yield Step("hidden-set", cells, [*bits(digits)], [unit], facts, None, removed)


def direct_hidden(board: Board, degree: int) -> Steps:
    """Yield a hidden set that leaves a hidden single of another digit in the same unit."""
    for unit, digits, spots in _hidden_sets(board, degree, degree + 1):
        for other, places in enumerate(board.spots[unit]):
            if places & spots and (places & ~spots).bit_count() == 1:
                placed = board.cells_at(unit, places & ~spots)[0] * board.size + other
                facts = [board.geometry.field(unit, digit) for digit in (*bits(digits), other)]
                cells = board.cells_at(unit, spots)
                yield Step("hidden-direct", cells, [*bits(digits)], [unit], facts, placed)


def fish(board: Board, degree: int) -> Steps:
    geometry, spots = board.geometry, board.spots
    rows, columns = geometry.rows, geometry.columns
    for bases, covers, why in ((columns, rows, "fish-rows"), (rows, columns, "fish-columns")):
        for digit, places in enumerate(zip(*spots[bases.start : bases.stop], strict=True)):
            if board.size - places.count(0) < 2 * degree:
                continue
            for chosen, crossed in tight_sets(places, degree):
                removed = [
                    cell * board.size + digit
                    for line in bits(crossed)
                    for cell in board.cells_at(covers[line], spots[covers[line]][digit] & ~chosen)
                ]
                if removed:
                    units = [bases[line] for line in bits(chosen)]
                    cells = [cell for unit in units for cell in board.cells_at(unit, spots[unit][digit])]
                    facts = [geometry.field(unit, digit) for unit in units]
                    yield Step(why, cells, [digit], units, facts, None, removed)
