"""Sudoku: puzzles proved to have one solution, and graded by the techniques that they need."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import isqrt
from pathlib import Path
from random import Random
from typing import Any

from sheetgen.base.errors import InputError, SheetgenError, advice, located
from sheetgen.base.messages import Message
from sheetgen.generators.base import GeneratedSheet, GeneratorInput, PuzzlePool, Values, random_stream
from sheetgen.generators.puzzles import Attempt, Puzzle
from sheetgen.generators.sudoku.digging import SYMMETRIES, Digger
from sheetgen.generators.sudoku.geometry import BOX_SHAPES, Geometry, Grid, regular
from sheetgen.generators.sudoku.grader import BANDS, grade
from sheetgen.generators.sudoku.pictures import check_pictures, picture_key, symbol_names
from sheetgen.generators.sudoku.sheet_data import Extras, as_text, geometry_of
from sheetgen.generators.sudoku.solver import random_solution
from sheetgen.generators.usage import Identity

VARIANTS = ("classic", "diagonal", "jigsaw")
# Small grids run out. These stay well below the number that exists, so the last ones are still quick to find.
_MOST = {(4, "classic"): 2_000, (4, "diagonal"): 1_000, (4, "jigsaw"): 2_000, (6, "diagonal"): 1_000}
_SOLUTIONS = 5_000  # far more than any level needs; the bound is what makes generation end
_DIGS = 50


class Sudoku(Puzzle):
    levels = tuple(BANDS)
    reads_files = True
    as_text = staticmethod(as_text)
    roomier = (advice("choose a larger {--size}"),)

    def __init__(self, inputs: GeneratorInput, /) -> None:
        self._size = size = int(inputs.choice("size", map(str, BOX_SHAPES)))
        self._variant = variant = inputs.choice("variant", VARIANTS)
        self._symmetry = inputs.choice("symmetry", SYMMETRIES)
        aids = bool(inputs.options["hints"]), bool(inputs.options["candidates"])
        self._extras = Extras(*aids, picture_key(inputs, size))
        if self._extras.pictures:
            self.usual_level = "beginner"
        self.name, self.is_blank = f"{size}×{size} {variant} Sudoku", bool(inputs.options["blank"])
        self.out_of_reach = self.levels[1:] if size == 4 else ()
        self.sample_size = 8 if self._extras.hints else 1  # only hints differ in length
        self.quick = size <= 9
        if most := _MOST.get((size, variant)):
            self.pool = PuzzlePool(f"{size}×{size} {variant} puzzles", most)

    def make(self, attempt: Attempt, /) -> GeneratedSheet:
        # Without the level, an easy and a hard puzzle of one seed would share their solution.
        random = random_stream(attempt.stream, attempt.level, attempt.place, attempt.repeat)
        for geometry, solution in self._solved_grids(random):
            digger = Digger(geometry, solution, self._symmetry, BANDS[attempt.level])
            for _ in range(_DIGS):
                if dug := digger.dig(random):
                    return self._extras.puzzle_sheet(geometry, dug[0], solution, dug[1])
        problem = "No such puzzle turned up. Try another {--seed}, {--level} or {--symmetry}."
        raise SheetgenError(Message(problem))

    @staticmethod
    def identity(options: Values, data: Values, answer: Values, /) -> Identity:
        """Return the solution, or on a 4×4 grid, which has few solutions, the puzzle itself."""
        if data["size"] == 4:
            return "sudoku", as_text(data), str(data["regions"])
        return "sudoku", as_text(answer)

    @staticmethod
    def hints(data: Values, /) -> list[dict[str, str]]:
        from sheetgen.generators.sudoku.hints import worded

        return list(map(partial(worded, geometry_of(data), names=symbol_names(data)), data["hint_steps"]))

    def blanks(self, inputs: GeneratorInput, /) -> list[GeneratedSheet]:
        return list(inputs.map(partial(self._blank, inputs.stream), range(inputs.count or 1)))

    @classmethod
    def read(cls, source: str | Path, warn: Callable[[str], None], /) -> Sequence[Any]:
        from sheetgen.readers.puzzles import read_puzzles

        return read_puzzles(source, warn)

    def prove(self, inputs: GeneratorInput, /) -> None:
        from sheetgen.generators.sudoku.checking import prove
        from sheetgen.readers.puzzles.cells import FilePuzzle

        puzzles = inputs.listing("from", FilePuzzle, "a puzzle file")[: inputs.count]
        if self.is_blank:
            problem = Message("{--blank} prints an empty grid and {--from} prints puzzles. Use one of them.")
            raise InputError(problem, "blank")
        if self._variant == "jigsaw":
            ways = [advice("use {--variant:classic} or diagonal")]
            raise InputError("A puzzle file holds no jigsaw regions.", "variant", ways_out=ways)
        if full := next((puzzle for puzzle in puzzles if 0 not in puzzle.grid), None):
            raise InputError(f"{full.place} has no empty cell. Leave solutions out of the file.", "from")
        for puzzle in puzzles if self._extras.pictures else ():
            with located(puzzle.place):
                check_pictures(len(inputs.pictures()), isqrt(len(puzzle.grid)), ())
        prove(puzzles, self._variant == "diagonal", option="from")

    def adopt(self, brought: Any, /) -> GeneratedSheet:
        from sheetgen.generators.sudoku.checking import solved

        geometry, (solution,) = solved(brought, self._variant == "diagonal")
        found = grade(geometry, brought.grid)
        return self._extras.puzzle_sheet(geometry, brought.grid, solution, found, brought.label)

    def _blank(self, stream: str, place: int) -> GeneratedSheet:
        if self._variant == "jigsaw":
            return self._extras.blank_sheet(next(self._solved_grids(random_stream(stream, place)))[0])
        return self._extras.blank_sheet(regular(self._size, self._variant == "diagonal"))

    def _solved_grids(self, random: Random) -> Iterator[tuple[Geometry, Grid]]:
        for _ in range(_SOLUTIONS):
            if self._variant == "jigsaw":
                from sheetgen.generators.sudoku.jigsaw import random_jigsaw

                if jigsaw := random_jigsaw(self._size, random):
                    yield jigsaw
            else:
                geometry = regular(self._size, self._variant == "diagonal")
                if solution := random_solution(geometry, random):
                    yield geometry, solution
