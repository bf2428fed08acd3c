"""Hints for the few places where a player would be stuck.

A hint ends in a digit to write, and assumes only the digits written so far: every pencil mark that its
reasoning needs gone is ruled out within the hint itself.
"""

from collections.abc import Iterator
from typing import NamedTuple

from sheetgen.base.names import counted
from sheetgen.generators.sudoku import wording
from sheetgen.generators.sudoku.board import Step
from sheetgen.generators.sudoku.geometry import Geometry, Grid
from sheetgen.generators.sudoku.grader import walk
from sheetgen.generators.sudoku.levels import level_of
from sheetgen.generators.sudoku.solver import singles
from sheetgen.generators.sudoku.techniques import BOX_SINGLE

FEWEST, MOST = 2, 4
LONGEST_STEP = 420
"""Characters. Past this the lesser steps of a hint are stated without their reasons."""


class Move(NamedTuple):
    """One digit written, and all that it takes to see it."""

    plain: int
    """The state beforehand, with only the marks gone that written digits rule out."""
    left: int
    steps: list[Step]
    """The eliminations that it rests on, cut down to the removals that matter, then the placement."""
    key: Step
    """The hardest of the steps that no earlier move needed."""


def _support(geometry: Geometry, plain: int, path: list[Step]) -> dict[int, Step]:
    """The last step of the path and the earlier ones that it rests on, by their positions in the path."""
    needed = {len(path) - 1: path[-1]}
    relied_on = {candidate for field in path[-1].facts for candidate in geometry.fields[field]}
    for position in reversed(range(len(path) - 1)):
        step = path[position]
        if removed := [gone for gone in step.removed if gone in relied_on and plain & geometry.copies[gone]]:
            needed[position] = step._replace(removed=removed)
            relied_on.update(candidate for field in step.facts for candidate in geometry.fields[field])
    return dict(sorted(needed.items()))


def moves(geometry: Geometry, grid: Grid, solution: Grid) -> Iterator[Move]:
    plain, left = geometry.state(grid), grid.count(0)
    path: list[Step] = []
    met: set[int] = set()
    for step in walk(geometry, plain, solution):
        path.append(step)
        if step.placed is not None:
            needed = _support(geometry, plain, path)
            key = max(
                (needed[position] for position in needed if position not in met), key=lambda s: s.rating
            )
            yield Move(plain, left, list(needed.values()), key)
            met.update(needed)
            plain, left = step.play(geometry, plain), left - 1


def _chosen(geometry: Geometry, played: list[Move]) -> list[Move]:
    """The first move of the puzzle's own level and its hardest others. Easier ones make up the number."""
    stuck = [move for move in played if move.key.rating > BOX_SINGLE]
    hardest_first = sorted(stuck, key=lambda move: -move.key.rating)
    lowest = level_of(hardest_first[0].key.rating).lowest if stuck else 0
    at_level = [move for move in stuck if move.key.rating >= lowest]
    # With nothing harder to show: the opening, and where scanning has the fewest moves to find.
    tightest = sorted(
        played[len(played) // 6 : len(played) // 2 + 1],
        key=lambda move: singles(geometry, move.plain, geometry.box_guards).bit_count(),
    )
    by_left = {move.left: move for move in at_level[:1] + hardest_first + played[:1] + tightest}
    wanted = min(max(len(at_level), FEWEST), MOST)
    return sorted(list(by_left.values())[:wanted], key=lambda move: -move.left)


def _told(geometry: Geometry, move: Move) -> str:
    """The move in full if that is short enough, else with less and less of its reasoning."""

    def brief(step: Step) -> str:
        return wording.sentence(f"{wording.outcome(geometry, step)} ({step.technique})")

    def tell(steps: list[Step], in_full: list[Step]) -> str:
        return " ".join(wording.explain(geometry, step) if step in in_full else brief(step) for step in steps)

    last = move.steps[-1]
    rested_on = {
        candidate for step in (move.key, last) for f in step.facts for candidate in geometry.fields[f]
    }
    closest = [
        step for step in move.steps if step in (move.key, last) or rested_on.intersection(step.removed)
    ]
    tellings = (
        tell(move.steps, move.steps),
        tell(move.steps, [move.key, last]),
        tell(closest, [move.key, last]),
        tell(closest, [last]),
        tell(closest, []),
    )
    return next((text for text in tellings if len(text) <= LONGEST_STEP), brief(last))


def hints(geometry: Geometry, grid: Grid, solution: Grid) -> list[dict[str, str]]:
    """A few hints in the order of play, each as a nudge and the step itself."""
    found = []
    for move in _chosen(geometry, list(moves(geometry, grid, solution))):
        when = "To start" if move.left == grid.count(0) else f"With {counted(move.left, 'cell')} left"
        nudge = wording.fill(geometry, move.key.nudge, move.key)
        found.append({"nudge": f"{when}, {nudge}.", "step": _told(geometry, move)})
    return found
