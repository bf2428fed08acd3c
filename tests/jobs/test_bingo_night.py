"""A night of bingo as it is printed: the paper is read back and set against the record."""

import re

import pytest

import sheetgen
from tests.generators.bingo.test_night import replayed
from tests.pages import cli, texts

NAMES = ["Ada", "Bo", "Chidi", "Dee", "Eve"]


def words_of(printout):
    return [" ".join(text.split()) for text in texts(printout.pdf())]


@pytest.mark.parametrize("game", ["bingo-75", "bingo-90", "word-bingo", "picture-bingo"])
def test_each_round_s_sheet_names_its_winners_and_the_table_has_every_card(game):
    printout = sheetgen.make(game, for_=NAMES, rounds=2, prizes="full,line", single_winner=True, seed=4)
    pages, cards, callers = words_of(printout), printout.sheets[:5], printout.sheets[5:]
    assert len({sheet.id for sheet in printout.sheets}) == 7
    assert "Full house" in pages[0] and "A full line wins" not in pages[0]
    table = next(page for page in pages if "Checking a claim" in page)
    for number, caller in enumerate(callers, 1):
        page = next(page for page in pages if f"Caller’s sheet: round {number}" in page)
        for won in replayed([card.data["grid"] for card in cards], caller.data):
            assert re.search(rf"{NAMES[won['card'] - 1]} \(\w+ {won['card']}\), on call {won['call']} ", page)
        assert "Full house " + " ".join(map(str, caller.data["wins"]["full"])) in table


def test_a_plain_set_has_no_table_and_slips_come_once_however_many_rounds():
    assert "Checking a claim" not in " ".join(
        words_of(sheetgen.make("bingo-75", count=4, single_winner=True))
    )
    pages = words_of(sheetgen.make("word-bingo", count=2, size=3, words=list("abcdefghij"), rounds=3))
    assert [sum(title in page for page in pages) for title in ("Caller’s sheet", "Slips to cut")] == [3, 1]


def test_the_rules_describe_only_the_prizes_that_are_played_for():
    back = words_of(sheetgen.make("bingo-75", count=2, per_page=1, prizes="corners", rules="back"))[1]
    assert "Four corners" in back and "line" not in back and "Full house" not in back


@pytest.mark.parametrize("more", ["", 'rounds = 2\nprizes = ["line", "full"]'])
def test_a_booklet_s_host_never_wins(tmp_path, more):
    job = tmp_path / "job.toml"
    job.write_text(f'[[sheets]]\ngame = "bingo-75"\nsingle-winner = true\n{more}')
    for seed in range(6):
        sheets = sheetgen.make("booklet", job=job, guests=NAMES[:2], seed=seed).sheets
        grids = [sheet.data["grid"] for sheet in sheets[:3]]
        for caller in sheets[3:]:
            won = replayed(grids, {"play_for": ["line"], **caller.data})
            assert won == caller.data["prizes"] and 1 not in [it["card"] for it in won]


def test_check_card_reports_each_prize_of_a_round(tmp_path):
    printout = sheetgen.make("bingo-90", count=12, rounds=2, prizes="line,full", single_winner=True, seed=1)
    [record] = printout.save(tmp_path / "night.json")
    line, full = printout.sheets[-1].data["prizes"]

    def said(card, calls):
        return cli("check-card", record, card, "--round", 2, "--calls", calls).stdout

    assert f"Full house: card {full['card']} has won, on call {full['call']} " in said(full["card"], 90)
    assert f"the prize goes to card {line['card']}, on call {line['call']}." in said(full["card"], 90)
    assert "has not won. It needs 1 more square." in said(full["card"], full["call"] - 1)
    assert f"One row: card {line['card']} has won" in said(line["card"], line["call"])
    assert "only 2 rounds" in cli("check-card", record, 1, "--round", 3, "--calls", 5).stderr
