"""Patterns of cells with two marks: wings, and aligned pair exclusion."""

from itertools import combinations

from sheetgen.generators.sudoku.board import Board, Step, Steps
from sheetgen.generators.sudoku.geometry import bits

_XY = "whichever number {cells[0]} takes, {cells[1]} or {cells[2]} must be {digits}"
_XYZ = "either {cells[0]} is {digits}, or it makes {cells[1]} or {cells[2]} {digits}"


def _wings(board: Board, pivot_marks: int, why: str) -> Steps:
    marks, peers = board.marks, board.geometry.peers
    for pivot, held in enumerate(marks):
        if held.bit_count() != pivot_marks:
            continue
        near = bits(peers[pivot] & board.pairs)
        arms = [cell for cell in near if (marks[cell] & held).bit_count() == pivot_marks - 1]
        for first, second in combinations(arms, 2):
            shared = marks[first] & marks[second]
            if shared.bit_count() == 1 and marks[first] ^ marks[second] == held & ~shared:
                cells, digit = [pivot, first, second], shared.bit_length() - 1
                if removed := board.seeing(cells if held & shared else cells[1:], digit):
                    yield Step(why, cells, [digit], (), cells, None, removed)


def xy_wing(board: Board) -> Steps:
    return _wings(board, 2, _XY)


def xyz_wing(board: Board) -> Steps:
    return _wings(board, 3, _XYZ)


_ALIGNED = (
    "with {digits} in {cells[0]}, every choice for {cells[1]} clashes with it"
    " or leaves no number for a cell that sees them both"
)


def aligned_pair(board: Board) -> Steps:
    """A mark of one cell that goes with no mark of another, given the two-mark cells that see both."""
    marks, peers = board.marks, board.geometry.peers
    watched = [(cell, peers[cell] & board.pairs) for cell, held in enumerate(marks) if held]
    for (first, near_first), (second, near_second) in combinations(watched, 2):
        common = near_first & near_second
        if not common & common - 1:
            continue
        watchers = [*bits(common)]
        barred = {marks[cell] for cell in watchers}
        for cell, other in ((first, second), (second, first)):
            for digit in bits(marks[cell]):
                choices = marks[other] & ~(1 << digit) if peers[cell] >> other & 1 else marks[other]
                if choices.bit_count() <= len(barred) and all(
                    1 << digit | 1 << choice in barred for choice in bits(choices)
                ):
                    cells = [cell, other, *watchers]
                    yield Step(_ALIGNED, cells, [digit], (), cells[1:], None, [cell * board.size + digit])
