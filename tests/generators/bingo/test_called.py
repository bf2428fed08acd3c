from itertools import chain

import pytest

from sheetgen.base.errors import InputError
from tests.generators.generating import generate, lines


def words(number):
    return [f"word {index}" for index in range(number)]


def grids(generated):
    return [item.data["grid"] for item in generated if item.role == "sheet"]


def first_winners(generated):
    """Play the game out: the call that ends it, and the cards that win then."""
    cards = [[set(line) for line in lines(grid)] for grid in grids(generated)]
    called = set()
    for call in generated[-1].data["calls"]:
        called.add(call)
        if winners := [n for n, card in enumerate(cards, 1) if any(line <= called for line in card)]:
            return len(called), winners
    raise AssertionError("nobody won")


def assert_one_winner(generated):
    winner = generated[-1].data["winner"]
    assert first_winners(generated) == (winner["call"], [winner["card"]])
    assert len({str(grid) for grid in grids(generated)}) == generated[-1].data["cards"]


def test_1000_cards_of_75_ball_are_distinct_and_legal():
    generated = generate("bingo-75", 1000)
    assert len({str(grid) for grid in grids(generated)}) == 1000
    for grid in grids(generated):
        assert grid[2][2] is None
        for index, column in enumerate(zip(*grid, strict=True)):
            numbers = set(column) - {None}
            assert len(numbers) == (4 if index == 2 else 5)
            assert numbers <= set(range(15 * index + 1, 15 * index + 16))
    assert (generated[-1].role, generated[-1].data["winner"]) == ("caller", None)
    assert sorted(generated[-1].data["calls"]) == list(range(1, 76))


@pytest.mark.parametrize("single", [False, True])
def test_600_tickets_of_90_ball_obey_every_rule(single):
    generated = generate("bingo-90", 600, single_winner=single)
    tickets = grids(generated)
    for ticket in tickets:
        assert [len(row) for row in ticket] == [9, 9, 9]
        assert [len(row) for row in lines(ticket)] == [5, 5, 5]
        for index, column in enumerate(zip(*ticket, strict=True)):
            numbers = [number for number in column if number]
            assert numbers and numbers == sorted(numbers)
            assert {min(number // 10, 8) for number in numbers} == {index}
    for start in range(0, 600, 6):
        assert sorted(filter(None, chain(*chain(*tickets[start : start + 6])))) == list(range(1, 91))
        assert {item.data["strip"] for item in generated[start : start + 6]} == {start // 6 + 1}
    assert len({str(ticket) for ticket in tickets}) == 600


def test_90_ball_makes_one_strip_unless_told():
    assert [len(grids(generate("bingo-90", count))) for count in (None, 1, 8)] == [6, 1, 8]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("bingo-75", {}),
        ("bingo-90", {}),
        ("word-bingo", {"words": words(40), "size": 5, "free": True}),
        ("word-bingo", {"words": words(16), "size": 4, "free": True}),
        ("word-bingo", {"words": words(8), "size": 3, "free": True}),
    ],
)
@pytest.mark.parametrize("count", [1, 2, 60])
def test_single_winner_holds_over_20_seeds(game, options, count):
    for seed in range(20):
        assert_one_winner(generate(game, count, seed=seed, single_winner=True, **options))


def test_single_winner_holds_for_big_sets_and_where_every_line_is_shared():
    assert_one_winner(generate("bingo-75", 5000, single_winner=True))
    assert_one_winner(generate("bingo-90", 2003, single_winner=True))
    assert_one_winner(generate("word-bingo", 2520, words=words(8), size=3, free=True, single_winner=True))


@pytest.mark.parametrize(
    ("size", "free", "needed"), [(3, False, 9), (3, True, 8), (4, True, 16), (5, True, 24)]
)
def test_word_cards_hold_no_entry_twice_and_say_how_many_they_need(size, free, needed):
    generated = generate("word-bingo", 30, words=words(needed), size=size, free=free)
    for grid in grids(generated):
        assert sorted(filter(None, chain(*grid))) == sorted(words(needed))
        assert (grid[size // 2][size // 2] is None) == (needed < size * size)
    assert len({frozenset(map(frozenset, lines(grid))) for grid in grids(generated)}) == 30
    assert sorted(generated[-1].data["calls"]) == sorted(words(needed))
    with pytest.raises(InputError, match=f"needs {needed} entries, and the list has {needed - 1}"):
        generate("word-bingo", words=[*words(needed - 1), "WORD 0"], size=size, free=free)


def test_too_many_cards_for_a_list_says_how_long_it_must_be():
    with pytest.raises(InputError, match="3,000 different cards need 9 entries"):
        generate("word-bingo", 3000, words=words(8), size=3, free=True)


def test_a_set_has_one_code_and_can_be_extended():
    small, large, other = generate("bingo-75", 3), generate("bingo-75", 5), generate("bingo-75", 3, seed=2)
    assert small[:3] == large[:3]
    assert len({item.data["set"] for item in small + large}) == 1
    assert small[0].data["set"] != other[0].data["set"]
