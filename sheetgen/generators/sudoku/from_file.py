"""Sheets for the puzzles of a user's file."""

from collections.abc import Sequence
from functools import partial

from sheetgen.base import limits, names
from sheetgen.base.errors import InputError, advice, leaving_out, trying
from sheetgen.base.messages import Message
from sheetgen.generators.base import GeneratedSheet, GeneratorInput
from sheetgen.generators.sudoku.checking import prove, solved
from sheetgen.generators.sudoku.grader import grade
from sheetgen.generators.sudoku.puzzle import Extras, puzzle_deal
from sheetgen.readers.puzzles.cells import FilePuzzle


def _chosen(order: GeneratorInput) -> Sequence[FilePuzzle]:
    """The user's puzzles that are to be printed."""
    puzzles = order.listing("from", FilePuzzle, "a puzzle file")
    if order.options["blank"]:
        raise InputError(
            Message("{--blank} prints an empty grid and {--from} prints puzzles. Use one of them."), "blank"
        )
    if order.options["variant"] == "jigsaw":
        raise InputError(
            "A puzzle file holds no jigsaw regions.",
            "variant",
            ways_out=[trying("variant", "classic"), trying("variant", "diagonal")],
        )
    has = f"{puzzles[0].source} holds {names.counted(len(puzzles), 'puzzle')}"
    if order.count and order.count > len(puzzles):
        raise InputError(
            f"{has}, fewer than the {order.count:,} asked for.",
            "count",
            ways_out=[advice("lower {--count}"), leaving_out("count")],
        )
    if (order.count or len(puzzles)) > limits.COUNT:
        raise InputError(
            f"{has}, over the limit of {limits.COUNT:,} sheets.",
            "from",
            ways_out=[advice("split it"), advice("give {--count}")],
        )
    for puzzle in puzzles[: order.count]:
        if 0 not in puzzle.grid:
            raise InputError(f"{puzzle.place} has no empty cell. Leave solutions out of the file.", "from")
    return puzzles[: order.count]


def plan(order: GeneratorInput) -> int:
    puzzles = _chosen(order)
    prove(puzzles, order.options["variant"] == "diagonal", option="from")
    return len(puzzles)


def _deal(diagonal: bool, extras: Extras, puzzle: FilePuzzle) -> GeneratedSheet:
    geometry, (solution,) = solved(puzzle, diagonal)
    return puzzle_deal(geometry, puzzle.grid, solution, grade(geometry, puzzle.grid), extras, puzzle.label)


def generate(order: GeneratorInput) -> list[GeneratedSheet]:
    puzzles, total = _chosen(order), len(order.options["from"])
    if left_out := total - len(puzzles):
        order.warn(
            Message(
                "{file} holds {total:,} puzzles; {--count} leaves out {rest:,}.",
                file=puzzles[0].source,
                total=total,
                rest=left_out,
            )
        )
    if order.options["level"] is not None:
        order.warn(
            Message("{--level} does not apply to {--from}: each puzzle is printed with its own level.")
        )
    diagonal = order.options["variant"] == "diagonal"
    return list(order.map(partial(_deal, diagonal, Extras.of(order)), puzzles))
