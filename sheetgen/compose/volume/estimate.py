"""The fewest pages that many puzzles' hints or answers can take, judged from a few of them."""

from collections.abc import Callable, Sized
from dataclasses import replace
from itertools import cycle

from sheetgen.compose.run import PageIndex, SheetRun

MOST_HINT_PAGES = 3
"""For a puzzle, with its answer. A job with this much room to spare is not worth an estimate."""
_TRIED = 48  # sheets
# Hints vary in length, and a job that fits must never be refused.
_SURE_SHARE = {"hints": 0.5, "answers": 0.95}


def least_section_pages(
    sample: SheetRun, puzzles: int, section: str, pages_of: Callable[[SheetRun, str], Sized]
) -> int:
    """For that many `puzzles` like the sample's. `pages_of` lays out a run's section."""
    sheets = [
        replace(sheet, id=str(number), number=number)
        for number, sheet in zip(range(1, _TRIED + 1), cycle(sample.sheets), strict=False)
    ]
    full_pages = max(0, len(pages_of(replace(sample, sheets=sheets, index=PageIndex()), section)) - 1)
    return int(full_pages * puzzles / _TRIED * _SURE_SHARE[section])
