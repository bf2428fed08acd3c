"""A puzzle's rating: the hardest step of a player who always takes the easiest one."""

from collections.abc import Iterator
from typing import NamedTuple

from sheetgen.generators.sudoku.board import Board, Step
from sheetgen.generators.sudoku.geometry import Geometry
from sheetgen.generators.sudoku.solver import settle
from sheetgen.generators.sudoku.techniques import BOX_SINGLE, LADDER, LINE_SINGLE, NAKED_SINGLE

TOP = 99
"""A ceiling above every step of the ladder."""


class Grade(NamedTuple):
    rating: int
    """In tenths."""
    technique: str


def singles_within(geometry: Geometry, rating: int) -> int:
    """The guards of the fields whose singles rate no more than this."""
    if rating >= NAKED_SINGLE:
        return geometry.guards
    if rating >= LINE_SINGLE:
        return geometry.unit_guards
    return geometry.box_guards if rating >= BOX_SINGLE else 0


def easiest_step(board: Board, ceiling: int = TOP, reached: int = 0) -> Step | None:
    """The first step of the first technique that has one, leaving out those covered at `reached`."""
    for technique in LADDER:
        if technique.rating > ceiling:
            break
        if technique.covered_at is None or reached < technique.covered_at:
            for step in technique.find(board):
                return technique.rated(step)
    return None


def grade(geometry: Geometry, state: int, ceiling: int = TOP) -> Grade | None:
    """Grade a position that has one solution. None if the ladder, up to `ceiling`, cannot finish it."""
    hardest = Grade(LADDER[0].rating, LADDER[0].name)
    # Singles that cannot raise the rating are played in bulk.
    while state := settle(geometry, state, singles_within(geometry, hardest.rating)):
        step = easiest_step(Board(geometry, state), ceiling, hardest.rating)
        if step is None or step.rating > ceiling:
            return None
        if step.rating > hardest.rating:
            hardest = Grade(step.rating, step.technique)
        state = step.play(geometry, state)
    return hardest


def walk(geometry: Geometry, state: int) -> Iterator[tuple[int, Step]]:
    """Every step in turn, each with the state before it, as far as the ladder goes."""
    while state and (step := easiest_step(Board(geometry, state))):
        yield state, step
        state = step.play(geometry, state)
