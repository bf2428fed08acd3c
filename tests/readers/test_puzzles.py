from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from sheetgen.base import limits
from sheetgen.base.errors import InputError
from sheetgen.generators.sudoku.sheet_data import as_text
from sheetgen.readers.puzzles import read_puzzles
from tests.generators.sudoku.samples import SIZES, generated, in_rows, values

LINE, OTHER = (as_text(sheet.data) for sheet in generated(2, level="easy"))
SOLUTION = as_text(generated(2, level="easy")[0].answer)
ROWS = [LINE[start : start + 9] for start in range(0, 81, 9)]
EMPTY_EDGES = "." * 9 + "".join(f".{row[1:8]}." for row in ROWS[1:8]) + "." * 9


def grid(row=str, between=None):
    lines = [row(text) for text in ROWS]
    return "\n".join(
        [*lines[:3], between, *lines[3:6], between, *lines[6:]] if between is not None else lines
    )


def boxed(row, bar="|"):
    return bar.join([row[:3], row[3:6], row[6:]])


def table(line, separator=",", before=""):
    return "\n".join(before + separator.join(str(v or "") for v in row) for row in in_rows(values(line)))


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "mine.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_puzzles(path)

    return read


def workbook(tmp_path, *grids):
    """Read a worksheet with each (row, column, line or title) written from that cell on."""
    book = Workbook()
    for top, left, content in grids:
        for y, row in enumerate(in_rows(values(content)) if len(content) > 30 else [[content]]):
            for x, value in enumerate(row):
                book.active.cell(top + y, left + x, value or None)
    book.save(tmp_path / "mine.xlsx")
    return read_puzzles(tmp_path / "mine.xlsx")


def grids(puzzles):
    return [list(puzzle.grid) for puzzle in puzzles]


FORMS = {
    **{f"blank {blank}": LINE.replace(".", blank) for blank in "0._*xX-?"},
    "ellipses": LINE.replace("...", "…"),
    "comments": f"# mine\n// more\n; and more\n{LINE}  # easy\n\n",
    "rows with spaces": " ".join(ROWS),
    "rows with slashes": "/".join(ROWS),
    "cells with commas": ",".join(LINE.replace(".", "0")),
    "nested lists": str(in_rows(values(LINE))),
    "with its solution": f"Puzzle,Solution,\n{LINE},{SOLUTION},\n",
    "solution first": f'"{SOLUTION}";"{LINE}"',
    "with a code and a rating": f"00a1b2c3d4e5 {LINE}  1.5",
    "grid": grid(),
    "grid under a date": f"2024-01-05\n{grid()}",
    "grid under a year": f"2024\n{grid()}",
    "grid under a short word": f"Face\n{grid()}",
    "grid with gaps": grid(lambda row: boxed(row, " "), ""),
    "grid with rules": grid(boxed, "-----------"),
    "grid in a frame": "*-----------*\n" + grid(lambda row: f"|{boxed(row)}|", "|---+---+---|") + "\n*---*",
    "grid in line art": grid(lambda row: f"│{boxed(row, '│')}│", "├───┼───┼───┤"),
    "grid spaced out": grid(lambda row: " " + " ".join(boxed(row)), "-------|-------|-------"),
    "grid with notes": f"#AJane Doe\n#LEasy\n{grid()}",
    "saved game": f"[Puzzle]\n{grid()}\n[State]\n{SOLUTION}",
    "OpenSudoku": f'<opensudoku>\n<!-- <game data="1"/> -->\n<game data="{LINE}"/></opensudoku>',
    "CSV": table(LINE),
    "CSV with semicolons": "sep=;\n" + table(LINE, ";"),
    "CSV with a title and a margin": "Friday,,,,,,,,,\n,,,,,,,,,\n" + table(LINE, before=","),
    "CSV with zeros and gaps": grid(lambda row: ",".join(row.replace(".", "0")), ",,,,,,,,"),
    "CSV of decimals": grid(lambda row: ",".join(f"{value}.0" for value in values(row))),
    "tabs": table(LINE, "\t"),
    "Windows": ("\ufeff" + grid()).replace("\n", "\r\n"),
    "old Mac": grid().replace("\n", "\r"),
    "UTF-16": grid().encode("utf-16"),
}


@pytest.mark.parametrize("form", FORMS)
def test_forms(read, form):
    assert grids(read(FORMS[form])) == [values(LINE)]


@pytest.mark.parametrize("size", SIZES)
def test_every_size_in_every_shape(read, size):
    lines = [as_text(sheet.data) for sheet in generated(2, size=size, level="beginner")]
    shapes = [
        str,
        str.lower,
        lambda line: "\n".join(line[start : start + size] for start in range(0, len(line), size)),
        lambda line: "\n".join(" ".join(f"{value:2}" for value in row) for row in in_rows(values(line))),
        table,
    ]
    for shape in shapes:
        assert grids(read("\n".join(map(shape, lines)))) == list(map(values, lines))


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        (f"Monday: {LINE}\n{OTHER} # Für Zoë", ["Monday", "Für Zoë"]),
        (f"Grid 01\n{grid()}\nGrid 02\n{grid()}", ["Grid 01", "Grid 02"]),
        (f"My collection\n{LINE}\n{OTHER}", [None, None]),
        (f"Monday: {LINE}\n{OTHER}", ["Monday", None]),
        (f"My best\n{LINE}", ["My best"]),
        (f'level,puzzle,Title\neasy,{LINE},"One, two"\nhard,{OTHER},12', ["One, two", "12"]),
        (f"puzzle,solution\n{LINE},{SOLUTION}", [None]),
        (f"puzzle\tsolutions\trating\tlevel\n{LINE}\t1\t1.5\teasy\n{OTHER}\t1\t1.5\teasy", [None, None]),
        (f'<opensudoku><name>R&amp;D</name><game data="{LINE}"/></opensudoku>', ["R&D"]),
    ],
)
def test_labels(read, text, labels):
    assert [puzzle.label for puzzle in read(text)] == labels


def test_places(read):
    puzzles = read(f"# two\n\n{LINE}\n\n{grid()}")
    assert [puzzle.place[-16:] for puzzle in puzzles] == ["mine.txt, line 3", "mine.txt, line 5"]


def test_empty_edges_of_a_table(read, tmp_path):
    assert grids(read(table(EMPTY_EDGES))) == [values(EMPTY_EDGES)]
    assert grids(workbook(tmp_path, (1, 1, EMPTY_EDGES))) == [values(EMPTY_EDGES)]
    with pytest.raises(InputError, match=r"[Pp]ut 0 in"):
        workbook(tmp_path, (4, 1, EMPTY_EDGES))


def test_grids_anywhere_on_a_worksheet(tmp_path):
    puzzles = workbook(tmp_path, (1, 1, "First"), (3, 2, LINE), (14, 2, "Second"), (15, 2, OTHER))
    assert grids(puzzles) == [values(LINE), values(OTHER)]
    assert [(puzzle.line, puzzle.label) for puzzle in puzzles] == [(3, "First"), (15, "Second")]


@pytest.mark.parametrize("typed", [LINE, " ".join(ROWS), "/".join(ROWS), grid(), ",".join(LINE) + " " * 300])
def test_a_puzzle_typed_as_the_argument(typed):
    assert grids(read_puzzles(typed)) == [values(LINE)]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("puzzles.txt", "no such file"),
        ("2024-01-05-0001-0002.txt", "no such file"),
        (LINE[1:], "typed: there are 80 cells"),
    ],
)
def test_bad_arguments(source, words):
    with pytest.raises(InputError, match=words):
        read_puzzles(source)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "holds no Sudoku"),
        ("Just words\n", "holds no Sudoku"),
        (f"{LINE}\n{LINE[:-1]}", "line 2: there are 80 cells"),
        (f"{LINE}\nTwo: {LINE}1", "line 2: there are 82 cells"),
        (f"{LINE}\n{LINE[:-1]}o", 'line 2: "o" is neither'),
        (f"{LINE}\n{LINE[:-1]}b", 'line 2: "b" is neither'),
        (f"{LINE}\n{LINE[:40]}\n{LINE[40:]}", "line 2: there are 40 cells"),
        (f"{LINE[1:]},{SOLUTION}", "line 1: there are 80 cells"),
        ("1..4.4....4.4..1\n1..4.4....4.4..5", 'line 2: .* holds "5"'),
        ("\n".join(ROWS[:8]), "stops after line 8, with 8 of its 9 rows"),
        (grid() + "1", "line 9: there are 10 cells"),
        ("#REF!,1,2,,,,,,\n" + table(LINE), 'line 1: "#REF!" is neither'),
        ("7" + "." * 35, 'row 1, column 1 of this 6×6 puzzle holds "7"'),
        ("00F" + "." * 253, "seems to count from 0"),
        (f"puzzle\n{LINE}\n5.40031E+78", "line 3: a spreadsheet has rounded"),
        ('<opensudoku>\n<game data="123"/></opensudoku>', "line 2: there are 3 cells"),
        ("1" * 20_000, "line 1 is too long"),
    ],
)
def test_faults_are_named(read, text, words):
    with pytest.raises(InputError, match=words):
        read(text)


@pytest.mark.parametrize(("limit", "words"), [("PUZZLES", "2 puzzles"), ("PUZZLE_LINES", "2 lines")])
def test_limits(read, monkeypatch, limit, words):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(InputError, match=f"limit of {words}"):
        read(f"{LINE}\n" * 3)


PIECES = [
    LINE,
    *ROWS,
    table(LINE),
    "\n",
    "\n",
    *',;\t "#|-.0x',
    "16",
    "title",
    "<opensudoku>",
    "<game data='",
    "é",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30))
def test_any_text_gives_puzzles_or_our_error(tmp_path_factory, pieces):
    path = tmp_path_factory.getbasetemp() / "any-puzzles.txt"
    path.write_text("".join(pieces), "utf-8")
    with suppress(InputError):
        for puzzle in read_puzzles(path):
            assert puzzle.size in SIZES
            assert len(puzzle.grid) == puzzle.size**2
            assert max(puzzle.grid) <= puzzle.size


def test_reference_formats(shared):
    files = sorted((shared / "sudoku/formats").iterdir())
    assert len({read_puzzles(path)[0].grid for path in files}) == 1
    assert [path.name for path in files if len(read_puzzles(path)) > 1] == ["example.sdm"]
