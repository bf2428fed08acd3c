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
