"""The ladder: every technique in the order a player tries them, rated as Sudoku Explainer 1.2.1 does."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sheetgen.generators.sudoku.board import Board, Step, Steps
from sheetgen.generators.sudoku.techniques import chains, graves, locked, loops, singles, subsets, wings


class Technique(NamedTuple):
    rating: int
    """In tenths: the least that one of its steps can rate."""
    name: str
    find: Callable[[Board], Steps]
    """Its steps on a board where no earlier technique has any, cheapest first."""
    covered_at: int | None = None
    """From this rating on, other techniques make all of its steps, so grading can pass it over."""

    def rated(self, step: Step) -> Step:
        return step._replace(technique=step.technique or self.name, rating=self.rating + step.rating)


BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE = 12, 15, 23
ORDER_MATTERS = 45
"""From this rating up, one step can spoil the pattern of another."""

LADDER = (
    Technique(10, "last empty cell", singles.last_cell, LINE_SINGLE),
    Technique(BOX_SINGLE, "hidden single in a box", singles.hidden_in_box, BOX_SINGLE),
    Technique(LINE_SINGLE, "hidden single in a line", singles.hidden_in_line, LINE_SINGLE),
    Technique(17, "direct pointing", locked.direct_pointing, 26),
    Technique(19, "direct claiming", locked.direct_claiming, 28),
    Technique(20, "direct hidden pair", partial(subsets.direct_hidden, degree=2), 34),
    Technique(NAKED_SINGLE, "naked single", singles.naked, NAKED_SINGLE),
    Technique(25, "direct hidden triple", partial(subsets.direct_hidden, degree=3), 40),
    Technique(26, "pointing", locked.pointing),
    Technique(28, "claiming", locked.claiming),
    Technique(30, "naked pair", partial(subsets.naked, degree=2)),
    Technique(32, "X-wing", partial(subsets.fish, degree=2)),
    Technique(34, "hidden pair", partial(subsets.hidden, degree=2)),
    Technique(36, "naked triple", partial(subsets.naked, degree=3)),
    Technique(38, "swordfish", partial(subsets.fish, degree=3)),
    Technique(40, "hidden triple", partial(subsets.hidden, degree=3)),
    Technique(42, "XY-wing", wings.xy_wing),
    Technique(44, "XYZ-wing", wings.xyz_wing),
    Technique(45, "unique loop", loops.unique_loop),
    Technique(50, "naked quad", partial(subsets.naked, degree=4)),
    Technique(52, "jellyfish", partial(subsets.fish, degree=4)),
    Technique(54, "hidden quad", partial(subsets.hidden, degree=4)),
    Technique(56, "BUG", graves.bug),
    Technique(62, "aligned pair exclusion", wings.aligned_pair),
    Technique(65, "chain", chains.chain),
)
