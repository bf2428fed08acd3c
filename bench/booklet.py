"""The default booklet beside one Sudoku, and what guests and a whole book cost."""

from collections.abc import Iterator

from bench.measure import Row, median, sheetgen

_GUESTS = "Ada,Bo,Chidi,Dee,Emeka,Fola,Gus,Hana"


def rows() -> Iterator[Row]:
    pairs = [(sheetgen("booklet", "--seed", seed), sheetgen("sudoku", "--seed", seed)) for seed in range(9)]
    booklet, sudoku = (median(costs).wall for costs in zip(*pairs, strict=True))
    note = f"{booklet:.2f} s and {sudoku:.2f} s"
    yield Row("the default booklet / one Sudoku", booklet / sudoku, at_most=3, note=note)
    party = median(sheetgen("booklet", "--guests", _GUESTS, "--seed", seed) for seed in range(3)).wall
    yield Row("booklets for a host and 8 guests / one booklet", party / booklet, note=f"{party:.2f} s")
    book = sheetgen("book", "-n", 300, "--hints", "--seed", 1)
    yield Row("a book of 300 puzzles with hints", book.wall, "s", note=f"{book.megabytes:.0f} MB")
