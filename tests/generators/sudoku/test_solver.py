from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetgen.generators.sudoku.geometry import regular
from sheetgen.generators.sudoku.solver import solutions
from tests import simple_solver
from tests.generators.sudoku.samples import VARIANTS, in_rows, of_every_level, unpacked, values


@settings(derandomize=True, deadline=None, max_examples=120)
@given(
    st.sampled_from([4, 6, 9]),
    st.sampled_from(VARIANTS),
    st.integers(0, 2**30),
    st.integers(0, 3),
    st.booleans(),
)
def test_it_agrees_with_a_simple_solver_on_damaged_puzzles(size, variant, seed, dropped, miswritten):
    random = Random(seed)
    sheet = random.choice(of_every_level(size, variant))
    geometry, grid, _ = unpacked(sheet)
    for cell in random.sample([cell for cell, value in enumerate(grid) if value], dropped):
        grid[cell] = 0
    if miswritten:
        grid[random.randrange(len(grid))] = random.randint(1, size)
    found = sorted(map(in_rows, solutions(geometry, grid, 4)))
    expected = simple_solver.solutions(in_rows(grid), sheet.data["regions"], variant == "diagonal", 4)
    assert len(found) == len(expected)
    assert len(found) == 4 or found == sorted(expected)


@pytest.mark.parametrize(("diagonal", "count"), [(False, 288), (True, 48)])
def test_it_counts_all_small_grids(diagonal, count):
    found = solutions(regular(4, diagonal), [0] * 16, 1000)
    assert len(found) == len(set(found)) == count


@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("size", [9, 12, 16])
def test_an_empty_grid_has_several_solutions(size, diagonal):
    assert len(solutions(regular(size, diagonal), [0] * size**2)) == 2


def test_reference_counts(shared):
    for line in (shared / "sudoku/counts.tsv").read_text().splitlines():
        puzzle, count, *solution = line.split()
        found = solutions(regular(9), values(puzzle), 10_000)
        assert len(found) == int(count), puzzle
        assert len(found) != 1 or list(found[0]) == values(solution[0])
