"""The levels of any puzzle: reading a level, list or range, and sharing a count between them."""

import re
from collections.abc import Sequence

from sheetgen.base.errors import InputError, advice
from sheetgen.base.names import choose, listed
from sheetgen.generators.puzzles import Puzzle

PRINTED_LEVELS = {
    "beginner": "Beginner",
    "easy": "Easy",
    "medium": "Medium",
    "hard": "Hard",
    "expert": "Expert",
    "fiendish": "Fiendish",
}


def reachable(puzzle: Puzzle) -> list[str]:
    return [level for level in puzzle.levels if level not in puzzle.out_of_reach]


def wanted_levels(puzzle: Puzzle, text: object) -> list[str]:
    """Return the levels asked for, easiest first. The default is the nearest to its usual one."""
    offered, rank = reachable(puzzle), list(PRINTED_LEVELS).index
    if text is None:
        return [min(offered, key=lambda level: abs(rank(level) - rank(puzzle.usual_level)))]
    levels = _parse(str(text), puzzle.levels)
    if missing := [level for level in levels if level not in offered]:
        ways = [advice("choose {levels}", levels=listed(offered)), *puzzle.roomier]
        raise InputError(f"A {puzzle.name} cannot be {listed(missing)}.", "level", ways_out=ways)
    return levels


def spread(levels: Sequence[str], count: int) -> list[str]:
    """Return each sheet's level: equal shares in rising order, with what is left over going to the easier."""
    share, extra = divmod(count, len(levels))
    return [level for rank, level in enumerate(levels) for _ in range(share + (rank < extra))]


def _parse(text: str, known: Sequence[str]) -> list[str]:
    """Read `hard`, `easy,hard` or `easy..expert`."""
    ranks: set[int] = set()
    for part in filter(None, re.split(r"[,;\s]+", re.sub(r"\s*(\.{2,}|…|[-–])\s*", "..", text))):
        ends = [known.index(choose(end, known, "level", "level")) for end in part.split("..")]
        ranks.update(range(min(ends), max(ends) + 1))
    if not ranks:
        raise InputError(f"No level is named. Choose from {listed(known)}.", "level")
    return [known[rank] for rank in sorted(ranks)]
