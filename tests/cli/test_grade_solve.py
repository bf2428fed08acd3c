import re

import pytest

from sheetgen.base.errors import InputError
from sheetgen.cli.sudoku import grade, solve
from sheetgen.generators.sudoku.sheet_data import as_text
from tests.generators.sudoku.samples import BEYOND, generated, of_every_level
from tests.pages import alone


def run(command, *arguments, lines=()):
    result = alone(command, arguments, input="\n".join(lines), catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout.splitlines()


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_grade_gives_every_puzzle_a_row(jobs):
    data = generated(level="hard")[0].data
    puzzle, clashing, empty = as_text(data), "11" + "." * 79, "." * 81
    good = [puzzle, "1", str(data["rating"]), "hard", data["technique"]]
    rows = run(grade, "-", "-j", jobs, lines=[puzzle, clashing, empty, BEYOND, puzzle.replace(".", "0")])
    assert [row.split("\t") for row in rows] == [
        ["puzzle", "solutions", "rating", "level", "technique"],
        good,
        [clashing, "0", "-", "-", "-"],
        [empty, "many", "-", "-", "-"],
        [BEYOND, "1", "-", "fiendish", "beyond"],
        good,
    ]


def test_solve_prints_a_line_for_each():
    made = of_every_level(12, "diagonal")
    solved = run(solve, "-", "--variant", "Diagonal", lines=[as_text(sheet.data) for sheet in made])
    assert solved == [as_text(sheet.answer) for sheet in made]


def test_steps_lead_to_the_solution():
    sheet = generated(level="expert")[0]
    _, *steps, last = run(solve, "--steps", as_text(sheet.data))
    grid = [row.copy() for row in sheet.data["grid"]]
    for digit, row, column in re.findall(r"Write (\d) in r(\d)c(\d)", "\n".join(steps)):
        grid[int(row) - 1][int(column) - 1] = int(digit)
    assert grid == sheet.answer["grid"]
    assert last == as_text(sheet.answer)
    assert any(f"({sheet.data['rating']})" in step for step in steps)


def test_solve_refuses_a_puzzle_with_several_solutions():
    with pytest.raises(InputError, match="The puzzle typed has more than one solution"):
        run(solve, "." * 81)


def test_the_example_in_the_help_works():
    assert len(run(solve, solve.help.split()[-1])[0]) == 36


@pytest.mark.parametrize(("name", "count"), [("hardest.txt", 300), ("seventeen.txt", 500)])
def test_reference_lists(shared, name, count):
    rows = run(grade, str(shared / "sudoku" / name), "-j", "1")[1:]
    assert [row.split("\t")[1] for row in rows] == ["1"] * count
