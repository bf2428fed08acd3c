"""The ways that a board of squares can be ruled."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, WHITE, Box, Circle, Line, Mark, Rect, Stroke


class GridFrame(NamedTuple):
    box: Box
    rows: int
    cols: int

    def cell(self, row: int, col: int, rows: int = 1, cols: int = 1) -> Box:
        """A square, or the block of squares that starts there."""
        width, height = self.box.width / self.cols, self.box.height / self.rows
        return Box(self.box.x + col * width, self.box.y + row * height, cols * width, rows * height)

    @property
    def side(self) -> float:
        """The shorter side of a square."""
        return min(self.box.width / self.cols, self.box.height / self.rows)


def open_lines(board: GridFrame, stroke: Stroke, short: float = 0) -> Iterator[Line]:
    """The lines between squares, stopping `short` of the board's edge."""
    box = board.box
    stroke = stroke._replace(rounded=True)
    for row in range(1, board.rows):
        y = board.cell(row, 0).y
        yield Line(box.x + short, y, box.right - short, y, stroke)
    for col in range(1, board.cols):
        x = board.cell(0, col).x
        yield Line(x, box.y + short, x, box.bottom - short, stroke)


def ruled(board: GridFrame, regions: Sequence[Sequence[int]], style: Style) -> Iterator[Mark]:
    """Light lines between squares, heavier ones between regions, and a frame."""
    yield from open_lines(board, style.cell)
    # Between large squares, a wall needs the frame's weight to stand out.
    wall = Stroke(style.ink, max(style.box.width, min(style.frame.width, board.side * 0.105)), rounded=True)
    for row in range(1, len(regions)):
        for start, end in _walls(regions[row - 1], regions[row]):
            run = board.cell(row, start, 0, end - start)
            yield Line(run.x, run.y, run.right, run.y, wall)
    columns = list(zip(*regions, strict=True))
    for col in range(1, len(columns)):
        for start, end in _walls(columns[col - 1], columns[col]):
            run = board.cell(start, col, end - start, 0)
            yield Line(run.x, run.y, run.x, run.bottom, wall)
    # The corner stays within the frame's own width, so that a shaded square does not show outside it.
    yield Rect(board.box, style.frame, None, style.frame.width * PT * 1.15)


def nested(board: GridFrame, inner: Sequence[int], style: Style) -> Iterator[Mark]:
    """Small open boards inside a big one."""
    high, wide = inner
    outer = GridFrame(board.box, max(1, board.rows // high), max(1, board.cols // wide))
    for row in range(outer.rows):
        for col in range(outer.cols):
            yield from open_lines(GridFrame(outer.cell(row, col), high, wide), style.cell, board.side * 0.2)
    yield from open_lines(outer, style.frame._replace(colour=style.accent))


def discs(board: GridFrame, style: Style) -> Iterator[Mark]:
    """Round holes in a frame that stands on its foot."""
    radius = board.side * 0.22
    yield Rect(board.box, style.box._replace(colour=style.accent), style.tint, radius)
    for row in range(board.rows):
        for col in range(board.cols):
            yield Circle(*board.cell(row, col).centre, board.side * 0.41, style.cell, WHITE)


def _walls(before: Sequence[int], after: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The stretches along which two neighbouring lines of squares lie in different regions."""
    start = 0
    for differs, run in groupby(one != other for one, other in zip(before, after, strict=True)):
        end = start + len(list(run))
        if differs:
            yield start, end
        start = end
