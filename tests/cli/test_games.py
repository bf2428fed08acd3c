"""What the sheets other than Sudoku put on paper."""

import re

import pytest

import sheetgen
from tests.pages import chars, cli, faults, texts

PHRASE = "the quick brown fox jumps over a lazy ox"
NAMES = ["Ada", "Bo", "Ọlá", "Maximiliana Featherstonehaugh", "O'Brien", "<i>Eve</i>", "Grace", "Hal"]


def squeezed(pdf):
    return "".join(texts(pdf)).replace(" ", "")


@pytest.mark.parametrize("options", [{"per_page": 1}, {}, {"per_page": 4}, {"large_print": True}])
def test_a_long_phrase_wraps_legibly_in_a_bingo_square(options):
    words = [PHRASE, *(f"word {number}" for number in range(23))]
    pdf = sheetgen.make("word-bingo", words=words, count=4, seed=1, **options).pdf()
    assert len(PHRASE) == 40
    assert all(PHRASE in page for page in texts(pdf)[:1])
    assert faults(pdf, least_size=16 if options.get("large_print") else 7) == []


def test_a_long_list_runs_on_over_the_callers_pages_with_nothing_lost():
    words = [f"entry{number:03}" for number in range(400)]
    printout = sheetgen.make("word-bingo", words=words, answers="end", seed=1)
    pdf = printout.pdf()
    found = re.findall(r"entry\d+", " ".join(texts(pdf)[1:]))
    assert sorted(found) == sorted(words * 3)  # call order, board and slips
    order = re.findall(
        r"(\d+)\. (entry\d+)",
        " ".join(page.partition("Tick off")[0] for page in texts(pdf) if "Call in" in page),
    )
    assert [(int(number), word) for number, word in order] == list(
        enumerate(printout.sheets[-1].data["calls"], 1)
    )
    assert faults(pdf) == []


@pytest.mark.parametrize("game", ["bingo-75", "bingo-90", "word-bingo"])
def test_cards_are_numbered_and_the_caller_names_the_winner(game):
    printout = sheetgen.make(game, count=12, single_winner=True, seed=5)
    caller, text = printout.sheets[-1].data, " ".join(texts(printout.pdf()))
    assert re.findall(r"(?:Card|Ticket) (\d+) of 12", text) == [str(number) for number in range(1, 13)]
    assert text.count(f"Set {caller['set']}") >= 13
    assert f" {caller['winner']['card']}, on call {caller['winner']['call']} " in text
    assert "Caller" not in "".join(texts(sheetgen.make(game, answers="none").pdf()))


@pytest.mark.parametrize("game", ["bingo-75", "bingo-90", "word-bingo"])
def test_check_card_agrees_with_the_callers_sheet(game, tmp_path):
    printout = sheetgen.make(game, count=12, single_winner=True, seed=5)
    [record] = printout.save(tmp_path / "set.json")
    caller = printout.sheets[-1].data
    card, call = caller["winner"]["card"], caller["winner"]["call"]
    verdicts = [cli("check-card", record, number, "--calls", call).stdout for number in range(1, 13)]
    assert [number for number, said in enumerate(verdicts, 1) if "has won" in said] == [card]
    assert f"[{caller['calls'][call - 1]}]" in verdicts[card - 1]
    assert "has not won" in cli("check-card", record, card, "--calls", call - 1).stdout
    called = ", ".join(map(str, caller["calls"][:call]))
    assert cli("check-card", record, card, "--called", called).stdout == verdicts[card - 1]
    for wrong in ([13, "--calls", 1], [1, "--calls", 999], [1, "--called", "zzz"], [1]):
        assert cli("check-card", record, *wrong).exit_code == 2


def test_a_scramble_prints_the_whole_list_and_its_key():
    words = [
        f"{first}{second}ing"
        for first in ("b", "cl", "dr", "fl", "gr")
        for second in ("ak", "im", "op", "ut", "ew")
    ]
    printout = sheetgen.make("word-scramble", words=[*words, "medical", "decimal", "ice cream"], seed=1)
    *sheets, key = texts(printout.pdf())
    assert len(sheets) == 3
    for sheet, text in zip(printout.sheets, sheets, strict=True):
        assert all(scramble in text for scramble in sheet.data["words"])
        assert all(word not in text and word in key for word in sheet.answer["words"])
    assert "(3, 5)" in " ".join(sheets)
    assert "medical or decimal" in key


def test_prompt_cards_are_all_printed():
    printout = sheetgen.make("quick-draw", prompts=70, category="actions", seed=1)
    cards = " ".join(texts(printout.pdf())[1:])
    assert all(prompt in cards for prompt in printout.sheets[-1].data["prompts"])
    assert len(printout.sheets[-1].data["prompts"]) == 70


@pytest.mark.parametrize(
    "game",
    [
        "yahtzee",
        "uno-score",
        "whot-score",
        "score-sheet",
        "dominoes-score",
        "scrabble-score",
        "scoreboard",
        "tournament",
    ],
)
def test_score_sheets_print_every_name(game):
    pdf = sheetgen.make(game, names=NAMES).pdf()
    printed = re.sub("[-\x02\ufffe]", "", squeezed(pdf))
    assert [name for name in NAMES if name.replace(" ", "") not in printed] == []
    assert faults(pdf) == []


@pytest.mark.parametrize("count", [3, 8, 13, 16])
def test_a_printed_round_robin_pairs_everyone_once(count):
    names = [f"Zed{chr(97 + number)}" for number in range(count)]
    pdf = sheetgen.make("tournament", style="round-robin", names=names).pdf()
    text = re.sub(r"Bye: \w+", "", " ".join(page.partition("Player Won")[0] for page in texts(pdf)))
    found = re.findall(r"Zed\w", text)
    pairs = [frozenset(pair) for pair in zip(found[::2], found[1::2], strict=True)]
    assert len(pairs) == len(set(pairs)) == count * (count - 1) // 2
    assert faults(pdf) == []


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("mastermind", {"length": 6, "guesses": 20, "symbols": "red,blue,green,yellow"}),
        ("mastermind-solo", {"length": 6, "symbols": 10, "count": 8}),
        ("battleships", {"size": 12, "placed": True, "count": 2}),
        ("hangman", {"lives": 12, "gentle": True}),
        ("hangman", {"lives": 4}),
        ("no-touching", {"size": 15}),
        ("dots-and-boxes", {"size": 25}),
        ("squares", {"size": 14}),
        ("yahtzee", {"columns": 12}),
        ("word-scramble", {"rows": 25}),
        ("word-scramble", {"blank": True}),
        ("bingo", {"size": 5, "dice": "one", "count": 5}),
        ("tournament", {"players": 32}),
        ("scoreboard", {"players": 16, "games": "Uno,Whot"}),
    ],
)
def test_the_far_ends_of_the_options_print_cleanly(game, options):
    assert faults(sheetgen.make(game, seed=1, **options).pdf()) == []


def test_nothing_follows_the_secret_row_and_a_laminated_one_is_cut_off():
    [page] = chars(sheetgen.make("mastermind").pdf())
    lowest = max(char["top"] for char in page)
    assert "folditback" in "".join(char["text"] for char in page if char["top"] > lowest - 1)
    [text] = texts(sheetgen.make("mastermind", laminate=True).pdf())
    assert "cut off before laminating" in text
    assert "fold" not in text


@pytest.mark.parametrize(
    ("arguments", "needs"),
    [
        (["sim", "-n", 3], "3 A4 pouches"),
        (["sim", "--paper", "letter", "--rules", "back"], "1 Letter pouch"),
        (["sim", "--paper", "a5"], "1 A5 pouch"),
        (["bingo-75", "-n", 9, "--answers", "none"], "3 A4 pouches"),
    ],
)
def test_the_closing_line_counts_the_pouches(arguments, needs, tmp_path):
    path = tmp_path / "a.pdf"
    assert f"Needs {needs}." in cli(*arguments, "--laminate", "-o", path).stderr
    assert cli("check", path).exit_code == 0


def test_names_over_narrow_columns_are_set_on_end_and_never_broken():
    names = ["Siobhán", "Bartholomew", "Łukasz", "Nguyễn", "Maximiliana", "Oluwaseun", "Grace", "Hal"]
    pdf = sheetgen.make("scoreboard", names=names, paper="a5").pdf()
    assert [name for name in names if name not in texts(pdf)[0]] == []
    assert faults(pdf) == []


def test_a_callers_sheet_is_never_printed_behind_cards():
    ends, backs = (
        sheetgen.make("bingo-75", count=8, answers=place, seed=1).pdf() for place in ("end", "back")
    )
    assert backs == ends


def test_the_default_per_page_drops_until_the_rules_fit_behind():
    options = {"large_print": True, "laminate": True, "rules": "back", "answers": "none"}
    assert sheetgen.make("bingo-90", **options).pages == 12
    with pytest.raises(sheetgen.InputError, match=r"with --rules back .* Try --per-page 1"):
        sheetgen.make("bingo-90", per_page=3, **options).pdf()


def test_a_strip_of_tickets_is_split_evenly():
    pages = texts(sheetgen.make("bingo-90", paper="a5", answers="none").pdf())
    assert [page.count("Ticket") for page in pages] == [3, 3]


def test_a_chess_sheet_holds_forty_moves_on_a5():
    assert " 40 " in texts(sheetgen.make("chess-score", paper="a5").pdf())[0]


def test_levels_of_one_seed_do_not_share_a_solution():
    easy, hard = (sheetgen.make("sudoku", level=level, seed=1).sheets[0] for level in ("easy", "hard"))
    assert easy.answer != hard.answer


def test_an_order_may_use_printed_titles(tmp_path):
    rows = ["90-ball bingo", "Dots & Boxes", "Scrabble score sheet", "Uno rules"]
    (tmp_path / "orders.csv").write_text("Game,Date\n" + "".join(f"{row},1 May\n" for row in rows))
    result = cli("batch", tmp_path / "orders.csv", "--dry-run")
    assert all(name in result.stdout for name in ("bingo-90", "dots-and-boxes", "scrabble-score", "rules"))
    assert result.stderr.count('The column "date"') == 1


def test_no_call_is_stranded_on_the_page_of_the_board():
    *_, calls, board = texts(sheetgen.make("bingo-90", large_print=True, single_winner=True, seed=1).pdf())
    assert ("90." in calls, "Call in" in board, "Tick off" in board) == (True, False, True)


def test_a_book_carries_its_imprint():
    assert (
        "ISBN 978-0-00-000000-2"
        in texts(sheetgen.make("book", count=2, imprint="ISBN 978-0-00-000000-2").pdf())[1]
    )


def test_players_columns_are_equal_whatever_their_names():
    [page] = chars(
        sheetgen.make(
            "scoreboard", names="Qi,Zoë,Xiomara-Maximiliana,Vi,Kristoffersen,Jo", large_print=True
        ).pdf()
    )
    starts = [char["x0"] for char in page if char["text"] in "QZVKJ" and not char["upright"]]
    assert len(starts) == 5
    column = starts[1] - starts[0]
    assert [round((x - starts[0]) / column, 1) for x in starts] == [0, 1, 3, 4, 5]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_large_print_yahtzee_takes_a_long_name(paper):
    pdf = sheetgen.make("yahtzee", names="Ada,Bo,Maximiliana", large_print=True, paper=paper).pdf()
    assert "Maximiliana" in texts(pdf)[0]
    assert faults(pdf, least_size=16) == []
