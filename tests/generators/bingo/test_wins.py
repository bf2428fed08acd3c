import pytest

from sheetgen.base.errors import InputError
from sheetgen.generators.bingo.wins import check, match_calls
from tests.generators.generating import generate, lines

CARD = [[1, 2, 3], [4, None, 6], [7, 8, 9]]


def test_a_free_centre_is_marked_and_counts():
    waiting = check(CARD, [3, 2])
    assert (waiting.prize, waiting.call, waiting.lines) == (None, None, [])
    assert waiting.marks == [[False, True, True], [False, True, False], [False, False, False]]
    won = check(CARD, [3, 2, 12, 7, 1])
    assert (won.prize, won.call) == ("a line", 4)
    assert [line.name for line in won.lines] == ["the diagonal from top right", "row 1"]


def test_one_roll_marks_one_square_where_it_does_most_good():
    grid = [[1, 2, 3], [4, 5, 6], [2, 1, 1]]
    short = check(grid, [1, 2])
    assert (short.prize, sum(map(sum, short.marks))) == (None, 2)
    won = check(grid, [1, 2, 1])
    assert won.marks == [[False] * 3, [False] * 3, [True] * 3]
    assert (won.prize, won.call) == ("a line", 3)


def test_a_ticket_wins_by_rows():
    ticket = generate("bingo-90")[0].data["grid"]
    calls = [number for row in lines(ticket) for number in row]
    verdicts = [check(ticket, calls[:count]) for count in (4, 5, 12, 15)]
    assert [(verdict.prize, verdict.call) for verdict in verdicts] == [
        (None, None),
        ("one row", 5),
        ("two rows", 10),
        ("full house", 15),
    ]
    assert sum(map(sum, verdicts[-1].marks)) == 15


@pytest.mark.parametrize("game", ["bingo-75", "bingo-90"])
def test_checking_agrees_with_the_callers_sheet(game):
    *cards, caller = generate(game, 30, single_winner=True)
    calls = caller.data["calls"][: caller.data["winner"]["call"]]
    winners = [number for number, card in enumerate(cards, 1) if check(card.data["grid"], calls).prize]
    assert winners == [caller.data["winner"]["card"]]


def test_calls_are_read_as_people_type_them():
    assert match_calls(["B7", " o-70", "n 31", "07", "10"], range(1, 76)) == [7, 70, 31, 7, 10]
    assert match_calls(["Ice Cream", "7"], ["ice cream", "7"]) == ["ice cream", "7"]
    with pytest.raises(InputError, match="from 1 to 75"):
        match_calls(["76"], range(1, 76))
    with pytest.raises(InputError, match='Did you mean "apple"'):
        match_calls(["appel"], ["apple", "pear"])
