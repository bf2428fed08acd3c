from dataclasses import replace

import pytest

from sheetgen.base import limits
from sheetgen.base.errors import InputError
from sheetgen.generators.sudoku.sheet_data import as_text
from sheetgen.readers.puzzles import FilePuzzle
from tests.generators.sudoku.samples import BEYOND, generated, inputs_for, of_every_level, sudoku, values


def bringing(*lines, count=None, **options):
    puzzles = [FilePuzzle(bytes(values(line)), "mine.txt", n, f"No. {n}") for n, line in enumerate(lines, 1)]
    return inputs_for(count, **{"from": puzzles}, **options)


@pytest.mark.parametrize(("size", "variant"), [(9, "classic"), (6, "diagonal"), (12, "classic")])
def test_they_get_their_true_level_and_answer(size, variant):
    made = of_every_level(size, variant)
    brought = bringing(*(as_text(sheet.data) for sheet in made), variant=variant)
    assert sudoku.plan(brought) == len(made)
    for number, (sheet, original) in enumerate(zip(sudoku.generate(brought), made, strict=True), 1):
        assert sheet.data == original.data | {"label": f"No. {number}"}
        assert sheet.answer == original.answer


def test_past_the_ladder():
    data = sudoku.generate(bringing(BEYOND))[0].data
    assert (data["level"], data["rating"], data["technique"]) == ("fiendish", None, "beyond")


def test_every_bad_puzzle_is_reported_with_its_line_and_reason():
    lines = ["1..1............", BEYOND, "123434122.4.4.2.", "12.....3...4....", "12....3........."]
    with pytest.raises(InputError) as caught:
        sudoku.plan(bringing(*lines))
    assert caught.value.option == "from"
    assert str(caught.value).splitlines()[:4] == [
        "mine.txt, line 1 has no solution: r1c1 and r1c4 both hold 1 in row 1.",
        "mine.txt, line 3 has more than one solution: r3c2 can be 1 or 3.",
        "mine.txt, line 4 has no solution: no number fits in r1c4.",
        "mine.txt, line 5 has no solution: 3 fits nowhere in the top-left box.",
    ]


def test_what_is_left_out_or_ignored_is_told():
    warnings = []
    brought = replace(bringing(BEYOND, BEYOND, BEYOND, count=1, level="easy"), warn=warnings.append)
    assert sudoku.plan(brought) == len(sudoku.generate(brought)) == 1
    assert "leaves out 2" in warnings[0]
    assert "--level does not apply" in warnings[1]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"count": 2}, "holds 1 puzzle, fewer"),
        ({"blank": True}, "one of them"),
        ({"variant": "jigsaw"}, "no jigsaw"),
    ],
)
def test_refusals(options, words):
    with pytest.raises(InputError, match=words):
        sudoku.plan(bringing(BEYOND, **options))


def test_a_full_grid_is_no_puzzle():
    with pytest.raises(InputError, match="line 1 has no empty cell"):
        sudoku.plan(bringing(as_text(generated()[0].answer)))


def test_a_proof_has_a_limit(monkeypatch):
    monkeypatch.setattr(limits, "PROOF_GUESSES", 5)
    with pytest.raises(InputError, match=r"line 1: .* limit of 5 guesses"):
        sudoku.plan(bringing("." * 81))
