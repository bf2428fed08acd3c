"""Inputs and puzzles for the Sudoku tests."""

from functools import cache

from sheetgen import generators
from sheetgen.generators.base import GeneratorInput
from sheetgen.generators.sudoku.geometry import Geometry, regular

sudoku = generators.load_puzzle("sudoku")
DEFAULTS = {
    "level": None,
    "size": 9,
    "variant": "classic",
    "symmetry": "rotational",
    "blank": False,
    "hints": False,
    "candidates": False,
    "from": None,
}
BANDS = {
    "beginner": (1.0, 1.2),
    "easy": (1.5, 1.5),
    "medium": (1.7, 2.5),
    "hard": (2.6, 4.0),
    "expert": (4.2, 6.2),
    "fiendish": (6.5, 9.0),
}
SIZES = (4, 6, 9, 12, 16)
VARIANTS = ("classic", "diagonal", "jigsaw")
# Generated with one solution, and too hard for the ladder.
BEYOND = "...5...7.....921..1..4.758.8..1..4..56.....19..1..9..8.137.8..5..892.....4...5..."


def inputs_for(count=1, stream="test", **options):
    return GeneratorInput(DEFAULTS | options, count, stream)


@cache
def generated(count=1, **options):
    return sudoku.generate(inputs_for(count, **options))


def of_every_level(size, variant):
    """One puzzle of each level; on the slow 16×16 grid, of three."""
    levels = {4: "beginner", 16: "easy,hard,fiendish"}.get(size, "beginner..fiendish")
    return generated(None, size=size, variant=variant, level=levels)


def flat(rows):
    return [value or 0 for row in rows for value in row]


def values(line):
    return [int(symbol, 17) for symbol in line.replace(".", "0")]


def in_rows(grid):
    size = round(len(grid) ** 0.5)
    return [list(grid[start : start + size]) for start in range(0, len(grid), size)]


def unpacked(sheet):
    """A sheet's geometry, grid and solution."""
    data = sheet.data
    if data["variant"] == "jigsaw":
        geometry = Geometry(data["size"], regions=flat(data["regions"]))
    else:
        geometry = regular(data["size"], data["variant"] == "diagonal")
    return geometry, flat(data["grid"]), flat(sheet.answer["grid"])
