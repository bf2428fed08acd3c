"""Locked candidates: within one unit, a digit is confined to the cells shared with another."""

from collections.abc import Iterator

from sheetgen.generators.sudoku.board import Board, Step, Steps


def _locks(board: Board, units: range) -> Iterator[tuple[int, int, int, int]]:
    """(unit, crossing unit, digit, the digit's other spots in the crossing unit), where there are some."""
    crossings, spots = board.geometry.crossings, board.spots
    for unit in units:
        covers = board.geometry.covers[unit]
        for digit, places in enumerate(spots[unit]):
            if places in covers:
                for cover in covers[places]:
                    if outside := spots[cover][digit] & ~crossings[cover][unit]:
                        yield unit, cover, digit, outside


def _eliminations(board: Board, units: range) -> Steps:
    for unit, cover, digit, outside in _locks(board, units):
        cells = board.cells_at(unit, board.spots[unit][digit])
        removed = [cell * board.size + digit for cell in board.cells_at(cover, outside)]
        yield Step(
            "locked", cells, [digit], [unit, cover], [board.geometry.field(unit, digit)], None, removed
        )


def _placements(board: Board, units: range) -> Steps:
    """Locks that leave a hidden single in a third unit, of the same kind as the first."""
    geometry, size = board.geometry, board.size
    for unit, cover, digit, _ in _locks(board, units):
        for third in geometry.crossings[cover]:
            if third != unit and third // size == unit // size:
                left = board.spots[third][digit] & ~geometry.crossings[third][cover]
                if left.bit_count() == 1:
                    cells = board.cells_at(unit, board.spots[unit][digit])
                    facts = [geometry.field(unit, digit), geometry.field(third, digit)]
                    placed = board.cells_at(third, left)[0] * size + digit
                    yield Step("locked-direct", cells, [digit], [unit, cover, third], facts, placed)


def pointing(board: Board) -> Steps:
    return _eliminations(board, board.geometry.boxes)


def claiming(board: Board) -> Steps:
    return _eliminations(board, board.geometry.lines)


def direct_pointing(board: Board) -> Steps:
    return _placements(board, board.geometry.boxes)


def direct_claiming(board: Board) -> Steps:
    # The two diagonals are not parallel, so only rows and columns count.
    return _placements(board, range(board.geometry.rows.start, board.geometry.columns.stop))
