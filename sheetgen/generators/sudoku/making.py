"""New puzzles, each from its own random stream."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from sheetgen.base.errors import SheetgenError
from sheetgen.base.messages import Message
from sheetgen.generators.base import GeneratedSheet, GeneratorInput
from sheetgen.generators.sudoku.digging import Digger
from sheetgen.generators.sudoku.geometry import Geometry, Grid, regular
from sheetgen.generators.sudoku.levels import Level
from sheetgen.generators.sudoku.puzzle import Extras, blank_deal, puzzle_deal
from sheetgen.generators.sudoku.solver import random_solution

_SOLUTIONS = 5_000  # far more than any level needs; the bound is what makes generation end
_DIGS = 50


class Recipe(NamedTuple):
    """All that a worker needs to know of an order."""

    size: int
    variant: str
    symmetry: str
    extras: Extras
    stream: str

    @property
    def kind(self) -> str:
        return f"{self.size}×{self.size} {self.variant}"

    def random(self, *labels: int | str) -> Random:
        return GeneratorInput({}, stream=self.stream).random(*labels)


def _solved_grids(recipe: Recipe, random: Random) -> Iterator[tuple[Geometry, Grid]]:
    for _ in range(_SOLUTIONS):
        if recipe.variant == "jigsaw":
            from sheetgen.generators.sudoku.jigsaw import random_jigsaw

            if jigsaw := random_jigsaw(recipe.size, random):
                yield jigsaw
        else:
            geometry = regular(recipe.size, recipe.variant == "diagonal")
            if solution := random_solution(geometry, random):
                yield geometry, solution
    raise SheetgenError(Message("No such puzzle turned up. Try another {--seed}, {--level} or {--symmetry}."))


def make_puzzle(recipe: Recipe, job: tuple[Level, int, int]) -> GeneratedSheet:
    """The puzzle for (level, index in the order, how many earlier tries at that index were repeats)."""
    level, *labels = job
    # Without the level, an easy and a hard puzzle of one seed would share their solution.
    random = recipe.random(level.name, *labels)
    grids = _solved_grids(recipe, random)
    while True:
        geometry, solution = next(grids)
        digger = Digger(geometry, solution, recipe.symmetry, level)
        for _ in range(_DIGS):
            if dug := digger.dig(random):
                return puzzle_deal(geometry, dug[0], solution, dug[1], recipe.extras)


def make_blank(recipe: Recipe, index: int) -> GeneratedSheet:
    if recipe.variant == "jigsaw":
        return blank_deal(next(_solved_grids(recipe, recipe.random(index)))[0], recipe.extras)
    return blank_deal(regular(recipe.size, recipe.variant == "diagonal"), recipe.extras)
