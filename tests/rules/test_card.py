import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetgen.base import limits
from sheetgen.base.errors import InputError
from sheetgen.layout.rules.card import Rule
from sheetgen.layout.rules.card_file import load_card

CARDS = {
    path.stem: load_card(path)
    for path in sorted((Path(__file__).parents[2] / "layouts/rules").glob("*.toml"))
}
SNAP = 'name = "Snap"\nturn = "Turn up a card."\n'


@pytest.fixture
def card(tmp_path):
    def load(text, encoding="utf-8"):
        path = tmp_path / "My_Game.toml"
        path.write_bytes(text.encode(encoding))
        return load_card(path)

    return load


def test_there_are_15_erasable_games_16_boxed_and_directions_for_the_other_sheets():
    groups = [card.group for card in CARDS.values()]
    assert [groups.count(group) for group in ("erasable", "boxed")] == [15, 16]
    assert set(groups) == {"erasable", "boxed", "directions"}


@pytest.mark.parametrize("key", CARDS)
def test_a_built_in_card_is_complete_and_its_panel_is_short(key):
    card = CARDS[key]
    assert all([card.key == key, card.kind, card.players, card.needs, card.accent, card.summary])
    if card.group != "directions":
        assert all([card.minutes, card.setup, card.turn, card.winning])
    # A graded puzzle's sheet adds notes of its own, so a puzzle's card may have fewer.
    assert len(card.panel()) in (
        [0] if card.group == "boxed" else [1, 2, 3] if card.kind == "Puzzle" else [3]
    )
    for note in card.panel():
        assert len(note["text"]) <= 120
        assert len(note["title"].split()) <= 3


def test_family_leaves_out_the_two_adult_games():
    assert [key for key, card in CARDS.items() if not card.suits(family=True)] == ["bad-choices", "beer-pong"]


def test_other_names():
    others = {name: key for key, card in CARDS.items() for name in card.also}
    assert others == {"dice-bingo": "bingo", "pictionary": "quick-draw"}


def test_a_name_and_one_rule_make_a_card_that_suits_everyone(card):
    snap = card(SNAP)
    assert (snap.key, snap.name, snap.turn) == ("my-game", "Snap", (Rule("Turn up a card."),))
    assert (snap.players_text, snap.panel()) == ("", [])
    assert snap.suits(players=40, minutes=1, family=True)


def test_sections_and_panel_follow_the_printed_order_not_the_file(card):
    snap = card("""
        House_Rules = "h"
        tip = "t"
        winning = { text = "w", panel = "Win" }
        turn = ["p", ""]
        setup = [{ text = "s", panel = "Start" }]
        name = "Snap"
        [[sections]]
        title = "Jokers"
        items = { text = "j", panel = "Joker" }
        [[diagrams]]
        part = "grid"
    """)
    assert [
        (section.title, *(item.text for item in section.items)) for section in snap.sections_in_order
    ] == [
        ("Set up", "s"),
        ("How to play", "p"),
        ("Jokers", "j"),
        ("Winning", "w"),
        ("Tip", "t"),
        ("House rules (optional)", "h"),
    ]
    assert [(note["title"], note["text"]) for note in snap.panel()] == [
        ("Start", "s"),
        ("Joker", "j"),
        ("Win", "w"),
    ]
    assert snap.diagrams == ({"part": "grid"},)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_card_saved_on_windows(card, encoding):
    assert card('name = "Café"\r\nturn = """One\r\n  two."""\r\n', encoding).turn == (Rule("One two."),)


@pytest.mark.parametrize(
    ("players", "text", "suited"),
    [
        ("1", "1 player", [1]),
        ("2", "2 players", [2]),
        ("[2, 2]", "2 players", [2]),
        ("[2, 4]", "2 to 4 players", [2, 3, 4]),
        ("[2]", "2 or more players", [2, 3, 4, 5]),
    ],
)
def test_players(card, players, text, suited):
    snap = card(f"{SNAP}players = {players}")
    assert snap.players_text == text
    assert [count for count in range(1, 6) if snap.suits(players=count)] == suited


def test_a_game_suits_any_time_at_least_as_long_as_its_own(card):
    snap = card(f"{SNAP}minutes = 10")
    assert [snap.suits(minutes=minutes) for minutes in (9, 10, 11)] == [False, True, True]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('turn = "Go."', "has no name"),
        ('name = "Snap"\nsetup = [" "]', "has no rules"),
        (SNAP + "format = 2\nnew-key = 1", 'format "2".*Upgrade'),
        (SNAP + 'format = "one"', "Write format = 1"),
        (SNAP + 'wining = "Go."', 'Did you mean "winning"'),
        (SNAP + 'group = "boxd"', 'group must be .*"boxed"'),
        (SNAP + "players = [4, 2]", r"players is .*\[2, 4\]"),
        (SNAP + "players = []", "players is"),
        (SNAP + "players = true", "players is"),
        (SNAP + 'minutes = "ten"', "minutes must be a whole number"),
        (SNAP + 'family = "no"', "true or false"),
        (SNAP + 'setup = ["a", true]', "setup, item 2: text must be text"),
        (SNAP + 'setup = { txt = "a" }', 'setup, item 1: .*Did you mean "text"'),
        (SNAP + 'setup = { panel = "a" }', "setup, item 1 has no text"),
        (SNAP + 'sections = ["a"]', r"\[\[sections\]\]"),
        (SNAP + '[[sections]]\ntitle = "a"', "table 1 needs both"),
        (SNAP + '[[sections]]\ntitle = "a"\nitems = "b"\ntip = "c"', '"tip" belongs to the card'),
        (SNAP + f'tip = "{"a" * (limits.TEXT_LENGTH + 1)}"', "tip must be at most 5,000 characters"),
        (SNAP + f"setup = {['a'] * (limits.CARD_ITEMS + 1)}", "setup has more than the limit"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_mistake_is_named_with_its_file_and_key(card, text, message):
    with pytest.raises(InputError, match=rf"My_Game\.toml: .*{message}"):
        card(text)


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_toml(item)}" for key, item in value.items()) + "}"
    return f"[{', '.join(map(as_toml, value))}]" if isinstance(value, list) else json.dumps(value)


VALUES = st.recursive(
    st.booleans() | st.integers(-1, 5) | st.just(1.5) | st.text("ab ", max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["text", "panel", "title", "items"]), inner, max_size=2)
    ),
    max_leaves=5,
)
KEYS = ["format", "group", "players", "minutes", "family", "also", "setup", "sections", "tip", "diagrams"]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(key=st.sampled_from(KEYS), value=VALUES)
def test_any_value_gives_a_card_or_our_own_error(tmp_path_factory, key, value):
    path = tmp_path_factory.getbasetemp() / "any-card.toml"
    path.write_text(f"{SNAP}{key} = {as_toml(value)}")
    try:
        card = load_card(path)
    except InputError as error:
        assert key in str(error)
    else:
        assert all(item.text for section in card.sections_in_order for item in section.items)
