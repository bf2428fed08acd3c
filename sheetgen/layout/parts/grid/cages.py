"""The cages of a grid: a dashed line inside each group of squares, broken at the top left for its sum."""

from collections.abc import Iterator, Set

from sheetgen.layout.parts.grid.keys import GridArea, GridKeys
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, Line, Mark, Stroke
from sheetgen.render.text.paragraph import centred_on

_CLEAR = 0.45  # This is the least white, in millimetres, between a wall, a dash, a sum and a digit.
_ROOM_TO_WRITE = 4.6  # This is the least height, in millimetres, of what a sum leaves of an empty square.
_LEAST_DIGIT = 1.3  # A printed digit is at least this many times the size of a sum.


def least_cell(grid: GridKeys, style: Style) -> float:
    if not grid.cages:
        return 0
    digit = style.bold.cap_height(style.least * _LEAST_DIGIT) + 2 * _CLEAR
    below = digit if grid.solved else max(digit, _ROOM_TO_WRITE)
    side = below
    for _ in range(4):  # The margins grow a little with the square.
        side = _inset(side, style) * 2 + style.bold.cap_height(_sum_size(side, style)) + below
    widest = max(style.bold.width(str(cage.sum), style.least) for cage in grid.cages)
    return max(side, (widest + 2 * _inset(side, style) + _CLEAR) / grid.aspect)


def digit_place(board: GridArea, style: Style) -> tuple[float, float]:
    """Return how far below a square's centre its digit stands, to clear a sum, and its largest size."""
    inset, sums = _inset(board.side, style), style.bold.cap_height(_sum_size(board.side, style))
    room = board.side - 2 * inset - sums - 2 * _CLEAR
    return sums / 2, max(style.least, round(min(room / style.bold.cap_height(1), board.side * 0.5 / PT), 1))


def outlines(grid: GridKeys, board: GridArea, style: Style) -> Iterator[Mark]:
    square, inset, size = board.cell(0, 0), _inset(board.side, style), _sum_size(board.side, style)
    stroke = Stroke(style.accent, max(style.cell.width, min(0.9, board.side * 0.05)), rounded=True)
    high, gap, dash = style.bold.cap_height(size), _CLEAR + size * 0.03, min(1.2, board.side * 0.075)
    for cage in grid.cages:
        cells, text = {(row, col) for row, col in cage.cells}, str(cage.sum)
        corner = board.cell(*(first := min(cells))).inset(inset)
        yield centred_on(corner.x - 0.1, corner.y + high / 2, text, style.bold, size, style.ink, "left")
        for row, col, side, start, end in _sides(cells, square.width, inset):
            start += style.bold.width(text, size) + gap if (row, col) == first and side < 0 else 0
            y = square.y + (row + 0.5) * square.height + side * (square.height / 2 - inset)
            if end - start > dash:
                yield Line(square.x + start, y, square.x + end, y, _dashed(stroke, end - start, dash))
        for col, row, side, start, end in _sides({(col, row) for row, col in cells}, square.height, inset):
            start += high + gap if (row, col) == first and side < 0 else 0
            x = square.x + (col + 0.5) * square.width + side * (square.width / 2 - inset)
            if end - start > dash:
                yield Line(x, square.y + start, x, square.y + end, _dashed(stroke, end - start, dash))


def _inset(side: float, style: Style) -> float:
    return max(side * 0.085, style.frame.width * PT / 2 + _CLEAR)


def _sum_size(side: float, style: Style) -> float:
    return max(style.least, round(min(side * 0.2 / PT, 12), 1))


def _sides(
    cells: Set[tuple[int, int]], width: float, inset: float
) -> Iterator[tuple[int, int, int, float, float]]:
    """Yield each level stretch of an outline: its first square, -1 for top or 1 for bottom, and its ends."""
    for side in (-1, 1):
        edge = {(row, col) for row, col in cells if (row + side, col) not in cells}
        for row, first in sorted(edge):
            if (row, first - 1) not in edge:
                after = first + 1
                while (row, after) in edge:
                    after += 1
                # At an inner corner the line runs on into the next square, to meet the upright there.
                start = first * width + (-inset if (row, first - 1) in cells else inset)
                yield row, first, side, start, after * width + (inset if (row, after) in cells else -inset)


def _dashed(stroke: Stroke, length: float, dash: float) -> Stroke:
    """Stretch the dashes so that one lies at each end of the line, which keeps the corners whole."""
    even = length / (2 * max(1, round((length / dash - 1) / 2)) + 1)
    return stroke._replace(dash=(even, even))
