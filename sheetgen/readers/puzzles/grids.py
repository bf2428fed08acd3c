"""Finds puzzles in runs of rows, whether typed as text or laid out in a table."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sheetgen.base.errors import InputError
from sheetgen.readers.puzzles.cells import SIZES, highest, place, wrong_length
from sheetgen.readers.puzzles.lines import LineKind, PuzzleLine

Grids = Iterator[tuple[int, str]]
"""Each grid comes as the number of its first line, and its symbols."""

_FILL_IN = "Put 0 in its empty cells."


def _are_small_puzzles(lines: Sequence[str]) -> bool:
    """Return whether lines of 16 cells are each a whole 4×4 puzzle, and not the rows of a 16×16 one."""
    tops = list(filter(None, map(highest, lines)))
    return 2 * sum(top <= 4 for top in tops) >= len(tops)


def _full_grids(rows: Sequence[PuzzleLine], source: str) -> Grids:
    """Yield the grids among rows that show every cell."""
    for size, group in groupby(rows, key=lambda row: len(row.symbols)):
        run = [(row.number, "".join(row.symbols)) for row in group]
        if size not in SIZES:
            raise wrong_length(size, place(source, run[0][0]))
        if size == 16 and _are_small_puzzles([symbols for _, symbols in run]):
            yield from run
            continue
        if len(run) == 1 and size <= 6 and run[0][1].isdigit() and len(rows) > 1:
            continue  # This is a year or a serial number above a grid.
        for start in range(0, len(run), size):
            grid = run[start : start + size]
            if len(grid) < size:
                raise InputError(
                    f"the {size}×{size} grid that starts here stops after line"
                    f" {grid[-1][0]}, with {len(grid)} of its {size} rows. Check it and the lines around it.",
                    place=place(source, grid[0][0]),
                )
            yield grid[0][0], "".join(symbols for _, symbols in grid)


def _columns(rows: Sequence[PuzzleLine], source: str) -> range:
    """Return the columns of a table that its grids lie in."""
    used = {column for row in rows for column, cell in enumerate(row.symbols) if cell}
    first, width = min(used), max(used) + 1 - min(used)
    fitting = [size for size in SIZES if size >= max(highest("".join(row.symbols)) for row in rows)]
    if width in fitting:
        return range(first, first + width)
    # Columns at the edge are empty, so the grid is taken to start in the first.
    if size := next((size for size in fitting if max(used) < size <= width + 2), None):
        return range(size)
    start = next(row.number for row in rows if any(row.symbols))
    raise InputError(
        f"the grid here is {width} columns wide, which fits no Sudoku."
        " Remove what is beside it. If a column at its edge is empty, put 0 in it.",
        place=place(source, start),
    )


def _sparse_grids(rows: Sequence[PuzzleLine], source: str) -> Grids:
    """Yield the grids in a table, where an empty row may be part of a grid or a gap between two."""
    columns = _columns(rows, source)
    size, free = len(columns), 0
    filled = [index for index, row in enumerate(rows) if any(row.symbols)]
    for first in filled:
        if first < free:
            continue
        last = max(index for index in range(first, min(first + size, len(rows))) if any(rows[index].symbols))
        starts = range(max(free, last + 1 - size), min(first, len(rows) - size) + 1)
        where = place(source, rows[first].number)
        if not starts or last - first < size // 2:
            raise InputError(f"the grid that starts here has fewer than {size} rows. {_FILL_IN}", place=where)
        if len(starts) > 1 and rows[starts[0]].number != 1:
            raise InputError(f"it is unclear which empty rows belong to this grid. {_FILL_IN}", place=where)
        free = starts[0] + size
        padded = [[*row.symbols, *[""] * columns.stop] for row in rows[starts[0] : free]]
        yield rows[starts[0]].number, "".join(row[column] or "." for row in padded for column in columns)


def grids(rows: Sequence[PuzzleLine], source: str) -> Grids:
    """Return the grids in a run of rows that nothing else interrupts."""
    filled = [row for row in rows if any(row.symbols)]
    if not filled:
        return iter(())
    # Where blanks are written out, an empty cell is only padding.
    written = any(cell in (".", "0") for row in filled for cell in row.symbols)
    trimmed = [row._replace(symbols="".join(row.symbols)) for row in filled]
    widths = {len(row.symbols) for row in trimmed}
    if all(row.kind is LineKind.ROW for row in filled) or (written and len(widths) == 1):
        return _full_grids(trimmed, source)
    return _sparse_grids(rows, source)
