"""Rules in a slot and on pages, judged from their marks."""

import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetgen.base.catalogue import Catalogue
from sheetgen.compose.cards.faces import rules_in_slot, rules_pages, rules_size
from sheetgen.jobs.settings import Settings
from sheetgen.layout.rules.card import Card, CardSection, Rule
from sheetgen.layout.rules.library import all_cards, find_card
from sheetgen.render.marks import Box, Group, Text

CATALOGUE = Catalogue()
CARDS = all_cards(CATALOGUE)
ERASABLE = [card for card in CARDS if card.group == "erasable"]


def setup(paper, *flags):
    return Settings.from_record({"paper": paper} | dict.fromkeys(flags, True)).page_setup(CATALOGUE)


def lines(marks, x=0, y=0):
    for mark in marks:
        if isinstance(mark, Group):
            yield from lines(mark.marks, x + mark.x, y + mark.y)
        elif isinstance(mark, Text):
            shift = {"left": 0, "centre": 0.5, "right": 1}[mark.align] * mark.font.width(mark.text, mark.size)
            yield mark._replace(x=mark.x + x - shift, y=mark.y + y)


def words(texts):
    return Counter(re.findall(r"\w+", " ".join(texts)))


def assert_inside(marks, width, height):
    for line in lines(marks):
        assert -0.01 <= line.x <= width - line.font.width(line.text, line.size) + 0.01, line
        assert 0 < line.y < height, line
        assert line.size >= 8


@pytest.mark.parametrize(
    "chosen",
    [
        ("a4",),
        ("a5", "laminate"),
        ("half-letter",),
        ("a4", "landscape"),
        *(
            (paper, "large-print", "laminate", *more)
            for paper in ("a4", "letter")
            for more in ([], ["landscape"])
        ),
    ],
    ids=" ".join,
)
def test_every_erasable_game_fits_the_back_of_its_sheet(chosen):
    page = setup(*chosen)
    slot = page.body()
    for card in ERASABLE:
        marks = rules_in_slot(card, page, slot)
        assert not words(card.texts) - words(line.text for line in lines(marks))
        assert_inside(marks, slot.width, slot.height)
        assert min(line.size for line in lines(marks)) >= (16 if "large-print" in chosen else 8)


def test_the_rules_fill_a_whole_page_and_take_two_columns_on_a_wide_one():
    page, wide = setup("a4"), setup("a4", "landscape")
    for card in ERASABLE:
        assert (
            max(line.y for line in lines(rules_in_slot(card, page, page.body()))) > page.body().height * 0.7
        )
    marks = rules_in_slot(find_card(CATALOGUE, "yahtzee"), wide, wide.body())
    assert next(line.x for line in lines(marks) if line.text == "Winning") > wide.body().width / 2


def test_a_small_slot_loses_the_diagram_before_it_is_refused():
    card, page = find_card(CATALOGUE, "four-in-a-row"), setup("a4")
    printed = words(line.text for line in lines(rules_in_slot(card, page, Box(0, 0, 80, 75))))
    assert not words(card.texts) - printed
    assert "rests" not in printed
    assert rules_in_slot(card, page, Box(0, 0, 40, 40)) is None


@pytest.mark.parametrize("paper", ["a5", "half-letter"])
def test_all_but_the_longest_games_take_one_page_of_a_booklet(paper):
    page = setup(paper)
    longer = {card.key: len(rules_pages(card, page)) for card in CARDS if len(rules_pages(card, page)) > 1}
    assert set(longer) <= {"articulate", "chess", "monopoly", "scrabble", "uno", "uno-no-mercy", "whot"}
    assert set(longer.values()) == {2}


def test_a_booklet_s_rules_share_one_size():
    page, cards = setup("a5"), [find_card(CATALOGUE, key) for key in ("tic-tac-toe", "yahtzee", "chess")]
    size = rules_size(cards, page)
    for each in (each for card in cards for each in rules_pages(card, page, size)):
        assert Counter(line.size for line in lines(each.marks())).most_common(1)[0][0] == size >= 9.5


@pytest.mark.parametrize("count", [3, 40])
def test_house_rules_look_optional_on_every_page_that_they_reach(count):
    def is_dashed(mark):
        if isinstance(mark, Group):
            return any(map(is_dashed, mark.marks))
        return bool(getattr(mark, "stroke", None) and mark.stroke.dash)

    card = Card("own", Path("own"), "Own", house_rules=(Rule("You may swap seats. " * 4),) * count)
    pages = rules_pages(card, setup("a6"))
    assert (len(pages) > 1, all(is_dashed(Group(page.marks())) for page in pages)) == (count > 3, True)


@pytest.mark.parametrize("chosen", [("63.5x88.9mm",), ("a6",), ("a6", "large-print")], ids=" ".join)
def test_no_heading_is_stranded_at_the_foot_of_a_page(chosen):
    page = setup(*chosen)
    for card in CARDS:
        titles = {section.title for section in card.sections_in_order}
        for each in rules_pages(card, page):
            assert max(lines(each.marks()), key=lambda line: line.y).text not in titles


TEXT = st.lists(st.text("abcdefgW:é’", min_size=1, max_size=30), min_size=1, max_size=25).map(" ".join)
ITEMS = st.lists(TEXT.map(Rule), min_size=1, max_size=5).map(tuple)


@settings(derandomize=True, max_examples=80, deadline=None)
@given(TEXT, TEXT, ITEMS, ITEMS, st.floats(11, 400), st.floats(11, 400), st.booleans())
def test_any_card_in_any_slot_is_set_whole_or_refused(name, title, turn, items, width, height, large):
    card = Card(
        "own", Path("own"), name[:200], turn=turn, sections=(CardSection(title[:200], items),), tip=name
    )
    marks = rules_in_slot(card, setup("a4", *["large-print"] * large), Box(0, 0, width, height))
    if marks is None:
        return
    assert_inside(marks, width, height)
    assert not Counter("".join(card.texts).replace(" ", "")) - Counter(
        "".join(line.text for line in lines(marks))
    )
