"""Patterns of cells with two marks: wings, and aligned pair exclusion."""

from itertools import combinations

from sheetgen.generators.sudoku.board import Board, Step, Steps
from sheetgen.generators.sudoku.geometry import bits, union


def wing(board: Board, pivot_marks: int, why: str) -> Steps:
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


def aligned_pair(board: Board) -> Steps:
    """Yield a mark of one cell that goes with no mark of another, given the two-mark cells that see both."""
    marks, peers, holders = board.marks, board.geometry.peers, board.holders
    empty = union(holders)
    for cell in bits(empty):
        near = peers[cell] & board.pairs
        for digit in bits(marks[cell]):
            if not (watchers := near & holders[digit]):
                continue
            # By digit, the cells where it would not go with this candidate.
            barred = [0] * board.size
            barred[digit] = peers[cell]
            for watcher in bits(watchers):
                barred[(marks[watcher] ^ 1 << digit).bit_length() - 1] |= peers[watcher]
            others = empty ^ 1 << cell
            for held, clashing in zip(holders, barred, strict=True):
                others &= ~held | clashing
            for other in bits(others):
                cells = [cell, other, *bits(watchers & peers[other])]
                yield Step("aligned-pair", cells, [digit], (), cells[1:], None, [cell * board.size + digit])
