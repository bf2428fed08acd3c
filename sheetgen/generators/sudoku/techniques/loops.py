"""Unique rectangles and loops: cells that could swap two digits, were those all that they held."""

from collections.abc import Iterator
from itertools import combinations

from sheetgen.generators.sudoku.board import Board, Step, Steps
from sheetgen.generators.sudoku.geometry import bits, union
from sheetgen.generators.sudoku.techniques.uniqueness import naked_sets, other_cells, shared_units

_LENGTH_COST = {4: 0, 6: 1, 8: 2}
_LONG_COST = 5
_LARGEST_SET = 7


def _loops(board: Board, start: int, usable: int) -> Iterator[list[int]]:
    """Yield the loops through a two-mark cell. Each unit that a loop enters holds one cell of either side."""
    geometry, marks, pair = board.geometry, board.marks, board.marks[start]
    units_of, unit_masks, peers = geometry.units_of, geometry.unit_masks, geometry.peers

    def extend(
        loop: list[int], sides: tuple[int, int], free: tuple[int, int], spare: int
    ) -> Iterator[list[int]]:
        for cell in loop:
            side = sides[0] >> cell & 1  # the side that its partners are on
            for unit in units_of[cell]:
                if unit_masks[unit] & sides[side]:
                    continue
                for partner in bits(unit_masks[unit] & free[side]):
                    longer, bit = [*loop, partner], 1 << partner
                    extras = spare | marks[partner] ^ pair
                    if extras & extras - 1 and sum(marks[member] != pair for member in longer) > 2:
                        continue
                    same, opposite = free[side] & ~(peers[partner] | bit), free[1 - side] & ~bit
                    if side:
                        yield from extend(longer, (sides[0], sides[1] | bit), (opposite, same), extras)
                    else:
                        yield from extend(longer, (sides[0] | bit, sides[1]), (same, opposite), extras)
                return
        yield loop

    return extend([start], (1 << start, 0), (usable & ~peers[start], usable), 0)


def _with_sets(board: Board, base: Step, roof: list[int], spare: int) -> Steps:
    """Yield the steps in which the two cells with spare marks act as one member of a naked or hidden set."""
    marks, pair = board.marks, union(1 << digit for digit in base.digits)
    others = other_cells(board, unit := base.units[0], roof)
    empty = len(others) + 2
    places = board.spots[unit]
    outside = [digit for digit, spots in enumerate(places) if spots and not (pair | spare) >> digit & 1]
    both = marks[roof[0]] & marks[roof[1]] & spare
    for degree in range(spare.bit_count(), min(empty // 2, _LARGEST_SET) + 1):
        for members, digits, removed in naked_sets(board, others, spare, degree):
            if both | union(marks[cell] for cell in members) == digits:
                facts, rating = [*base.facts, *members], base.rating + degree - 1
                yield base._replace(why="loop-naked", facts=facts, removed=removed, rating=rating)
        if 2 * degree == empty:
            break
        for more in combinations(outside, degree - 2):
            hidden = [*base.digits, *more]
            spots = union(places[digit] for digit in hidden)
            if spots.bit_count() == degree + 1:
                cells = [cell for cell in board.cells_at(unit, spots) if cell not in roof]
                if removed := board.candidates(cells, ~union(1 << digit for digit in hidden)):
                    facts = [*base.facts, *(board.geometry.field(unit, digit) for digit in hidden)]
                    rating = base.rating + degree - 2
                    yield base._replace(why="loop-hidden", facts=facts, removed=removed, rating=rating)


def _steps(board: Board, loop: list[int]) -> Iterator[tuple[int, Step]]:
    """Yield the steps that a loop allows, each with its type."""
    pair = board.marks[loop[0]]
    roof = [cell for cell in loop if board.marks[cell] != pair]
    spare = union(board.marks[cell] for cell in roof) & ~pair
    name = "unique rectangle" if len(loop) == 4 else "unique loop"
    cost = _LENGTH_COST.get(len(loop), _LONG_COST)
    base = Step("loop", sorted(loop), [*bits(pair)], (), loop, technique=name, rating=cost)
    if len(roof) == 1:
        yield 1, base._replace(removed=board.candidates(roof, pair))
    elif spare.bit_count() == 1 and (removed := board.seeing(roof, spare.bit_length() - 1)):
        yield 2, base._replace(why="loop-spare", removed=removed)
    if len(roof) != 2:
        return
    for unit in shared_units(board, roof):
        if spare.bit_count() > 1:
            yield from ((3, step) for step in _with_sets(board, base._replace(units=[unit]), roof, spare))
        for locked, other in (base.digits, base.digits[::-1]):
            if board.spots[unit][locked].bit_count() == 2:
                facts = [*loop, board.geometry.field(unit, locked)]
                step = base._replace(why="loop-locked", digits=[locked, other], units=[unit], facts=facts)
                yield 4, step._replace(removed=board.candidates(roof, 1 << other))


def unique_loop(board: Board) -> Steps:
    found: list[tuple[int, Step]] = []
    started: dict[int, int] = {}
    for start in bits(board.pairs):
        pair = board.marks[start]
        first, second = bits(pair)
        # Loops through an earlier start have been found already.
        started[pair] = started.get(pair, 0) | 1 << start
        usable = board.holders[first] & board.holders[second] & ~started[pair]
        if usable.bit_count() >= 3:
            for loop in _loops(board, start, usable):
                found += _steps(board, loop)
    found.sort(key=lambda typed: (typed[1].rating, typed[0]))
    return (step for _, step in found)
