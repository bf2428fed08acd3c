"""Puzzles as programs save them, and the promise that none is skipped in silence."""

import json
import random

import pytest

from sheetgen.base.errors import InputError
from sheetgen.readers.puzzles import read_puzzles
from sheetgen.readers.text import PastedText
from tests.readers.workbooks import workbook


def made(seed, box=3):
    """Return a puzzle and its solution, as lists of numbers."""
    chance, size = random.Random(seed), box * box
    digits = chance.sample(range(1, size + 1), size)
    full = [digits[(box * (y % box) + y // box + x) % size] for y in range(size) for x in range(size)]
    return [value if chance.random() < 0.45 else 0 for value in full], full


def line(cells, symbols=".123456789"):
    return "".join(symbols[value] for value in cells)


def rows(cells):
    size = round(len(cells) ** 0.5)
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def grid(text, gap=""):
    return "\n".join(map(gap.join, rows(text)))


def read(text):
    notes = []
    puzzles = read_puzzles(PastedText(text), notes.append)
    return [list(puzzle.grid) for puzzle in puzzles], [puzzle.label for puzzle in puzzles], notes


(ONE, SOLVED), (TWO, ALSO_SOLVED) = made(1), made(2)
ZEROS = "0123456789"
STATISTICS = "Time: 1.5 milliseconds\nNumber of Givens: 30\nNumber of Guesses: 0\nDifficulty: Easy\n"
IN_PROGRESS = list(zip(ONE, SOLVED, strict=True))
SAVED = "".join(f"{value}|1,2,|{int(not given)}|" for given, value in IN_PROGRESS)
PLACED = "".join(str(given or f"+{value}") for given, value in IN_PROGRESS)
PAIRS = {
    "strings": json.dumps([line(ONE), line(TWO, ZEROS)]),
    "flat lists": json.dumps([ONE, TWO], indent=1),
    "rows": json.dumps({"made": "2024-01-05T10:00:00Z", "boards": [rows(ONE), rows(TWO)]}, indent=2),
    "nulls": json.dumps([rows([value or None for value in cells]) for cells in (ONE, TWO)]),
    "rows as strings": json.dumps({"a": rows(line(ONE)), "b": grid(line(TWO))}),
    "JSON lines": "\n".join(json.dumps({"id": 7, "puzzle": line(cells)}) for cells in (ONE, TWO)),
    "pasted JSON": f'```json\n{{"a": {ONE},\n"b": {rows(TWO)},}}\n```',
    "source code": "".join(f"grid = {rows(cells)};\n".replace("], ", "],\n  ") for cells in (ONE, TWO)),
    "a Python list": str([line(ONE), line(TWO)]),
    "full stops": f"{line(ONE, ZEROS)}.\n({line(TWO)}).",
    "OpenSudoku": f'<opensudoku><game note="a>b" data="version: 1&#10;{SAVED}"/><game data="{line(TWO)}"/>',
    "HoDoKu": f":0100:5:{PLACED}:512 613:514:\n:0000:x:{line(TWO)}:::",
    "qqwing": f"{grid(line(ONE))}\n\n{STATISTICS}{grid(line(TWO))}\n\n{STATISTICS}",
}


@pytest.mark.parametrize("form", PAIRS)
def test_forms(form):
    assert read(PAIRS[form]) == ([ONE, TWO], [None, None], [])


def test_json_gives_labels_and_lines():
    items = [{"name": "Mon", "grid": rows(ONE), "solution": rows(SOLVED)}, {"puzzle": line(TWO)}]
    text = '{"title": "Week", "all": [\n' + ",\n".join(map(json.dumps, items)) + "]}"
    assert [(it.label, it.line) for it in read_puzzles(PastedText(text))] == [("Mon", 2), (None, 3)]


@pytest.mark.parametrize("order", ["A1 b2", "Ab12", "1A2b"])
@pytest.mark.parametrize("shape", [str, grid])
def test_solutions_are_passed_over_with_a_note(order, shape):
    pieces = dict(zip("Ab12 ", map(shape, map(line, (ONE, TWO, SOLVED, ALSO_SOLVED, [0]))), strict=True))
    found, _, notes = read("\n\n".join(pieces[key] for key in order.replace(" ", "")))
    assert found == [ONE, TWO]
    assert len(notes) == 1 and "and 1 more: passing over a full grid" in notes[0]


def test_a_title_stays_with_its_puzzle_and_not_with_a_solution():
    assert read(f"Mon\n{line(ONE)}\n{line(SOLVED)}\nKey\n{line(SOLVED)}\n{line(TWO)}")[1] == ["Mon", None]


@pytest.mark.parametrize("symbols", ["0123456789ABCDEF", "123456789ABCDEFG", "ABCDEFGHIJKLMNOP"])
def test_sixteen_in_each_alphabet(symbols, tmp_path):
    cells, full = made(3, box=4)
    for blank in ".-":
        text, solution = line(cells, blank + symbols), line(full, blank + symbols)
        for form in (
            *(text, text.lower(), f"{text},{solution}", json.dumps(rows(list(text)))),
            *(f"{grid(text, gap)}\n\n{grid(solution, gap)}" for gap in ("", " ", "\t", ",")),
        ):
            assert read(form)[0] == [cells]
    (tmp_path / "a.xlsx").write_bytes(workbook(Sheet=rows([cell.strip("-") or None for cell in text])))
    for source in (tmp_path / "a.xlsx", text):
        assert [list(puzzle.grid) for puzzle in read_puzzles(source)] == [cells]


@pytest.mark.parametrize("text", ["[" + "[]," * 500_000 + "1]", "[" * 40 + "]" * 40], ids=["long", "deep"])
def test_json_has_limits(text):
    with pytest.raises(InputError, match="more than the limit"):
        read(text)


def test_an_error_cell_is_refused_only_where_it_is_read():
    assert read(f"puzzle,rating\n{line(ONE)},#N/A")[0] == [ONE]
    with pytest.raises(InputError, match=r"A3 \(#REF!\)"):
        read(f"puzzle,rating\n{line(ONE)},1\n#REF!,2")


def test_no_puzzle_is_skipped_in_silence():
    chance = random.Random(12)
    before = [
        "",
        "",
        "Try ",
        "# ",
        "No. 3: ",
        '["',
        "(",
        "**",
        "x",
        "http://a.example/?p=",
        "<p>",
        "1.",
        "- ",
    ]
    after = ["", "", ".", "!", '"]', ")", "**", " is hard", ".html", "</p>", ", easy", "?", "…", " # mine"]
    between = [
        "\n",
        "\n",
        "\n\n",
        " ",
        ",",
        ", and ",
        "\t",
        "\nTitle\n",
        " // ",
        "\n[State]\n\n" + line(SOLVED) + "\n",
    ]
    shapes = [
        str,
        str,
        str,
        grid,
        " ".join,
        ",".join,
        lambda text: " ".join(rows(text)),
        lambda text: text[1:],
    ]
    shapes.append(lambda text: "\n".join(f"Row {at}: {row}" for at, row in enumerate(rows(text), 1)))

    def sometimes(choices):
        # A file with many oddities is nearly always refused, which would prove little.
        return chance.choice(choices) if chance.random() < 0.4 else choices[0]

    whole = 0
    for _ in range(600):
        puzzles = [made(chance.random())[0] for _ in range(chance.randint(2, 3))]
        text = ""
        for cells in puzzles:
            written = sometimes(shapes)(line(cells, chance.choice([ZEROS, ".123456789"])))
            text += sometimes(before) + written + sometimes(after) + sometimes(between)
        try:
            found, _, notes = read(text)
        except InputError:
            continue
        assert notes or len(found) == len(puzzles), text
        whole += found == puzzles
    assert whole > 150


@pytest.mark.parametrize(
    ("name", "givens"),
    [
        ("dropped-puzzle.json", [28, 32]),
        ("sudoku-json.json", [32]),
        ("app-export.opensudoku", [32]),
        ("hodoku.txt", [28]),
        ("sixteen.txt", [114]),
        ("solution-grid.txt", [32]),
        ("qqwing-stats.txt", [26, 24]),
    ],
)
def test_reference_cases(shared, name, givens):
    puzzles = read_puzzles(shared / "cases" / name)
    assert [(sum(map(bool, it.grid)), it.label) for it in puzzles] == [(count, None) for count in givens]
