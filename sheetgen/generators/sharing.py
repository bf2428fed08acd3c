"""Shares a word list among the sheets of one request."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from math import ceil
from random import Random
from typing import TypeVar

from sheetgen.base.messages import Message
from sheetgen.base.names import counted, some

Entry = TypeVar("Entry", bound=Hashable)


def share_sizes(total: int, most: int, count: int) -> list[int]:
    """Return how many of `total` entries each of `count` sheets gets, when a sheet holds `most`.

    On just as many sheets as the list fills, each entry comes once. Otherwise every sheet is full.
    """
    if count != ceil(total / most):
        return [min(most, total)] * count
    return [total // count + (index < total % count) for index in range(count)]


def draw_shares(entries: Sequence[Entry], sizes: Iterable[int], random: Random) -> Iterator[list[Entry]]:
    """Yield each sheet's entries. None comes round again until all are used, and never on the same sheet."""
    pile: list[Entry] = []
    for size in sizes:
        if len(pile) < size:
            left = set(pile)
            fresh = random.sample(entries, len(entries))
            pile += sorted(fresh, key=left.__contains__)
        yield pile[:size]
        del pile[:size]


def no_room_note(unused: Sequence[str], sheets: int) -> Message:
    """Return the note that names the user's words which too low a count has left out."""
    note = "There is no room on {sheets} for {words}. Leave out {--count} to use the whole list."
    return Message(note, sheets=counted(sheets, "sheet"), words=some(unused))
