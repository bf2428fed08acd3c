"""The six levels, and which of them each kind of grid can reach."""

import re
from math import ceil
from typing import NamedTuple

from sheetgen.base import names
from sheetgen.base.errors import InputError, advice
from sheetgen.generators.sudoku.grader import TOP


class Level(NamedTuple):
    name: str
    lowest: int
    highest: int
    """The band of ratings, in tenths."""
    givens_in_81: int = 0

    def fewest_givens(self, area: int) -> int:
        return ceil(self.givens_in_81 * area / 81)


LEVELS = (
    Level("beginner", 10, 12, 36),
    Level("easy", 15, 15, 30),
    Level("medium", 17, 25),
    Level("hard", 26, 40),
    Level("expert", 42, 62),
    Level("fiendish", 65, TOP),
)
_BY_NAME = {level.name: level for level in LEVELS}
_DEFAULT = _BY_NAME["medium"]


def level_of(rating: int) -> Level:
    return next(level for level in LEVELS if rating <= level.highest)


def reachable(size: int) -> tuple[Level, ...]:
    return LEVELS[:1] if size == 4 else LEVELS


def parse(text: str) -> list[Level]:
    """The levels of `hard`, `easy,hard` or `easy..expert`, easiest first."""
    chosen: set[Level] = set()
    for part in re.split(r"[,;\s]+", re.sub(r"\s*(\.{2,}|…|[-–])\s*", "..", text)):
        if part:
            ends = [_BY_NAME[names.choose(end, _BY_NAME, "level", "level")] for end in part.split("..")]
            lowest, highest = min(end.lowest for end in ends), max(end.lowest for end in ends)
            chosen.update(level for level in LEVELS if lowest <= level.lowest <= highest)
    if not chosen:
        raise InputError(f"No level is named. Choose from {names.listed(_BY_NAME)}.", "level")
    return [level for level in LEVELS if level in chosen]


def wanted(text: str | None, size: int) -> list[Level]:
    """The levels asked for, all within the grid's reach. The default is medium, or the nearest to it."""
    offered = reachable(size)
    if text is None:
        return [min(offered, key=lambda level: abs(level.lowest - _DEFAULT.lowest))]
    levels = parse(text)
    if missing := [level.name for level in levels if level not in offered]:
        can = names.listed(level.name for level in offered)
        ways = [advice("choose {can}", can=can), advice("choose a larger {--size}")]
        raise InputError(f"A {size}×{size} Sudoku cannot be {names.listed(missing)}.", "level", ways_out=ways)
    return levels


def spread(levels: list[Level], count: int) -> list[Level]:
    """The level of each puzzle: equal shares in rising order, the easier levels taking what is left over."""
    share, extra = divmod(count, len(levels))
    return [level for rank, level in enumerate(levels) for _ in range(share + (rank < extra))]
