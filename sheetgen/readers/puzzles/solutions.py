"""Takes out the full grids that are only the solutions of puzzles in the same file."""

from collections.abc import Iterator, Sequence

from sheetgen.readers.puzzles.cells import AREAS, has_blanks
from sheetgen.readers.puzzles.lines import LineKind, PuzzleLine

_MOST_SEARCHED = 100  # In a longer file, a solution stands beside its puzzle or in the puzzles' order.


def without_solutions(lines: Sequence[PuzzleLine], passed: list[int]) -> Iterator[PuzzleLine]:
    """Yield the lines, without solutions. `passed` gains the number of each line that had one."""
    puzzles = [symbols for line in lines for symbols in line.symbols if has_blanks(symbols)]
    if len(puzzles) in (0, sum(len(line.symbols) for line in lines)):
        yield from lines
        return
    before = solved = 0
    for line in lines:
        if all(map(has_blanks, line.symbols)):
            before += len(line.symbols)
            yield line
            continue
        kept, comes_first = [], False
        for symbols in line.symbols:
            if has_blanks(symbols):
                before += 1
                kept.append(symbols)
                continue
            others = range(len(puzzles) if len(puzzles) <= _MOST_SEARCHED else 0)
            tried = (at for at in (before - 1, before, solved, *others) if 0 <= at < len(puzzles))
            if (found := next((at for at in tried if _solves(symbols, puzzles[at])), None)) is None:
                kept.append(symbols)
            else:
                solved, comes_first = found + 1, found == before
                passed.append(line.number)
        if kept:
            yield line._replace(symbols=kept)
        elif not comes_first:  # A title over a solution must not pass on to the next puzzle.
            yield PuzzleLine(line.number, LineKind.TITLE)


def _solves(full: str, puzzle: str) -> bool:
    if len(full) != len(puzzle):
        return False
    if len(full) < AREAS[-1]:
        return all(given in ".0" or given == value for given, value in zip(puzzle, full, strict=True))
    # A puzzle in 0 to F that gives no 0 reads as 1 to G, so its symbols may differ from its solution's.
    pairs = {pair for pair in zip(puzzle, full, strict=True) if pair[0] not in ".0"}
    return len(pairs) == len(dict(pairs)) == len({value for _, value in pairs})
