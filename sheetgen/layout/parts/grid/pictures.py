"""Pictures in a grid's squares, in place of digits or words."""

import math
from collections.abc import Iterator

from sheetgen.base.errors import InputError
from sheetgen.layout.parts import captioned
from sheetgen.layout.parts.grid.contents import free_square
from sheetgen.layout.parts.grid.keys import GridArea, GridKeys
from sheetgen.layout.parts.shapes import shading
from sheetgen.layout.style import Style
from sheetgen.render.marks import Mark

_LEAST_CANDIDATE = 3.6  # millimetres


def least_cell(grid: GridKeys, style: Style) -> float:
    labels = {_label(grid, text) for row in (*grid.cells, *grid.solved) for text in row if text}
    need = captioned.least_side(grid.pictures, labels if grid.captions else (), style)
    need = max(need, style.bold.width(grid.free, style.least) / 0.74)
    return max(need, _across(grid) * _LEAST_CANDIDATE if grid.candidates else 0) / min(1, grid.aspect)


def behind_solved(grid: GridKeys, board: GridArea, style: Style) -> Iterator[Mark]:
    """Tint the squares that the player fills, since a picture cannot be printed in a lighter type."""
    for row, givens in enumerate(grid.cells if grid.solved and style.tint and not grid.shaded else ()):
        for col, given in enumerate(givens):
            if not given:
                yield from shading(
                    board.cell(row, col).inset(board.side * 0.06), style._replace(shade=style.tint)
                )


def squares(grid: GridKeys, board: GridArea, style: Style) -> Iterator[Mark]:
    for row, givens in enumerate(grid.cells or grid.solved):
        for col, given in enumerate(givens):
            square = board.cell(row, col)
            if text := given or (grid.solved and grid.solved[row][col]):
                label = _label(grid, str(text))
                caption = captioned.caption_of(grid.pictures, label) if grid.captions else ""
                yield from captioned.in_box(grid.pictures, label, square, style, caption)
            elif grid.candidates:
                places = GridArea(square.inset(board.side * 0.04), _across(grid), _across(grid))
                for number in grid.candidates[row][col] or ():
                    place = places.cell(*divmod(number - 1, places.cols))
                    yield from captioned.in_box(grid.pictures, _label(grid, str(number)), place, style)
            elif grid.free:
                yield from free_square(grid.free, *square.centre, board.side, style)


def _across(grid: GridKeys) -> int:
    return math.ceil(math.sqrt(grid.cols))


def _label(grid: GridKeys, text: str) -> str:
    if not grid.key:
        return text
    if not text.isdecimal() or not 1 <= int(text) <= len(grid.key):
        raise InputError(f"A grid's key has {len(grid.key)} pictures, and none stands for {text}.")
    return grid.key[int(text) - 1]
