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
    """The id, in `wording.NUDGES`, of where a stuck player should look."""
    find: Callable[[Board], Steps]
    """Its steps on a board where no earlier technique has any, cheapest first."""
    covered_at: int | None = None
    """From this rating on, other techniques make all of its steps, so grading can pass it over."""

    def rated(self, step: Step) -> Step:
        name = step.technique or self.name
        return step._replace(technique=name, nudge=self.nudge, rating=self.rating + step.rating)


def _when_needed(module: str, function: str, *arguments: object) -> Callable[[Board], Steps]:
    """Return a technique that is imported on first use, since most puzzles never get so far."""

    def find(board: Board) -> Steps:
        steps: Steps = getattr(import_module(f"{__name__}.{module}"), function)(board, *arguments)
        return steps

    return find


BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE = 12, 15, 23
ORDER_MATTERS = 45
"""From this rating up, one step can spoil the pattern of another."""

LADDER = (
    Technique(10, "last empty cell", "unit", singles.last_cell, LINE_SINGLE),
    Technique(12, "hidden single in a box", "digit", partial(singles.hidden, in_boxes=True), BOX_SINGLE),
    Technique(15, "hidden single in a line", "digit", partial(singles.hidden, in_boxes=False), LINE_SINGLE),
    Technique(17, "direct pointing", "digit", partial(locked.placements, in_boxes=True), 26),
    Technique(19, "direct claiming", "digit", partial(locked.placements, in_boxes=False), 28),
    Technique(20, "direct hidden pair", "digit", partial(subsets.direct_hidden, degree=2), 34),
    Technique(23, "naked single", "cell", singles.naked, NAKED_SINGLE),
    Technique(25, "direct hidden triple", "digit", partial(subsets.direct_hidden, degree=3), 40),
    Technique(26, "pointing", "digit", partial(locked.eliminations, in_boxes=True)),
    Technique(28, "claiming", "digit", partial(locked.eliminations, in_boxes=False)),
    Technique(30, "naked pair", "set", partial(subsets.naked, degree=2)),
    Technique(32, "X-wing", "fish", partial(subsets.fish, degree=2)),
    Technique(34, "hidden pair", "digit", partial(subsets.hidden, degree=2)),
    Technique(36, "naked triple", "set", partial(subsets.naked, degree=3)),
    Technique(38, "swordfish", "fish", partial(subsets.fish, degree=3)),
    Technique(40, "hidden triple", "digit", partial(subsets.hidden, degree=3)),
    Technique(42, "XY-wing", "wing", _when_needed("wings", "wing", 2, "xy-wing")),
    Technique(44, "XYZ-wing", "wing", _when_needed("wings", "wing", 3, "xyz-wing")),
    Technique(45, "unique loop", "loop", _when_needed("loops", "unique_loop")),
    Technique(50, "naked quad", "set", partial(subsets.naked, degree=4)),
    Technique(52, "jellyfish", "fish", partial(subsets.fish, degree=4)),
    Technique(54, "hidden quad", "digit", partial(subsets.hidden, degree=4)),
    Technique(56, "BUG", "bug", _when_needed("bug", "bug")),
    Technique(62, "aligned pair exclusion", "pair", _when_needed("wings", "aligned_pair")),
    Technique(65, "chain", "chain", _when_needed("chains", "chain")),
)
