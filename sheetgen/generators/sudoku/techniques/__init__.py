"""The ladder: every technique in the order a player tries them, rated as Sudoku Explainer 1.2.1 does."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import NamedTuple

from sheetgen.generators.sudoku.board import Board, Step, Steps
from sheetgen.generators.sudoku.techniques import locked, singles, subsets


class Technique(NamedTuple):
    rating: int
    """In tenths: the least that one of its steps can rate."""
    name: str
    nudge: str
    """Where a stuck player should look."""
    find: Callable[[Board], Steps]
    """Its steps on a board where no earlier technique has any, cheapest first."""
    covered_at: int | None = None
    """From this rating on, other techniques make all of its steps, so grading can pass it over."""

    def rated(self, step: Step) -> Step:
        name = step.technique or self.name
        return step._replace(technique=name, nudge=self.nudge, rating=self.rating + step.rating)


def _when_needed(module: str, function: str) -> Callable[[Board], Steps]:
    """A technique imported on first use: most puzzles never get so far, and start-up must be quick."""

    def find(board: Board) -> Steps:
        steps: Steps = getattr(import_module(f"{__name__}.{module}"), function)(board)
        return steps

    return find


BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE = 12, 15, 23
ORDER_MATTERS = 45
"""From this rating up, one step can spoil the pattern of another."""

_UNIT = "see what is missing from {units}"
_DIGIT = "see where {digits} can go in {units[0]}"
_CELL = "see which numbers are left for {cells}"
_SET = "look in {units} for cells that share the same few numbers"
_FISH = "look for {technique}: see where {digits} can go in {units}"
_AROUND = "look for {technique} that hinges on {cells[0]}"
_ON = "look for {technique} on {digits}"
_GRAVE = "look at the few cells that have more than two numbers left"
_PAIR = "see which pairs of numbers {cells[0]} and {cells[1]} can take together"
_CHAIN = "look for {technique} that starts at {cells[0]}"

LADDER = (
    Technique(10, "last empty cell", _UNIT, singles.last_cell, LINE_SINGLE),
    Technique(BOX_SINGLE, "hidden single in a box", _DIGIT, singles.hidden_in_box, BOX_SINGLE),
    Technique(LINE_SINGLE, "hidden single in a line", _DIGIT, singles.hidden_in_line, LINE_SINGLE),
    Technique(17, "direct pointing", _DIGIT, locked.direct_pointing, 26),
    Technique(19, "direct claiming", _DIGIT, locked.direct_claiming, 28),
    Technique(20, "direct hidden pair", _DIGIT, partial(subsets.direct_hidden, degree=2), 34),
    Technique(NAKED_SINGLE, "naked single", _CELL, singles.naked, NAKED_SINGLE),
    Technique(25, "direct hidden triple", _DIGIT, partial(subsets.direct_hidden, degree=3), 40),
    Technique(26, "pointing", _DIGIT, locked.pointing),
    Technique(28, "claiming", _DIGIT, locked.claiming),
    Technique(30, "naked pair", _SET, partial(subsets.naked, degree=2)),
    Technique(32, "X-wing", _FISH, partial(subsets.fish, degree=2)),
    Technique(34, "hidden pair", _DIGIT, partial(subsets.hidden, degree=2)),
    Technique(36, "naked triple", _SET, partial(subsets.naked, degree=3)),
    Technique(38, "swordfish", _FISH, partial(subsets.fish, degree=3)),
    Technique(40, "hidden triple", _DIGIT, partial(subsets.hidden, degree=3)),
    Technique(42, "XY-wing", _AROUND, _when_needed("wings", "xy_wing")),
    Technique(44, "XYZ-wing", _AROUND, _when_needed("wings", "xyz_wing")),
    Technique(45, "unique loop", _ON, _when_needed("loops", "unique_loop")),
    Technique(50, "naked quad", _SET, partial(subsets.naked, degree=4)),
    Technique(52, "jellyfish", _FISH, partial(subsets.fish, degree=4)),
    Technique(54, "hidden quad", _DIGIT, partial(subsets.hidden, degree=4)),
    Technique(56, "BUG", _GRAVE, _when_needed("bug", "bug")),
    Technique(62, "aligned pair exclusion", _PAIR, _when_needed("wings", "aligned_pair")),
    Technique(65, "chain", _CHAIN, _when_needed("chains", "chain")),
)
