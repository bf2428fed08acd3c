"""Shares a word list among the sheets of one request."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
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


def draw_shares(
    entries: Sequence[Entry],
    sizes: Iterable[int],
    random: Random,
    uses: Callable[[Entry], int] = lambda entry: 0,
) -> Iterator[list[Entry]]:
    """Yield each sheet's entries. None comes round again until all are used, and never on the same sheet.

    Those with the most `uses` in earlier records come last.
    """
    pile: list[Entry] = []
    for size in sizes:
        if len(pile) < size:
            left = set(pile)
            fresh = random.sample(entries, len(entries))
            pile += sorted(fresh, key=lambda entry: (entry in left, uses(entry)))
        yield pile[:size]
        del pile[:size]


def least_used(
    entries: Sequence[Entry], count: int, random: Random, uses: Callable[[Entry], int]
) -> list[Entry]:
    """Return that many entries, drawn first from those that earlier records used least."""
    if not any(map(uses, entries)):
        return random.sample(entries, count)
    return sorted(random.sample(entries, len(entries)), key=uses)[:count]


def no_room_note(unused: Sequence[str], sheets: int) -> Message:
    """Return the note that names the user's words which too low a count has left out."""
    note = "There is no room on {sheets} for {words}. Leave out {--count} to use the whole list."
    return Message(note, sheets=counted(sheets, "sheet"), words=some(unused))
