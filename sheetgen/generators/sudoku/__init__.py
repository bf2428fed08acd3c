"""Sudoku: puzzles proved to have one solution, and graded by the techniques that they need."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain
from math import ceil
from typing import Any

from sheetgen.base.errors import InputError, advice
from sheetgen.generators.base import GeneratedSheet, GeneratorInput, PuzzlePool
from sheetgen.generators.sudoku import levels
from sheetgen.generators.sudoku.digging import SYMMETRIES
from sheetgen.generators.sudoku.geometry import BOX_SHAPES
from sheetgen.generators.sudoku.making import Recipe, make_blank, make_puzzle
from sheetgen.generators.sudoku.puzzle import VARIANTS, Extras, as_line

# Small grids run out. These stay well below the number that exists, so the last ones are still quick to find.
_MOST = {(4, "classic"): 2_000, (4, "diagonal"): 1_000, (4, "jigsaw"): 2_000, (6, "diagonal"): 1_000}
_REPEATS = 500
_TYPICAL = 8  # puzzles


def plan(order: GeneratorInput, /) -> int:
    """Check the order, and return how many sheets it makes."""
    if order.options["from"] is not None:
        from sheetgen.generators.sudoku import from_file

        return from_file.plan(order)
    recipe = _recipe(order)
    return (order.count or 1) if order.options["blank"] else len(_levels(order, recipe))


def generate(order: GeneratorInput, /) -> list[GeneratedSheet]:
    """The sheets of an order that `plan` has accepted."""
    if order.options["from"] is not None:
        from sheetgen.generators.sudoku import from_file

        deals = from_file.generate(order)
        order.taken.update(map(_identity, deals))
        return deals
    recipe = _recipe(order)
    if order.options["blank"]:
        return list(order.map(partial(make_blank, recipe), range(order.count or 1)))
    jobs = [(level, index, 0) for index, level in enumerate(_levels(order, recipe))]
    made = order.map(partial(make_puzzle, recipe), jobs)
    return [
        _unrepeated(order, recipe, level, index, deal)
        for deal, (level, index, _) in zip(made, jobs, strict=True)
    ]


def pool(options: Mapping[str, Any], /) -> PuzzlePool | None:
    if options["from"] or options["blank"]:
        return None
    size, variant = int(options["size"]), options["variant"]
    most = _MOST.get((size, variant))
    return PuzzlePool(f"{size}×{size} {variant} puzzles", most) if most else None


def sample(order: GeneratorInput, /) -> GeneratorInput:
    """Only hints differ in length. A hard puzzle on a large grid takes too long, so the easiest stands in."""
    options, wanted = order.options, _TYPICAL if order.options["hints"] else 1
    if brought := options["from"] and options["from"][: order.count]:
        few = brought[:: ceil(len(brought) / wanted)]
        return replace(order, options={**options, "from": few}, count=len(few))
    if wanted > 1 and _recipe(order).size <= 9:
        return replace(order, count=wanted)
    return replace(order, options={**options, "level": levels.LEVELS[0].name}, count=1)


def difficulty(data: Mapping[str, Any], /) -> tuple[int, float]:
    return [level.name for level in levels.LEVELS].index(data["level"]), data["rating"] or float("inf")


def level_names(options: Mapping[str, Any], /) -> list[str]:
    return [level.name for level in levels.reachable(int(options["size"]))]


def as_text(data: Mapping[str, Any]) -> str:
    """A sheet's grid on one line: `.` for an empty cell, and A to G for 10 to 16."""
    return as_line(chain.from_iterable(data["grid"]))


def _recipe(order: GeneratorInput) -> Recipe:
    size = int(order.choice("size", map(str, BOX_SHAPES)))
    variant, symmetry = order.choice("variant", VARIANTS), order.choice("symmetry", SYMMETRIES)
    return Recipe(size, variant, symmetry, Extras.of(order), order.stream)


def _levels(order: GeneratorInput, recipe: Recipe) -> list[levels.Level]:
    """The level of each puzzle."""
    level = order.options["level"]
    wanted = levels.wanted(None if level is None else str(level), recipe.size)
    count = order.count or len(wanted)
    if count > (most := _MOST.get((recipe.size, recipe.variant), count)):
        raise InputError(
            f"A job can have at most {most:,} different {recipe.kind} puzzles.",
            "count",
            ways_out=[advice("lower {--count}"), advice("choose a larger {--size}")],
        )
    return levels.spread(wanted, count)


def _identity(deal: GeneratedSheet) -> Hashable:
    """What no two sheets of a job share: the solution, or on a 4×4 grid, which has few, the puzzle."""
    assert deal.answer
    if deal.data["size"] == 4:
        return "sudoku", as_text(deal.data), str(deal.data["regions"])
    return "sudoku", as_text(deal.answer)


def _unrepeated(
    order: GeneratorInput, recipe: Recipe, level: levels.Level, index: int, deal: GeneratedSheet
) -> GeneratedSheet:
    """The deal, or if the job has its like already, the first replacement that is new."""
    for repeat in range(1, _REPEATS):
        if (identity := _identity(deal)) not in order.taken:
            order.taken.add(identity)
            return deal
        deal = make_puzzle(recipe, (level, index, repeat))
    raise InputError(
        f"This job has used up the {level.name} {recipe.kind} puzzles.",
        "count",
        ways_out=[advice("lower {--count}"), advice("choose a larger {--size}")],
    )
