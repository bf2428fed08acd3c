"""What stands along a grid's top and left edges: labels, balls or arrows."""

import math
from collections.abc import Iterator

from sheetgen.layout.parts.grid.keys import GridArea, GridKeys
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, WHITE, Circle, Mark, Path
from sheetgen.render.text.paragraph import centred_on, line_height


def least_cell(grid: GridKeys, style: Style) -> float:
    widest = max((style.bold.width(label, style.least) for label in grid.col_names), default=0)
    ball = style.least * PT * 1.7 if grid.col_names and grid.top == "balls" else 0
    row = line_height(style.least) * 0.92 if grid.row_names else 0
    return max(row, max(widest * 1.15, ball) / grid.aspect)


def left_edge(grid: GridKeys, cell: float, style: Style) -> float:
    size = _label_size(cell, style)
    return max((style.bold.width(label, size) + size * PT * 0.5 for label in grid.row_names), default=0)


def top_edge(grid: GridKeys, cell: float, style: Style) -> float:
    if grid.top == "arrows":
        return cell * 0.42
    if not grid.col_names:
        return 0
    return cell * 0.92 if grid.top == "balls" else line_height(_label_size(cell, style)) + 0.3


def labels(grid: GridKeys, board: GridArea, style: Style) -> Iterator[Mark]:
    cell = board.unit
    size, top = _label_size(cell, style), top_edge(grid, cell, style)
    for row, label in enumerate(grid.row_names):
        x, y = board.box.x - style.frame.width * PT / 2 - size * PT * 0.45, board.cell(row, 0).centre[1]
        yield centred_on(x, y, label, style.bold, size, style.accent, "right")
    above = board.box.y - style.frame.width * PT / 2 - top
    for col in range(grid.cols):
        x = board.cell(0, col).centre[0]
        if grid.top == "arrows":
            half, y = cell * 0.13, above + cell * 0.07
            yield Path([(x - half, y), (x + half, y), (x, y + half * math.sqrt(3))], None, style.accent, True)
        elif grid.col_names and grid.top == "balls":
            yield from _ball(x, above + cell * 0.41, cell * 0.39, grid.col_names[col], style)
        elif grid.col_names:
            yield centred_on(x, above + top / 2 - 0.15, grid.col_names[col], style.bold, size, style.accent)


def _label_size(cell: float, style: Style) -> float:
    return max(style.least, min(style.label, cell * 0.56 / PT))


def _ball(x: float, y: float, radius: float, label: str, style: Style) -> Iterator[Mark]:
    if style.bands:
        yield Circle(x, y, radius, None, style.accent)
    else:
        yield Circle(x, y, radius - style.box.width * PT / 2, style.box)
    size = max(style.least, min(radius * 1.2 / PT, radius * 1.5 / (style.heading.width(label, 1) or 1)))
    yield centred_on(x, y, label, style.heading, size, WHITE if style.bands else style.ink)
