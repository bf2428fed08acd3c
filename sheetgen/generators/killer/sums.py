"""The arithmetic of a group of cells with a known sum. It reads only their marks, so results are cached.

A set of digits is a number below 512, like a cell's marks. A family of sets is one integer with a bit for
each, so a single shift adds a digit to every set that lacks it. A cage of nine then costs little.
"""

from functools import lru_cache
from typing import NamedTuple

from sheetgen.generators.sudoku.geometry import bits

DIGITS = [tuple(bits(marks)) for marks in range(512)]
"""The digits of each set."""
_LACKING = [sum(1 << used for used in range(512) if not used >> digit & 1) for digit in range(9)]
_ADDING_UP_TO: dict[int, int] = {}
for _used, _digits in enumerate(DIGITS):
    _total = sum(_digits) + len(_digits)
    _ADDING_UP_TO[_total] = _ADDING_UP_TO.get(_total, 0) | 1 << _used


class Fit(NamedTuple):
    """How a group of cells can make its sum."""

    spare: tuple[tuple[int, int], ...]
    """The place in the group and the digit of each mark that no way of making the sum uses."""
    sets: int = 0
    """The family of sets that make it, where the digits must differ."""

    def needed(self) -> list[int]:
        """Return the digits that are in every one of the sets."""
        return [digit for digit in range(9) if self.sets and not self.sets & _LACKING[digit]]


@lru_cache(maxsize=1 << 15)
def fit_different(total: int, marks: tuple[int, ...], including: int | None = None) -> Fit:
    """Fit digits that must all differ, one of which may be named."""
    # Going forwards finds the sets that the first cells can use up; going back keeps those that can finish.
    reached, sets = [], 1
    for held in marks:
        reached.append(before := sets)
        sets = 0
        for digit in DIGITS[held]:
            sets |= (before & _LACKING[digit]) << (1 << digit)
    sets &= _ADDING_UP_TO.get(total, 0)
    if including is not None:
        sets &= ~_LACKING[including]
    spare, finishing = [], sets
    for place in reversed(range(len(marks))):
        before, earlier = reached[place], 0
        for digit in DIGITS[marks[place]]:
            if fitting := finishing >> (1 << digit) & _LACKING[digit] & before:
                earlier |= fitting
            else:
                spare.append((place, digit))
        finishing = earlier
    return Fit(tuple(spare), sets)


@lru_cache(maxsize=1 << 14)
def fit_any(total: int, marks: tuple[int, ...]) -> Fit:
    """Fit digits that may repeat."""
    spare = []
    for place, held in enumerate(marks):
        sums = 1  # It has a bit for each sum that the other cells can make.
        for other in marks[:place] + marks[place + 1 :]:
            more = 0
            for digit in DIGITS[other]:
                more |= sums << digit + 1
            sums = more
        spare += [(place, it) for it in DIGITS[held] if it >= total or not sums >> total - it - 1 & 1]
    return Fit(tuple(spare))
