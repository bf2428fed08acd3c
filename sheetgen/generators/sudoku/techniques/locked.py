"""Locked candidates: within one unit, a digit is confined to the cells shared with another."""

from collections.abc import Iterator

from sheetgen.generators.sudoku.board import Board, Step, Steps


def _locks(board: Board, units: range) -> Iterator[tuple[int, int, int, int]]:
    """Yield each lock's unit, crossing unit and digit, and the digit's other spots in the crossing unit."""
    crossings, spots = board.geometry.crossings, board.spots
    for unit in units:
        covers = board.geometry.covers[unit]
        for digit, places in enumerate(spots[unit]):
            if places in covers:
                for cover in covers[places]:
                    if outside := spots[cover][digit] & ~crossings[cover][unit]:
                        yield unit, cover, digit, outside


def eliminations(board: Board, in_boxes: bool) -> Steps:
    """Find pointing, which starts in a box, or else claiming, which starts in a line."""
    geometry = board.geometry
    for unit, cover, digit, outside in _locks(board, geometry.boxes if in_boxes else geometry.lines):
        cells = board.cells_at(unit, board.spots[unit][digit])
        removed = [cell * board.size + digit for cell in board.cells_at(cover, outside)]
        yield Step("locked", cells, [digit], [unit, cover], [geometry.field(unit, digit)], None, removed)


def placements(board: Board, in_boxes: bool) -> Steps:
    """Yield locks that leave a hidden single in a third unit, of the same kind as the first."""
    geometry, size = board.geometry, board.size
    # The two diagonals are not parallel, so of the lines only rows and columns count.
    units = geometry.boxes if in_boxes else range(geometry.rows.start, geometry.columns.stop)
    for unit, cover, digit, _ in _locks(board, units):
        for third in geometry.crossings[cover]:
            if third != unit and third // size == unit // size:
                left = board.spots[third][digit] & ~geometry.crossings[third][cover]
                if left.bit_count() == 1:
                    cells = board.cells_at(unit, board.spots[unit][digit])
                    facts = [geometry.field(unit, digit), geometry.field(third, digit)]
                    placed = board.cells_at(third, left)[0] * size + digit
                    yield Step("locked-direct", cells, [digit], [unit, cover, third], facts, placed)
