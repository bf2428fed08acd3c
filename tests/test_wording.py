"""Printed wording passes through `say`, and nothing else does.

A made-up language stands in for a catalogue: it is English in capitals, so lower case gives away
any word that went round `say`.
"""

import re

import pytest

import sheetgen
from sheetgen import wording
from sheetgen.base.catalogue import Catalogue
from tests.pages import texts

VARIANTS = [
    ("battleships", {"placed": True}),
    ("bingo", {"dice": "two"}),
    ("bingo-75", {"count": 2, "single_winner": True, "laminate": True}),
    ("bingo-90", {"single_winner": True}),
    ("hangman", {"gentle": True}),
    ("hangman", {"lives": 4}),
    ("mastermind", {"laminate": True}),
    ("sudoku", {"level": "expert", "variant": "diagonal", "hints": True, "answers": "back"}),
    ("sudoku", {"blank": True}),
    ("tournament", {"style": "round-robin"}),
    ("word-scramble", {"blank": True}),
]


@pytest.fixture
def phrases(monkeypatch):
    """Put everything into capitals, and collect the phrases that were looked up."""
    seen, english = set(), wording._form

    def shouted(phrase, plural, count):
        seen.add(str(phrase))
        form = english(phrase, plural, count)
        return re.sub(r"\{\w+\}|[^{]+", lambda found: found[0] if "{" in found[0] else found[0].upper(), form)

    monkeypatch.setattr(wording, "_form", shouted)
    return seen


def test_gaps_and_plurals():
    assert [wording.say("{count} page", "{count} pages", count=count) for count in (1, 2)] == [
        "1 page",
        "2 pages",
    ]
    assert wording.say("For {name}", name="{name} & {x}") == "For {name} & {x}"
    assert wording.say_list("abc") == "a, b and c"


@pytest.mark.parametrize(
    ("game", "options"),
    [*((game, {}) for game in Catalogue().names("sheets")), *VARIANTS],
)
def test_every_word_on_a_sheet_is_a_phrase_and_no_id_is(game, options, phrases):
    printout = sheetgen.make(game, seed=1, **options)
    data = " ".join(f"{sheet.data} {sheet.answer}" for sheet in printout.sheets)
    words = set(re.findall(r"[A-Za-z]*[a-z][A-Za-z]*", " ".join(texts(printout.pdf()))))
    assert {word for word in words if word not in data} == set()
    assert not phrases & {
        "grid",
        "letters",
        "centre",
        "accent",
        "hiding",
        "help",
        "blue",
        "caller",
    }


@pytest.mark.parametrize("card", ["battleships", "chess"])
def test_a_card_and_its_diagrams_are_worded(card, phrases):
    words = " ".join(texts(sheetgen.make("rules", games=[card], card="page").pdf()))
    assert "HOW TO PLAY" in words
    assert not re.findall(r"[a-z]{2,}", words)


def test_users_data_and_files_are_never_phrases(tmp_path, phrases):
    (tmp_path / "rules").mkdir()
    (tmp_path / "words").mkdir()
    (tmp_path / "words/pets.txt").write_text("cat\ndog\nhamster\n")
    (tmp_path / "rules/uno-score.toml").write_text(
        'extends = "uno-score"\nwinning = { text = "Total", panel = "Round" }'
    )
    (tmp_path / "uno-score.toml").write_text('extends = "uno-score"\nfooter = "Seed {{ sheet.seed }}"')
    page = texts(sheetgen.make("uno-score", layouts=tmp_path, names="Winning", title="Tip", seed=1).pdf())[0]
    assert all(word in page for word in ("Winning", "Tip", "Seed 1", "Total", "Round", "TOTAL", "ROUND"))
    assert "Pets" in texts(sheetgen.make("word-scramble", layouts=tmp_path, category="pets", rows=3).pdf())[0]
    assert "FOOD" in texts(sheetgen.make("word-scramble", category="food").pdf())[0]
