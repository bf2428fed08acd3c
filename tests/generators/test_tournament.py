from itertools import chain, combinations

import pytest

import sheetgen
from sheetgen.base.errors import InputError
from tests.generators.generating import generate


@pytest.mark.parametrize("number", range(2, 33))
def test_in_a_round_robin_every_pair_meets_once(number):
    names = [f"Player {index}" for index in range(number)]
    data = generate("tournament", style="round-robin", names=names, players=8)[0].data
    assert data["entrants"] == names
    matches = [match for turn in data["rounds"] for match in turn["matches"]]
    assert sorted(tuple(sorted(match)) for match in matches) == list(combinations(range(number), 2))
    for turn in data["rounds"]:
        assert (turn["bye"] is None) == (number % 2 == 0)
        resting = [] if turn["bye"] is None else [turn["bye"]]
        assert sorted(chain(resting, *turn["matches"])) == list(range(number))
    starts = [sum(first == player for first, _ in matches) for player in range(number)]
    assert max(starts) - min(starts) <= 1


@pytest.mark.parametrize("number", range(2, 33))
def test_a_knockout_spreads_its_byes(number):
    data = generate("tournament", style="knockout", names=None, players=number)[0].data
    slots, half = data["slots"], len(data["slots"]) // 2
    assert data["entrants"] == [""] * number
    assert len(slots) in (2, 4, 8, 16, 32) and half < number
    assert sorted(slot for slot in slots if slot is not None) == list(range(number))
    assert (None, None) not in zip(slots[::2], slots[1::2], strict=True)
    assert abs(slots[:half].count(None) - slots[half:].count(None)) <= 1


@pytest.mark.parametrize(("number", "cause"), [(1, "at least 2 names"), (33, "at most 32 names")])
def test_too_few_or_too_many_are_refused(number, cause):
    with pytest.raises(InputError, match=cause):
        generate("tournament", style="knockout", names=["Ann"] * number, players=8)


def test_a_shuffled_draw_follows_the_seed():
    names = list("ABCDEFGHI")

    def entrants(seed, **options):
        return sheetgen.make("tournament", names=names, seed=seed, **options).sheets[0].data["entrants"]

    assert entrants(1) == names
    assert entrants(1, shuffle=True) == entrants(1, shuffle=True) != entrants(2, shuffle=True)
    assert sorted(entrants(1, shuffle=True)) == names
    assert "--shuffle has no effect" in sheetgen.make("tournament", shuffle=True).notes[0]
