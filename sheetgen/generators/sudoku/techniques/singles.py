"""A cell with one digit left, or a digit with one cell left."""

from collections.abc import Iterator

from sheetgen.generators.sudoku.board import Board, Step, Steps
from sheetgen.generators.sudoku.geometry import bits, union
from sheetgen.generators.sudoku.solver import singles


def _lone(board: Board, guards: int) -> Iterator[tuple[int, int]]:
    """Yield each field among `guards` that has one candidate, with that candidate."""
    geometry = board.geometry
    for bit in bits(singles(geometry, board.state, guards)):
        yield bit // geometry.width, geometry.candidate_at[bit + 1]


def _hidden(board: Board, guards: int, why: str) -> Steps:
    for field, candidate in _lone(board, guards):
        cell, digit = divmod(candidate, board.size)
        unit = (field - board.geometry.area) // board.size
        yield Step(why, [cell], [digit], [unit], [field], candidate)


def last_cell(board: Board) -> Steps:
    for step in _hidden(board, board.geometry.unit_guards, "last-cell"):
        if union(board.spots[step.units[0]]).bit_count() == 1:
            yield step


def hidden(board: Board, in_boxes: bool) -> Steps:
    boxes = board.geometry.box_guards
    return _hidden(board, boxes if in_boxes else board.geometry.unit_guards ^ boxes, "hidden-single")


def naked(board: Board) -> Steps:
    for cell, candidate in _lone(board, board.geometry.cell_guards):
        yield Step("naked-single", [cell], [candidate % board.size], (), [cell], candidate)
