from collections import Counter
from functools import cache
from itertools import chain, product

import pytest

from sheetgen.base.errors import InputError
from tests.generators.generating import generate, lines

ONE = dict.fromkeys(range(1, 7), 1 / 6)
TWO = {total: ways / 36 for total, ways in Counter(map(sum, product(ONE, ONE))).items()}
TURNS = {"alternate": (ONE, TWO), "two": (TWO, TWO), "one": (ONE, ONE)}


def expected_rolls(grid, dice):
    """By the Markov chain over the card's states, which is not how the generator works it out."""
    wins = [set(line) for line in lines(grid)]

    @cache
    def before_odd_and_even_turn(marked):
        if any(line <= marked for line in wins):
            return 0, 0
        new = set(chain(*grid)) - marked
        gain, stay = [], []
        for turn, chances in enumerate(TURNS[dice]):
            later = (chances.get(n, 0) * before_odd_and_even_turn(marked | {n})[1 - turn] for n in new)
            gain.append(1 + sum(later))
            stay.append(1 - sum(chances.get(n, 0) for n in new))
        odd = (gain[0] + stay[0] * gain[1]) / (1 - stay[0] * stay[1])
        return odd, gain[1] + stay[1] * odd

    return before_odd_and_even_turn(frozenset())[0]


@pytest.mark.parametrize("dice", ["alternate", "two"])
def test_cards_lie_within_three_percent_even_across_sets(dice):
    cards = generate("dice-bingo", 60, size=3, dice=dice) + generate(
        "dice-bingo", 20, seed=2, size=3, dice=dice
    )
    rolls = [expected_rolls(card.data["grid"], dice) for card in cards]
    assert max(rolls) / min(rolls) < 1.03
    assert all(len(set(chain(*card.data["grid"]))) == 9 for card in cards)


@pytest.mark.parametrize(("size", "dice"), list(product([3, 4, 5], TURNS)))
def test_cards_hold_only_what_can_be_rolled_and_all_differ(size, dice):
    grids = [card.data["grid"] for card in generate("dice-bingo", 100, size=size, dice=dice)]
    rollable = set(chain(*TURNS[dice]))
    assert all(
        [len(row) for row in grid] == [size] * size and set(chain(*grid)) <= rollable for grid in grids
    )
    assert len({str(grid) for grid in grids}) == 100
    if size > 3 or dice == "one":
        (numbers,) = {tuple(sorted(chain(*grid))) for grid in grids}
        assert set(numbers) == rollable


def test_one_die_gives_every_card_it_promises_and_refuses_more():
    assert len({str(card.data["grid"]) for card in generate("dice-bingo", 5000, size=3, dice="one")}) == 5000
    with pytest.raises(InputError, match="--size 4"):
        generate("dice-bingo", 5001, size=3, dice="one")
