"""Word searches keep their promises, by a checker that walks the grid square by square."""

import unicodedata
from collections import Counter
from itertools import product
from random import Random

import pytest

import sheetgen
from sheetgen.base.errors import InputError
from sheetgen.generators.rude import words_to_avoid
from tests.generators.generating import generate
from tests.generators.test_scramble import LISTS
from tests.pages import texts

EIGHT = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
STEPS = {"easy": {(0, 1), (1, 0)}, "medium": {(0, 1), (1, 0), (1, 1), (-1, 1)}, "hard": set(EIGHT)}
RUDE = set(words_to_avoid())


def search(words, count=None, own=True, **options):
    defaults = dict.fromkeys(("level", "size", "per_sheet", "secret"))
    return generate("word-search", count, words=words, own_words=own, **defaults | options)


def spelling(text):
    kept = "".join(char for char in text.upper() if unicodedata.category(char)[0] not in "PZ")
    return unicodedata.normalize("NFC", kept)


def check(sheet):
    """Assert every promise, and return each word's step."""
    grid, answer = sheet.data["grid"], sheet.answer
    letters = {(row, col): letter for row, line in enumerate(grid) for col, letter in enumerate(line)}
    places = {spelling(word["word"]): list(map(tuple, word["cells"])) for word in answer["words"]}
    assert [word["word"] for word in answer["words"]] == sheet.data["words"]
    unused = sorted(set(letters).difference(*places.values()), reverse=False)
    if sheet.data["right_to_left"]:
        unused.sort(key=lambda cell: (cell[0], -cell[1]))
    secret = unused[: sum(sheet.data["secret_lengths"])]
    assert "".join(map(letters.get, secret)) == spelling(answer["secret"])
    found = {word: [] for word in places}
    for (row, col), (down, across) in product(letters, EIGHT):
        cells, text = [], ""
        while (cell := (row + down * len(cells), col + across * len(cells))) in letters:
            cells, text = [*cells, cell], text + letters[cell]
            found.get(text, []).append(cells)
            if text.lower() in RUDE:
                assert any(set(cells) <= set(place) for place in [*places.values(), secret])
    for word, cells in places.items():
        assert cells in found[word]
        outer = [places[spelling(it["other"])] for it in answer["inside"] if spelling(it["word"]) == word]
        assert all(any(set(other) <= set(place) for place in [cells, *outer]) for other in found[word])
    return {(cells[1][0] - cells[0][0], cells[1][1] - cells[0][1]) for cells in places.values() if cells[1:]}


@pytest.mark.parametrize("level", STEPS)
def test_each_level_keeps_the_promises_and_uses_all_its_directions(level):
    sheets = search(LISTS["nature"], 8, own=False, level=level)
    assert set().union(*map(check, sheets)) == STEPS[level]
    assert not any(sheet.answer["inside"] for sheet in sheets)


@pytest.mark.parametrize(
    ("words", "letters"),
    [
        (["кошка", "ёж", "чайка"], "КОШАЁЖЧЙ"),
        (["cre\u0300me bru\u0302le\u0301e", "l'été"], "CRÈMEBÛLÉT"),
        (["kedi", "ışık"], "KEDİIŞ"),
        (["किताब", "पानी"], ["कि", "ता", "ब", "पा", "नी"]),
        (["ọ̀rẹ́", "ilé"], ["Ọ̀", "R", "Ẹ́", "I", "L", "É"]),
    ],
)
def test_the_grid_has_only_the_words_own_letters_with_their_marks(words, letters):
    (sheet,) = search(words)
    assert {letter for row in sheet.data["grid"] for letter in row} == set(letters)


def test_hebrew_runs_from_the_right():
    (sheet,) = search(["שלום", "כלב", "חתול", "ספר"], level="easy", secret="טוב")
    assert check(sheet) == {(0, -1), (1, 0)}


def test_a_long_list_has_each_word_on_one_sheet_and_a_low_count_names_the_rest():
    sheets, notes = search(LISTS["food"]), []
    assert len(sheets) == 4
    assert Counter(word for sheet in sheets for word in sheet.data["words"]) == Counter(LISTS["food"])
    search(LISTS["food"], 3, warnings=notes)
    assert "no room on 3 sheets" in notes[0]


def test_a_word_inside_another_goes_to_another_sheet_or_is_named_in_the_key():
    words, notes = ["sun", "sunflower", "kayak", "stop", "pots", "river"], []
    for seed in range(10):
        assert not any(sheet.answer["inside"] for sheet in search(words, per_sheet=3, seed=seed))
    (sheet,) = search(words, warnings=notes)
    check(sheet)
    assert {"word": "sun", "other": "sunflower"} in sheet.answer["inside"]
    assert "either place" in notes[0]


def test_entries_that_cannot_be_hidden_are_named():
    notes = []
    (sheet,) = search(["ice cream", "ice-cream", "?!", "cone"], warnings=notes)
    assert sheet.data["words"] == ["cone", "ice cream"]
    assert "?!" in notes[0]
    assert "ice-cream" in notes[1]


@pytest.mark.parametrize(
    ("words", "options", "problem"),
    [
        (["lighthouse"], {"size": 8}, "10 letters, too many for a 8×8"),
        (["ab" * 16], {}, "32 letters"),
        (["..."], {}, "no letters"),
        (["cat"], {"secret": "!"}, "no letters"),
        (["cat"], {"secret": "x" * 101}, "limit is 100"),
        (["cat"], {"secret": "x" * 13, "size": 5}, "5×5 grid is 12"),
    ],
)
def test_what_cannot_fit_is_refused(words, options, problem):
    with pytest.raises(InputError, match=problem):
        search(words, **options)


@pytest.mark.parametrize("seed", range(25))
def test_any_list_size_and_secret_keep_the_promises(seed):
    random = Random(seed)
    size = random.choice([None, random.randint(6, 16)])
    fitting = [word for word in LISTS[random.choice(sorted(LISTS))] if len(word) <= (size or 30)]
    words = random.sample(fitting, random.randint(1, min(30, len(fitting))))
    secret = random.choice([None, "Hello, class!", "Well done"])
    sheets = search(words, size=size, secret=secret, level=random.choice(list(STEPS)), seed=seed)
    assert all(check(sheet) <= STEPS[sheet.data["level"]] for sheet in sheets)
    assert sorted(word for sheet in sheets for word in sheet.data["words"]) == sorted(words)


def test_the_printed_page_agrees_with_the_record():
    printout = sheetgen.make("word-search", category="spring", secret="Well done", seed=1)
    sheet = printout.sheets[0]
    puzzle, key = ("".join(page.split()) for page in texts(printout.pdf()))
    grid = "".join(map("".join, sheet.data["grid"]))
    assert grid in puzzle
    assert grid in key
    assert all("".join(word.split()) in puzzle for word in sheet.data["words"])
    assert "Welldone" in key
    assert "Welldone" not in puzzle
