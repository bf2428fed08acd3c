"""90-ball bingo: tickets of three rows of five numbers, in strips of six that hold 1 to 90 once."""

from collections import Counter
from random import Random

from sheetgen.generators.base import GeneratedSheet, GeneratorInput
from sheetgen.generators.bingo.called import CalledGame, called_set, check_night
from sheetgen.generators.bingo.cards import NOTHING, Card

_STRIP = 6
_ROWS = 3
_IN_A_ROW = 5
_COLUMNS = (range(1, 10), *(range(first, first + 10) for first in range(10, 80, 10)), range(80, 91))


def plan(inputs: GeneratorInput) -> int:
    check_night(inputs, _ROWS, len(_COLUMNS))
    return inputs.count or _STRIP


def generate(inputs: GeneratorInput) -> list[GeneratedSheet]:
    """Return the tickets, each with its `data.strip` counted from 1, then the caller's sheets."""
    sheets = called_set(inputs, CalledGame(range(1, 91), _ROWS, len(_COLUMNS), _strip), plan(inputs))
    for index, ticket in enumerate(sheets[: plan(inputs)]):
        ticket.data["strip"] = index // _STRIP + 1
    return sheets


def _strip(random: Random) -> list[Card]:
    piles = [random.sample(numbers, len(numbers)) for numbers in _COLUMNS]
    return [
        _ticket([[pile.pop() for _ in range(1 + extra[col])] for col, pile in enumerate(piles)], random)
        for extra in _extras(random)
    ]


def _extras(random: Random) -> list[Counter[int]]:
    """Return, for each ticket, how many numbers it takes from each column beyond the one that it must."""
    spare = [col for col, numbers in enumerate(_COLUMNS) for _ in range(len(numbers) - _STRIP)]
    while True:
        random.shuffle(spare)
        extras = [Counter(spare[ticket::_STRIP]) for ticket in range(_STRIP)]
        if all(max(extra.values()) < _ROWS for extra in extras):
            return extras


def _ticket(columns: list[list[int]], random: Random) -> Card:
    squares = [NOTHING] * (_ROWS * len(columns))
    room = [_IN_A_ROW] * _ROWS
    for col in random.sample(range(len(columns)), len(columns)):
        # Filling the emptiest rows first always leaves a way to finish.
        emptiest = sorted(range(_ROWS), key=lambda row: random.random() - room[row])
        for row, number in zip(sorted(emptiest[: len(columns[col])]), sorted(columns[col]), strict=True):
            squares[row * len(columns) + col] = number
            room[row] -= 1
    return tuple(squares)
