"""Dice bingo, with cards chosen so that no card is luckier than another."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import fsum
from random import Random

from sheetgen.base.errors import InputError, trying
from sheetgen.generators.base import GeneratedSheet, GeneratorInput, as_rows
from sheetgen.generators.bingo.cards import SIZES, Card, set_code, upright
from sheetgen.generators.bingo.wins import lines_of

# The ways, out of 36, to roll each number.
_ONE_DIE = Counter(dict.fromkeys(range(1, 7), 6))
_TWO_DICE = Counter({total: 6 - abs(total - 7) for total in range(2, 13)})
_ODD_AND_EVEN_TURNS = {
    "alternate": (_ONE_DIE, _TWO_DICE),
    "two": (_TWO_DICE, _TWO_DICE),
    "one": (_ONE_DIE, _ONE_DIE),
}
# Expected rolls to win: a band under 3% wide, where random cards are commonest. It is fixed, so that
# cards from different sets are fair against each other too.
_FAIR_ROLLS = {"alternate": (9.1, 9.35), "two": (8.3, 8.53)}
_MOST_ONE_DIE_CARDS = 5_000  # of about 5,700 that differ on a 3×3 card


def plan(inputs: GeneratorInput) -> int:
    count = inputs.count or 1
    if _kind(inputs) == ("one", 3) and count > _MOST_ONE_DIE_CARDS:
        problem = f"One die gives only {_MOST_ONE_DIE_CARDS:,} different 3×3 cards."
        raise InputError(problem, "count", ways_out=[trying("size", 4), trying("dice", "two")])
    return count


def generate(inputs: GeneratorInput) -> list[GeneratedSheet]:
    """Return cards with `data.grid` and `data.set`, no two alike however they are turned."""
    count, (dice, size) = plan(inputs), _kind(inputs)
    random = inputs.random("cards")
    fair = _balanced(dice, random) if size == 3 and dice in _FAIR_ROLLS else _rearranged(dice, size, random)
    cards: dict[Card, Card] = {}
    next_new = inputs.avoided.new_cards(next, lambda card: [as_rows(card, size)], count)
    while len(cards) < count:
        card = next_new(fair)
        cards.setdefault(upright(card, size), card)
    code = set_code(inputs, dice, size)
    return [GeneratedSheet({"grid": as_rows(card, size), "set": code}) for card in cards.values()]


def _kind(inputs: GeneratorInput) -> tuple[str, int]:
    return inputs.choice("dice", _ODD_AND_EVEN_TURNS), inputs.number("size", *SIZES)


def _balanced(dice: str, random: Random) -> Iterator[Card]:
    """Yield 3×3 cards of nine different numbers, whose expected rolls to win lie in the fair band."""
    odd, even = _ODD_AND_EVEN_TURNS[dice]
    numbers = sorted(odd + even)
    # Each set of numbers is an index here, with a bit for each number in it.
    misses = [(36, 36)]
    for number in numbers:
        misses += [(first - odd[number], second - even[number]) for first, second in misses]
    waits = [0.0] + [36 * (36 + first) / (36 * 36 - first * second) for first, second in misses[1:]]
    least, most = _FAIR_ROLLS[dice]
    while True:
        places = random.sample(range(len(numbers)), 9)
        sets = [0]
        for place in places:
            bit = 1 << place
            sets += [others | bit for others in sets]
        if least <= fsum([weight * waits[sets[squares]] for squares, weight in _weights()]) <= most:
            yield tuple(numbers[place] for place in places)


@cache
def _weights() -> tuple[tuple[int, int], ...]:
    """Return sets of squares, a bit to a square, with their weights in the expected rolls to win.

    By inclusion and exclusion, the wait for a line is exactly a weighted sum of the waits for the first
    mark within each set. The weights are the Möbius transform of "these squares block every line".
    """
    lines = [sum(1 << 3 * row + col for row, col in line.squares) for line in lines_of(3, 3)]
    weights = [int(all(squares & line for line in lines)) for squares in range(512)]
    for square in range(9):
        for squares in range(512):
            if squares >> square & 1:
                weights[squares] -= weights[squares ^ 1 << square]
    return tuple((squares, weight) for squares, weight in enumerate(weights) if weight)


def _rearranged(dice: str, size: int, random: Random) -> Iterator[Card]:
    """Yield cards that all hold the same numbers: each one that can be rolled, and the likeliest again."""
    odd, even = _ODD_AND_EVEN_TURNS[dice]
    ways = odd + even
    numbers = sorted(ways)
    while len(numbers) < size * size:
        numbers.append(max(sorted(ways), key=lambda number: ways[number] / (numbers.count(number) + 0.5)))
    while True:
        yield tuple(random.sample(numbers, len(numbers)))
