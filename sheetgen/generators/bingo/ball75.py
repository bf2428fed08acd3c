"""75-ball bingo: five columns of 15 numbers each, and a free centre."""

from itertools import chain
from random import Random

from sheetgen.generators.base import GeneratedSheet, GeneratorInput
from sheetgen.generators.bingo.called import CalledGame, called_set, check_night
from sheetgen.generators.bingo.cards import NOTHING, Card

CALL_LETTERS = "BINGO"
"""The caller says each of these before an equal share of the numbers."""
_COLUMNS = tuple(tuple(range(first, first + 15)) for first in range(1, 76, 15))


def plan(inputs: GeneratorInput) -> int:
    check_night(inputs, 5, 5)
    return inputs.count or 1


def generate(inputs: GeneratorInput) -> list[GeneratedSheet]:
    """Return the cards, then the caller's sheets."""
    return called_set(inputs, CalledGame(range(1, 76), 5, 5, _card, free=True), plan(inputs))


def _card(random: Random) -> list[Card]:
    columns = [random.sample(numbers, 5) for numbers in _COLUMNS]
    columns[2][2] = NOTHING
    return [tuple(chain.from_iterable(zip(*columns, strict=True)))]
