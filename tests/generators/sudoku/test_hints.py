import json
import re

import pytest

from sheetgen.generators.sudoku import wording
from sheetgen.generators.sudoku.board import Board
from sheetgen.generators.sudoku.geometry import regular
from sheetgen.generators.sudoku.hints import LONGEST_STEP, hint_steps, moves, worded
from sheetgen.generators.sudoku.solver import solutions
from sheetgen.generators.sudoku.techniques import LADDER
from tests.generators.sudoku.samples import (
    BANDS,
    BEYOND,
    VARIANTS,
    generated,
    of_every_level,
    unpacked,
    values,
)

CELL = r"r(\d+)c(\d+)"


def check(geometry, grid, solution):
    stored = hint_steps(geometry, grid, solution)
    assert json.loads(json.dumps(stored)) == stored
    found = [worded(geometry, hint) for hint in stored]
    assert 2 <= len(found) <= 4

    def true_value(row, column):
        cell = (int(row) - 1) * geometry.size + int(column) - 1
        assert not grid[cell]
        return str(solution[cell])

    for hint in found:
        assert re.fullmatch(r"(To start|With \d+ cells? left), [^{}]+\.", hint["nudge"])
        assert len(hint["step"]) <= LONGEST_STEP
        ((digit, *cell),) = re.findall(rf"Write (\d+) in {CELL}", hint["step"])
        assert true_value(*cell) == digit
        for digits, cells in re.findall(r"(?:Rule out|;) ([\d, and]+) from ([^.;]+)", hint["step"]):
            assert not {true_value(*cell) for cell in re.findall(CELL, cells)} & set(
                re.findall(r"\d+", digits)
            )
    return found


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("size", [4, 6, 9, 12])
def test_hints_are_few_short_and_true(size, variant):
    for sheet in of_every_level(size, variant):
        check(*unpacked(sheet))


@pytest.mark.parametrize("level", BANDS)
def test_a_move_needs_only_the_digits_written_and_its_own_steps(level):
    for sheet in generated(100, level=level)[:6]:
        geometry, grid, solution = unpacked(sheet)
        played = list(moves(geometry, grid, solution))
        assert [move.left for move in played] == list(range(grid.count(0), 0, -1))
        for move in played:
            state = move.plain
            for step in move.steps[:-1]:
                state = step.play(geometry, state)
            last = move.steps[-1]
            technique = next((known for known in LADDER if known.name == last.technique), None)
            if technique and last.rating > 10:
                assert last.placed in [step.placed for step in technique.find(Board(geometry, state))]


def test_the_hardest_technique_gets_a_hint():
    wings = [sheet for sheet in generated(100, level="expert") if sheet.data["technique"] == "XY-wing"]
    assert wings
    for sheet in wings[:10]:
        assert any("an XY-wing" in hint["nudge"] for hint in check(*unpacked(sheet)))


def test_a_puzzle_past_the_ladder_gets_a_digit():
    (solution,) = solutions(regular(9), values(BEYOND))
    assert any("try out" in hint["nudge"] for hint in check(regular(9), values(BEYOND), solution))


@pytest.mark.parametrize(
    ("size", "unit", "name"),
    [
        (9, 4, "the centre box"),
        (9, 6, "the bottom-left box"),
        (6, 3, "the middle-right box"),
        (4, 2, "the bottom-left box"),
        (12, 4, "the box of r4c5"),
        (9, 11, "row 3"),
        (9, 26, "column 9"),
        (9, 28, "the diagonal from the top right"),
    ],
)
def test_unit_names(size, unit, name):
    assert wording.unit_name(regular(size, True), unit) == name
