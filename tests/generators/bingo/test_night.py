from itertools import chain

import pytest

from sheetgen.base.errors import InputError
from sheetgen.generators.bingo.wins import prize_squares
from tests.generators.generating import generate, lines

ALL = ["line", "corners", "x", "full"]
GAMES = [
    ("bingo-75", {"prizes": ALL}),
    ("bingo-90", {"prizes": ["line", "two-lines", "full"]}),
    ("word-bingo", {"prizes": ALL, "words": [f"w{n}" for n in range(40)], "size": 4, "free": True}),
]


def night(game, count, **options):
    sheets = generate(game, count, **options, **{"added options": ["rounds", "prizes"]})
    return [it.data["grid"] for it in sheets[:count]], [it.data for it in sheets[count:]]


def has_won(grid, prize, called):
    whole = [set(line) <= called for line in lines(grid)]
    return {
        "line": any(whole),
        "two-lines": sum(whole) >= 2,
        "corners": {grid[0][0], grid[0][-1], grid[-1][0], grid[-1][-1]} <= called,
        "x": whole[-1] and whole[-2],
        "full": all(whole),
    }[prize]


def replayed(grids, caller):
    """Call one by one, and note who shouts first for each prize."""
    won = []
    for prize in caller["play_for"]:
        for call in range(1, len(caller["calls"]) + 1):
            called = set(caller["calls"][:call])
            if cards := [card for card, grid in enumerate(grids, 1) if has_won(grid, prize, called)]:
                won += [{"prize": prize, "card": card, "call": call} for card in cards]
                break
    return won


@pytest.mark.parametrize(("game", "options"), GAMES)
@pytest.mark.parametrize("single", [False, True])
def test_a_replay_confirms_every_winner_and_every_entry_of_the_table(game, options, single):
    grids, callers = night(game, 12, rounds=3, single_winner=single, **options)
    assert [caller["round"] for caller in callers] == [1, 2, 3]
    assert len({str(caller["calls"]) for caller in callers}) == 3
    for caller in callers:
        assert caller["prizes"] == replayed(grids, caller)
        if single:
            assert len({won["card"] for won in caller["prizes"]}) == len(caller["prizes"])
            assert [won["prize"] for won in caller["prizes"]] == options["prizes"]
        for prize, calls in caller["wins"].items():
            for grid, call in zip(grids, calls, strict=True):
                assert has_won(grid, prize, set(caller["calls"][:call]))
                assert not has_won(grid, prize, set(caller["calls"][: call - 1]))


@pytest.mark.parametrize("single", [False, True])
def test_rounds_and_prizes_leave_the_cards_alone(single):
    grids, [caller] = night("bingo-75", 60, single_winner=single)
    assert night("bingo-75", 60, single_winner=single, rounds=2, prizes=ALL)[0] == grids
    assert night("bingo-75", 60, single_winner=single, rounds=2)[1][0]["calls"] == caller["calls"]


@pytest.mark.parametrize(
    ("count", "entries", "prizes", "reason"),
    [
        (2, 30, ["line", "x", "full"], "3 prizes cannot go to 2 cards"),
        (5, 8, ["full"], "every card holds the whole list"),
        (5, 30, ["corners", "x"], "the corners are the X"),
        (5, 30, ["two-lines"], "two-lines"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_reason(count, entries, prizes, reason):
    words = [f"w{n}" for n in range(entries)]
    with pytest.raises(InputError, match=reason):
        night("word-bingo", count, words=words, size=3, free=True, prizes=prizes, single_winner=True)


def test_a_search_that_finds_no_order_says_so(monkeypatch):
    monkeypatch.setattr("sheetgen.generators.bingo.night._MOST_SHUFFLES", 50)
    with pytest.raises(InputError, match="too alike"):
        night(
            "word-bingo", 200, words=list("abcdefghi"), size=3, free=True, prizes=["full"], single_winner=True
        )


def test_a_prize_s_squares_leave_out_what_needs_no_call():
    card, ticket = night("bingo-75", 1)[0][0], night("bingo-90", 1)[0][0]
    assert [sorted(map(len, prize_squares(card, it))) for it in ALL] == [[4] * 4 + [5] * 8, [4], [8], [24]]
    assert list(map(len, prize_squares(ticket, "two-lines"))) == [10, 10, 10]
    assert all(ticket[row][col] for row, col in chain(*prize_squares(ticket, "full")))
