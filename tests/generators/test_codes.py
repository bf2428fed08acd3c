from collections import Counter
from itertools import permutations, product

import pytest

from sheetgen.base.errors import InputError
from sheetgen.generators.codes import symbols_of
from tests.generators.generating import generate


def dots(guess, code):
    """As a code maker gives them: exact matches first, then each spare symbol once."""
    misses = [(ours, theirs) for ours, theirs in zip(guess, code, strict=True) if ours != theirs]
    spare = [theirs for _, theirs in misses]
    for symbol, _ in misses:
        if symbol in spare:
            spare.remove(symbol)
    return len(code) - len(misses), len(misses) - len(spare)


def assert_sound(puzzle, length, repeats):
    """By brute force: one code fits every guess, and for each guess some code fits all the others."""
    symbols, guesses = puzzle.data["symbols"], puzzle.data["guesses"]
    fits, needed = [], set()
    for code in product(symbols, repeat=length) if repeats else permutations(symbols, length):
        broken = []
        for index, guess in enumerate(guesses):
            if dots(guess["code"], code) != (guess["black"], guess["white"]):
                broken.append(index)
                if len(broken) > 1:
                    break
        if not broken:
            fits.append(list(code))
        elif len(broken) == 1:
            needed.update(broken)
    assert fits == [puzzle.answer["code"]]
    assert len(needed) == len(guesses) <= 10
    assert fits[0] not in [guess["code"] for guess in guesses]


@pytest.mark.parametrize(
    ("length", "symbols", "repeats", "count"),
    [
        (4, 6, True, 60),
        (4, 6, False, 20),
        (3, 2, True, 8),
        (3, 3, False, 6),
        (3, 10, True, 10),
        (6, 2, True, 64),
        (6, 6, False, 10),
        (5, 8, True, 2),
        (6, 7, True, 1),
    ],
)
def test_one_code_follows_and_no_guess_is_spare(length, symbols, repeats, count):
    puzzles = generate("codes", count, length=length, symbols=str(symbols), repeats=repeats)
    for puzzle in puzzles:
        assert_sound(puzzle, length, repeats)
    assert len({tuple(puzzle.answer["code"]) for puzzle in puzzles}) == count


def test_the_largest_puzzle_agrees_with_its_answer():
    (puzzle,) = generate("codes", length=6, symbols="10")
    assert 4 <= len(puzzle.data["guesses"]) <= 10
    for guess in puzzle.data["guesses"]:
        assert dots(guess["code"], puzzle.answer["code"]) == (guess["black"], guess["white"])


def test_usual_puzzles_have_four_to_six_guesses():
    sizes = Counter(len(puzzle.data["guesses"]) for puzzle in generate("codes", 100, length=4, symbols="6"))
    assert set(sizes) <= {4, 5, 6}


def test_a_job_never_repeats_a_code_and_says_when_they_run_out():
    options = {"length": 3, "symbols": "2", "taken": set()}
    puzzles = generate("codes", 5, **options) + generate("codes", 3, seed=2, **options)
    assert len({tuple(puzzle.answer["code"]) for puzzle in puzzles}) == 8
    with pytest.raises(InputError, match="at most 8 different codes"):
        generate("codes", 1, **options)


def test_without_repeats_there_must_be_a_symbol_for_each_place():
    with pytest.raises(InputError, match="at least 5 symbols"):
        generate("codes", length=5, symbols="4", repeats=False)


def test_the_sheet_for_two_players_has_only_symbols():
    (sheet,) = generate("codes", symbols="RGB", solo=False)
    assert (sheet.data, sheet.answer) == ({"symbols": ["R", "G", "B"]}, None)


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        (" 3 ", ["1", "2", "3"]),
        ("01", ["0", "1"]),
        ("135", ["1", "3", "5"]),
        ("red, sky blue,", ["red", "sky blue"]),
        ("X O", ["X", "O"]),
        ("e\u0301♥\ufe0f🇬🇧🇫🇷", ["é", "♥\ufe0f", "🇬🇧", "🇫🇷"]),
    ],
)
def test_symbols(text, symbols):
    assert symbols_of(text) == symbols


@pytest.mark.parametrize("text", ["", "0", "1", "11", "A", "ABa", "ABCDEFGHIJK", "a," + "b" * 13, "9" * 5000])
def test_bad_symbols_are_refused(text):
    with pytest.raises(InputError) as refusal:
        symbols_of(text)
    assert refusal.value.option == "symbols"
