"""The main job, checked by reading the PDF back."""

import json
import re
from pathlib import Path

import pytest
import zxingcpp
from pypdf import PdfReader

import sheetgen
from tests.pages import chars, cli, faults, pictures, texts
from tests.simple_solver import solutions


def digit_grids(page_chars, side=9):
    """The grids on a page, in reading order, from the places of its digits alone."""
    digits = [char for char in page_chars if char["text"].isdigit()]
    size = max(round(char["size"], 1) for char in digits)
    digits = [char for char in digits if round(char["size"], 1) == size]
    cell = size / 0.56
    left, top = min(char["x0"] for char in digits), min(char["top"] for char in digits)
    grid = [[None] * side for _ in range(side)]
    for char in digits:
        grid[round((char["top"] - top) / cell)][round((char["x0"] - left) / cell)] = int(char["text"])
    return grid


def test_the_main_job_writes_a_pdf_under_output(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = cli("sudoku", "--level", "hard")
    [path] = Path("output").iterdir()
    seed = re.fullmatch(
        rf"Wrote {re.escape(str(path))}: 2 pages, seed (\S+)\. Print on one side\.\n", result.stderr
    )[1]
    assert (result.exit_code, result.stdout) == (0, "")
    puzzle, answers = texts(path)
    assert all(words in puzzle for words in ("Hard", "No. 1", f"Seed {seed}", "pencil marks", "page 2"))
    assert "No. 1 Hard · page 1" in answers
    assert faults(path) == []


def test_thirty_hard_puzzles_read_back_with_one_solution_that_matches_the_printed_answer():
    printout = sheetgen.make("sudoku", level="hard", count=30, seed=3)
    pages = chars(printout.pdf())
    puzzles = [digit_grids(page) for page in pages[:30]]
    printed = "".join(
        char["text"] for page in pages[30:] for char in page if char["text"].isdigit() and char["size"] > 11.5
    )
    solved = [solutions(puzzle) for puzzle in puzzles]
    assert [len(found) for found in solved] == [1] * 30
    assert printed == "".join(str(digit) for [grid] in solved for row in grid for digit in row)
    lines = "\n".join("".join(str(digit or ".") for row in grid for digit in row) for grid in puzzles)
    graded = cli("grade", "-", input=lines).stdout.splitlines()[1:]
    assert len(graded) == 30
    assert all(2.6 <= float(row.split("\t")[2]) <= 4.0 for row in graded)


def test_seven_puzzles_four_to_a_page_have_their_cells_at_the_same_places():
    pdf = sheetgen.make("sudoku", count=7, per_page=4, answers="none", seed=1, level="easy").pdf()
    assert [re.findall(r"No\. (\d)", text) for text in texts(pdf)] == [list("1234"), list("567")]
    first, second = (
        [char for char in page if char["text"].isdigit() and char["size"] > 12] for page in chars(pdf)
    )
    for key in ("x0", "top"):
        places = {round(char[key], 1) for char in first}
        assert len(places) == 18
        assert {round(char[key], 1) for char in second} == places


def test_workers_paper_and_theme_change_no_puzzle():
    job = ("sudoku", "--level", "hard", "-n", 12, "--seed", "moon", "-o", "-")
    assert cli(*job, "-j", 1).stdout_bytes == cli(*job, "-j", 2).stdout_bytes
    plain, other = (
        json.loads(cli(*job, "--format", "json", *extra).stdout)["sheets"]
        for extra in ([], ["--paper", "6x9in", "--theme", "mono", "--per-page", 2])
    )
    assert plain == other


def test_text_is_one_line_a_puzzle_and_nothing_else():
    result = cli("sudoku", "-n", 3, "--seed", 1, "--format", "text")
    assert re.fullmatch(r"([1-9.]{81}\n){3}", result.stdout)


def test_a_blank_grid_has_no_answer_and_no_seed():
    [text] = texts(sheetgen.make("sudoku", blank=True).pdf())
    assert "Seed" not in text


@pytest.mark.parametrize(("size", "per_page"), [(9, 1), (9, 4), (16, 1)])
def test_the_qr_code_reads_as_the_solution_in_rows(size, per_page):
    printout = sheetgen.make("sudoku", answers="qr", size=size, per_page=per_page, level="easy", seed=1)
    [picture] = pictures(printout.pdf(), scale=3)
    between = " " * (size > 9)
    rows = [
        "\n".join(between.join(map(str, row)) for row in sheet.answer["grid"]) for sheet in printout.sheets
    ]
    assert sorted(code.text for code in zxingcpp.read_barcodes(picture)) == sorted(rows)


def test_hints_come_before_the_answers_and_every_reference_is_right():
    printout = sheetgen.make("sudoku", level="hard..expert", count=14, hints=True, seed=1)
    pages = texts(printout.pdf())
    for sheet, page in zip(printout.sheets, pages, strict=False):
        hints, answer = map(
            int, re.search(r"Hints are on page (\d+)\. The answer is on page (\d+)", page).groups()
        )
        assert hints < answer
        assert f"No. {sheet.number} · " in pages[hints - 1]
        nudge, step = (sheet.data["hints"][-1][half][:30] for half in ("nudge", "step"))
        assert nudge in pages[hints - 1] and "Write" not in pages[hints - 1]
        assert any(step in later and "Hints: steps" in later for later in pages[hints : answer - 1])
        assert f"No. {sheet.number} {sheet.data['level'].title()} · page {sheet.number}" in pages[answer - 1]


def test_pencil_marks_are_printed():
    printout = sheetgen.make("sudoku", candidates=True, answers="none", seed=1)
    marks = sum(len(digits or ()) for row in printout.sheets[0].data["candidates"] for digits in row)
    plain = sheetgen.make("sudoku", answers="none", seed=1)
    assert len(chars(printout.pdf())[0]) - len(chars(plain.pdf())[0]) == marks > 100


@pytest.mark.parametrize("variant", ["classic", "diagonal", "jigsaw"])
@pytest.mark.parametrize("size", [4, 6, 12, 16])
def test_every_size_and_variant_prints_cleanly_in_large_print(size, variant):
    printout = sheetgen.make("sudoku", size=size, variant=variant, level="beginner", large_print=True, seed=1)
    assert faults(printout.pdf(), least_size=16) == []


@pytest.mark.parametrize(
    ("landscape", "flip"), [(False, "long"), (False, "short"), (True, "long"), (True, "short")]
)
def test_each_answer_lies_behind_its_puzzle(landscape, flip, tmp_path):
    printout = sheetgen.make(
        "sudoku", count=3, per_page=4, answers="back", landscape=landscape, flip=flip, seed=1
    )
    [path] = printout.save(tmp_path / "a.pdf")
    width, height = map(float, PdfReader(path).pages[0].mediabox[2:])

    def quarters(page):
        text = "".join(char["text"] for char in page)
        found = {match[1]: page[match.start()] for match in re.finditer(r"No\.(\d)", text)}
        return {number: (char["x0"] > width / 2, char["top"] > height / 2) for number, char in found.items()}

    front, back = map(quarters, chars(path))
    about_upright_side = (flip == "long") != landscape
    turned = {
        n: (not right, low) if about_upright_side else (right, not low) for n, (right, low) in back.items()
    }
    assert turned == front
    assert len(front) == 3
