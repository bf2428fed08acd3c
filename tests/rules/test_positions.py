"""Each built-in diagram shows a legal position, judged by the game's rules written out afresh here."""

from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from sheetgen.base.catalogue import Catalogue
from sheetgen.layout.rules.diagrams import diagrams_of
from sheetgen.layout.rules.library import find_card

STEPS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def diagram(game, index=0):
    return find_card(Catalogue(), game).diagrams[index]


def marks(table):
    rows = [row.split() for row in table["position"]]
    return {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "."}


def shaded(table):
    return {tuple(square) for square in table["shaded"]}


def shapes(table, kind):
    return [shape for shape in table["shapes"] if shape["shape"] == kind]


def owned(board, mark):
    return {square for square in board if board[square] == mark}


def lines(squares, length):
    runs = (
        {(r + n * down, c + n * across) for n in range(length)} for r, c in squares for down, across in STEPS
    )
    return [run for run in runs if run <= squares]


def test_x_wins_at_tic_tac_toe_on_its_own_move():
    table = diagram("tic-tac-toe")
    x, o = (owned(marks(table), mark) for mark in "XO")
    assert (lines(x, 3), lines(o, 3), len(x) - len(o)) == ([shaded(table)], [], 1)


@pytest.mark.parametrize(("game", "players"), [("four-in-a-row", "XO"), ("connect-4", "ab")])
def test_a_line_of_four_can_be_reached_by_dropping_in_turn(game, players):
    table = diagram(game)
    board = marks(table)
    assert (len(table["position"]), len(table["position"][0].split())) == (6, 7)

    @cache
    def reachable(squares):
        """Take back the last move, from the top of a column, to a position that nobody has won."""
        mover = players[(len(squares) - 1) % 2]
        earlier = [
            squares - {(r, c)} for r, c in squares if board[r, c] == mover and (r - 1, c) not in squares
        ]
        open_games = [one for one in earlier if not any(lines(one & owned(board, p), 4) for p in players)]
        return not squares or any(map(reachable, open_games))

    assert all(r == 5 or (r + 1, c) in board for r, c in board)
    assert len(lines(owned(board, players[0]), 4)) == 1
    assert reachable(frozenset(board))


def test_an_ultimate_move_sends_the_opponent_to_the_matching_board():
    table = diagram("ultimate-tic-tac-toe")
    ((row, col),) = marks(table)
    assert shaded(table) == {(row % 3 * 3 + r, col % 3 * 3 + c) for r in range(3) for c in range(3)}


def test_no_touching_shades_exactly_the_neighbours_of_x():
    table = diagram("no-touching")
    ((row, col),) = owned(marks(table), "X")
    assert shaded(table) == {(row + r, col + c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c}


def test_squares_shows_four_corners():
    board = marks(diagram("squares"))
    x = owned(board, "X")
    (top, left), (bottom, right) = min(x), max(x)
    assert x == set(product((top, bottom), (left, right)))
    assert (bottom - top, len(owned(board, "O"))) == (right - left, 3)


def test_only_solid_has_a_triangle_in_sim():
    table = diagram("sim")
    solid, dashed = ({frozenset(pair) for pair in table[key]} for key in ("solid", "dashed"))

    def triangles(edges):
        return sum(set(map(frozenset, combinations(dots, 2))) <= edges for dots in combinations(range(6), 3))

    assert (triangles(solid), triangles(dashed), len(solid) - len(dashed), solid & dashed) == (1, 0, 1, set())


@pytest.mark.parametrize("length", [3, 4, 5, 6])
@pytest.mark.parametrize("game", ["mastermind", "mastermind-solo"])
def test_mastermind_dots_are_right_for_the_code_in_the_last_row(game, length):
    card = find_card(Catalogue(), game).for_sheet({"length": length, "data": {"symbols": list("ABCDEF")}})
    (guesses,) = (one.part.filled for one in diagrams_of(card))
    code = guesses[-1].code
    assert (len(code), set(code) <= set("ABCDEF")) == (length, True)
    for guess in guesses:
        black = sum(one == other for one, other in zip(code, guess.code, strict=True))
        white = (Counter(code) & Counter(guess.code)).total() - black
        assert (guess.black, guess.white) == (black, white)


@pytest.mark.parametrize("index", range(5))
def test_only_the_shaded_square_of_the_last_sudoku_box_can_take_a_4(index):
    table = diagram("sudoku", index)
    givens, (high, wide) = marks(table), table["box"]
    size, fours = high * wide, owned(givens, "4")
    last_box = set(product(range(high), range(size - wide, size)))
    free = {(r, c) for r, c in last_box - set(givens) if all(r != row for row, _ in fours)}
    assert (free, fours & last_box, f"== {size} " in table["when"]) == (shaded(table), set(), True)
    for unit in (lambda r, c: r, lambda r, c: c, lambda r, c: c // wide):
        assert len({(unit(*square), number) for square, number in givens.items()}) == len(givens)


def test_battleships_shots_agree_with_the_ships():
    hulls = {
        (ship["row"] + n * (not ship.get("across", True)), ship["col"] + n * ship.get("across", True))
        for ship in diagram("battleships")["ships"]
        for n in range(ship["length"])
    }
    shots = marks(diagram("battleships", 1))
    assert shots == {square: "X" if square in hulls else "O" for square in shots}


def test_the_chess_set_up_is_the_standard_one():
    letters = str.maketrans("♜♞♝♛♚♟♖♘♗♕♔♙", "rnbqkpRNBQKP", " ")
    ranks = [rank.translate(letters).replace("." * 8, "8") for rank in diagram("chess")["position"]]
    assert "/".join(ranks) == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"


def test_castling_and_en_passant_end_on_the_right_squares():
    def ends(table):
        return [(int(shape["at"][-1]), int(shape["at"][-2])) for shape in table["shapes"]]

    castling, passing = diagram("chess", 1), diagram("chess", 2)
    assert (marks(castling), ends(castling)) == ({(2, 0): "♔", (2, 3): "♖"}, [(2, 2), (2, 1)])
    assert (marks(passing), ends(passing)) == ({(2, 1): "♟", (2, 2): "♙"}, [(2, 1), (1, 1)])


def test_the_dominoes_match_and_none_is_used_twice():
    pips = [half["pips"] for half in shapes(diagram("dominoes"), "die")]
    assert pips[1:-1:2] == pips[2::2]
    assert len({frozenset(pips[at : at + 2]) for at in range(0, 8, 2)}) == 4


def test_the_yahtzee_rolls_are_what_the_caption_says():
    pips = [die["pips"] for die in shapes(diagram("yahtzee"), "die")]
    assert sorted(Counter(pips[:5]).values()) == [2, 3]
    assert (set(pips[5:10]), set(pips[10:])) == ({2, 3, 4, 5}, {1, 2, 3, 4, 5})


def test_each_beer_pong_rack_narrows_towards_the_middle():
    rows = Counter(cup["at"][0] for cup in shapes(diagram("beer-pong"), "circle"))
    assert [rows[x] for x in sorted(rows)] == [4, 3, 2, 1, 1, 2, 3, 4]


def test_bingo_numbers_lie_in_their_columns():
    for row in diagram("bingo-75")["cells"]:
        assert all(number == "" or (number - 1) // 15 == col for col, number in enumerate(row))
