"""Puzzles for one technique, the climb through a level, and a book's lessons."""

import json
from itertools import product
from math import isqrt

import pytest

import sheetgen
from sheetgen.base.errors import InputError
from sheetgen.generators.base import ADDED_OPTIONS, GeneratedSheet, as_rows
from sheetgen.generators.sudoku import Sudoku
from sheetgen.generators.sudoku.aiming import BAND_OF
from sheetgen.generators.sudoku.geometry import regular
from sheetgen.generators.sudoku.grader import grade, walk
from sheetgen.generators.sudoku.lesson_positions import POSITIONS
from sheetgen.generators.sudoku.lessons import _lesson
from tests.generators.sudoku.samples import flat, inputs_for, sudoku
from tests.pages import texts


def asking_for(technique, **options):
    return inputs_for(2, technique=technique, **{ADDED_OPTIONS: ["technique"]}, **options)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("XWING", "X-wing"),
        ("Direct_Pointing", "direct pointing"),
        ("last-empty-cell", "last empty cell"),
        ("bug", "BUG"),
        ("x chain", "X-chain"),
    ],
)
def test_the_hardest_step_is_the_technique_asked_for(typed, name):
    for sheet in sudoku.generate(asking_for(typed)):
        assert grade(regular(9), flat(sheet.data["grid"])).technique == sheet.data["technique"] == name


@pytest.mark.parametrize(
    ("inputs", "complaint"),
    [
        (asking_for("hidden quad"), "too rare"),
        (asking_for("x-wing", size=4), "too rare"),
        (asking_for("x-wing", level="easy"), "cannot be easy"),
        (asking_for("x-wong"), "X-wing"),
    ],
)
def test_a_technique_out_of_reach_is_refused_before_any_search(inputs, complaint):
    with pytest.raises(InputError, match=complaint):
        sudoku.plan(inputs)


def test_a_books_hard_puzzles_climb():
    made = sheetgen.make("book", count=6, level="hard", seed=1).sheets
    ratings = sorted(sheet.data["rating"] for sheet in made)
    assert ratings[3] >= 3.0 and 3.6 <= ratings[-1] <= 4.0


def allowed(grid, row, col):
    """Return what a cell can take, by the rules alone."""
    size = len(grid)
    high, wide = {4: (2, 2), 6: (2, 3), 9: (3, 3)}[size]
    box = product(
        range(row - row % high, row - row % high + high), range(col - col % wide, col - col % wide + wide)
    )
    seen = {*grid[row], *(line[col] for line in grid), *(grid[r][c] for r, c in box)}
    return set(range(1, size + 1)) - seen


def completions(grid):
    empty = [(row, col) for row, col in product(range(len(grid)), repeat=2) if not grid[row][col]]
    if not empty:
        yield [list(line) for line in grid]
        return
    row, col = min(empty, key=lambda at: len(allowed(grid, *at)))
    for digit in allowed(grid, row, col):
        grid[row][col] = digit
        yield from completions(grid)
    grid[row][col] = None


@pytest.mark.parametrize("name", BAND_OF)
def test_every_lesson_is_true_by_plain_search(name):
    assert len(POSITIONS[name][-1]) == 81
    for position in POSITIONS[name]:
        lesson = json.loads(json.dumps(_lesson(name, isqrt(len(position)), ())))
        grid, worded = lesson["grid"], Sudoku.worded_lesson(lesson)
        (solution,) = completions([list(line) for line in grid])
        assert worded["title"].lower() == name.lower() and {"crossed", "placed"} & set(worded["signs"])
        if lesson["step"].get("chain"):  # A shorter one would be a simpler technique in disguise.
            assert len(lesson["step"]["cells"]) >= 3
        for mark in worded["board"]["marks"]:
            (row, col), digit, sign = mark["at"], mark["digit"], mark["sign"]
            if sign in ("crossed", "placed"):
                assert (solution[row][col] == digit) == (sign == "placed")
            else:
                assert digit == grid[row][col] or digit in allowed(grid, row, col)


def test_an_example_never_shares_a_solution_with_the_book():
    def lessons_of(grid):
        (solution,) = completions([list(line) for line in grid])
        data = {"grid": grid, "size": 9, "variant": "classic"}
        return solution, Sudoku.lessons([GeneratedSheet(data, {"grid": solution})])[0]

    example = [None if symbol == "." else int(symbol) for symbol in POSITIONS["last empty cell"][-1]]
    solution, lessons = lessons_of(as_rows(example, 9))
    assert lessons and all(next(completions(lesson["grid"])) != solution for lesson in lessons)


def test_a_book_teaches_each_technique_that_it_needs_once():
    book = sheetgen.make("book", count=3, level="easy..hard", size=6, seed=1)
    geometry, needed = regular(6), set()
    for sheet in book.sheets:
        steps = walk(geometry, geometry.state(flat(sheet.data["grid"])), flat(sheet.answer["grid"]))
        needed |= {step.technique for step in steps}
    taught = [it["step"]["technique"] for sheet in book.sheets for it in sheet.data.get("lessons", ())]
    assert sorted(taught) == sorted(needed)
    pages = [page.lower() for page in texts(book.pdf()) if "In this example" in page]
    assert all(name.lower() in page for name, page in zip(taught, pages, strict=True))
