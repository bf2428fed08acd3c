"""Every technique keeps its rating. The puzzles in `pinned_ratings.toml` were made by our own generator."""

import tomllib
from math import isqrt
from pathlib import Path

import pytest

from sheetgen.generators.sudoku.board import Board
from sheetgen.generators.sudoku.geometry import Geometry
from sheetgen.generators.sudoku.grader import grade, walk
from sheetgen.generators.sudoku.solver import solutions
from sheetgen.generators.sudoku.techniques import LADDER

PINS = tomllib.loads(Path(__file__).with_name("pinned_ratings.toml").read_text("utf-8"))


def pinned(section):
    return pytest.mark.parametrize(
        "pin", PINS[section], ids=lambda pin: f"{pin['technique']} {pin['rating']}"
    )


def puzzle_of(pin):
    grid = [int(cell) for cell in pin["puzzle"].replace(".", "0")]
    regions = [int(region) for region in pin.get("regions", "")]
    return Geometry(isqrt(len(grid)), pin.get("diagonal", False), regions or None), grid


def steps_on_offer(geometry, grid):
    """Yield the steps of every technique but chains, wherever a solve runs out of singles."""
    (solution,) = solutions(geometry, grid)
    state = geometry.state(grid)
    for taken in walk(geometry, state, solution):
        if taken.rating > 23:
            board = Board(geometry, state)
            for technique in LADDER[:-1]:
                yield from map(technique.rated, technique.find(board))
        state = taken.play(geometry, state)


@pinned("hardest")
def test_a_puzzle_keeps_its_rating(pin):
    found = grade(*puzzle_of(pin))
    assert (found.technique, found.rating / 10) == (pin["technique"], pin["rating"])


@pinned("on-offer")
def test_a_rare_step_keeps_its_rating(pin):
    offered = {(step.technique, step.rating / 10) for step in steps_on_offer(*puzzle_of(pin))}
    assert (pin["technique"], pin["rating"]) in offered


def test_every_technique_is_pinned():
    names = {pin["technique"] for pins in PINS.values() for pin in pins}
    # The last technique names its steps after the kind of chain.
    assert {technique.name for technique in LADDER} - names == {"chain"}
