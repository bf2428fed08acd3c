"""New puzzles, each from its own random stream."""

from random import Random
from typing import NamedTuple

from sheetgen.errors import SheetgenError
from sheetgen.generators.order import Deal, Order
from sheetgen.generators.sudoku.digging import clues_of, dig
from sheetgen.generators.sudoku.geometry import Geometry, Grid, regular
from sheetgen.generators.sudoku.levels import Level
from sheetgen.generators.sudoku.puzzle import Extras, puzzle_deal
from sheetgen.generators.sudoku.solver import random_solution

_SOLUTIONS = 2_000  # far more than any level needs; the bound is what makes generation end
_DIGS = 30


class Recipe(NamedTuple):
    """All that a worker needs to make a puzzle."""

    size: int
    variant: str
    symmetry: str
    extras: Extras
    stream: str


def _full_grid(recipe: Recipe, random: Random) -> tuple[Geometry, Grid | None]:
    geometry = regular(recipe.size, recipe.variant == "diagonal")
    return geometry, random_solution(geometry, random)


def make(recipe: Recipe, job: tuple[Level, int, int]) -> Deal:
    """The puzzle for (level, index in the order, how many earlier ones for that index were repeats)."""
    level, *labels = job
    random = Order({}, stream=recipe.stream).random(*labels)
    for _ in range(_SOLUTIONS):
        geometry, solution = _full_grid(recipe, random)
        if solution is None:
            continue
        clues = clues_of(geometry, solution, recipe.symmetry)
        for _ in range(_DIGS):
            if dug := dig(geometry, clues, level, random):
                grid = [0] * geometry.area
                for cell in dug[0]:
                    grid[cell] = solution[cell]
                return puzzle_deal(geometry, grid, solution, dug[1], recipe.extras)
    raise SheetgenError(f"No {level.name} puzzle turned up for this grid. Try another --seed or --symmetry.")
