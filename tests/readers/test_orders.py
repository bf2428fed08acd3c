import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetgen.base.errors import InputError
from sheetgen.readers.orders import read_orders

KEYS = [
    "count",
    "copies",
    "level",
    "per-page",
    "large-print",
    "paper",
    "size",
    "theme",
    "answers",
    "rules",
    "landscape",
    "games",
    "words",
]
CLEAN = [
    {"game": "sudoku", "quantity": "4", "level": "hard", "per-page": "2"},
    {"game": "hangman", "quantity": "10"},
]


def read(folder, content, name="orders.csv"):
    if content is not None:
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    notes, complaints = [], []
    rows = read_orders(folder / name, KEYS, notes.append, complaints.append)
    return rows, " ".join(notes), complaints


@pytest.mark.parametrize(
    ("content", "noted"),
    [
        ("game,qty,level,per-page\nsudoku,4,hard,2\nhangman,10\n", ""),
        (
            "GAME;Quantity;Difficulty;Per Page\r\nsudoku;4;hard;2\r\n;;;\r\nhangman;10;-;N/A\r\n".encode(
                "utf-16"
            ),
            "",
        ),
        ("Games\n\n,Item,Qty.,Level:,Per page (1-9)\n,sudoku,4,hard,2\n,hangman,10,,\n", '"Games", above'),
        ("Item,Game,Qty,Level,Per_page\n1,sudoku,4,hard,2\n2,hangman,10,,\n", 'ignoring "Item"'),
        ("Game,Qty,Level,Per page\nsudoku,4,hard,2\nhangman,10,,\nTOTAL:,14,,\n", "row 4"),
        ("Game,Qty,Level,Per page\nsudoku,4,hard,2\nhangman,10,,\n,14,,\n", "row 4"),
        ("Game,Qty,Level,Per page\nsudoku,4,hard,2\nGame,Qty,Level,Per page\nhangman,10,,\n", ""),
        ("Game,Qty,Level,Per page,Notes,#Sise\nsudoku,4,hard,2,rush,1\nhangman,10\n,,,,ring Jo\n", "ring Jo"),
        ("Game,Qty,Level,Per page\nsudoku,4,hard,2\nhangman,10\nExported 1 May by Jo,,,\n", "Exported"),
        ("# our orders\nGame,Qty,Level,Per page\n# sim,3\nsudoku,4,hard,2\nhangman,10\n", "# sim"),
    ],
)
def test_a_table_as_people_save_it_reads_like_a_clean_one(tmp_path, content, noted):
    rows, notes, complaints = read(tmp_path, content)
    assert [row.values for row in rows] == CLEAN
    assert noted in notes
    assert (bool(notes), complaints) == (bool(noted), [])


def test_a_workbook_keeps_its_row_numbers(tmp_path):
    book = openpyxl.Workbook()
    for row in [
        ["May"],
        [],
        ["Game", "Qty", "Level", "Per page"],
        ["sudoku", 4.0, "hard", 2],
        ["hangman", 10],
    ]:
        book.active.append(row)
    book.save(tmp_path / "orders.xlsx")
    rows, _, _ = read(tmp_path, None, "orders.xlsx")
    assert [(row.number, row.values) for row in rows] == [(4, CLEAN[0]), (5, CLEAN[1])]


def test_a_shops_words_become_options(tmp_path):
    table = "Order #,Customer,Product,Size,Colour,Rules on back?,Answers,Orientation\n"
    table += "12,Jo,sim,A5,B&W,X,No,Portrait"
    assert read(tmp_path, table)[0][0].values == {
        **{"label": "12 Jo", "game": "sim", "paper": "A5", "theme": "mono"},
        **{"rules": "back", "answers": "none", "landscape": "no"},
    }


@pytest.mark.parametrize(
    ("headings", "words"),
    [
        ("Game,Levle,Count", 'Did you mean "level"?'),
        ("Game,Qyt,Level", 'Did you mean "qty"?'),
        ("Gmae,Count,Level", 'Did you mean "game"?'),
        ("Game,Level,Difficulty", "both give the level"),
    ],
)
def test_a_slip_in_a_heading_is_a_mistake(tmp_path, headings, words):
    [complaint] = read(tmp_path, f"{headings}\nsudoku,1,2\n")[2]
    assert "row 1" in complaint
    assert words in complaint


def test_a_row_that_only_looks_like_a_total_is_kept(tmp_path):
    rows, _, _ = read(tmp_path, "Game,Qty\nsum-it,2\ntotal recall,3\n,4\n")
    assert [row.number for row in rows] == [2, 3, 4]


def test_cells_past_the_headings_are_not_lost(tmp_path):
    assert read(tmp_path, "Game,Words\nword-bingo,cat,dog\n")[0][0].stray == ["dog"]


@pytest.mark.parametrize(
    ("content", "words"), [("sudoku,4\n", 'no column headed "Game"'), ("Game,Qty\n", "no orders")]
)
def test_a_table_without_orders_is_refused(tmp_path, content, words):
    with pytest.raises(InputError, match=words):
        read(tmp_path, content)


CELLS = st.sampled_from(["Game", "Qty", "Total", "Customer", "Size", "sudoku", "2", "", "#"]) | st.text(
    max_size=4
)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.lists(CELLS, max_size=4), max_size=5))
def test_any_table_is_read_or_refused(tmp_path_factory, table):
    try:
        rows, _, _ = read(tmp_path_factory.getbasetemp(), "\n".join(map(",".join, [["Game", "Qty"], *table])))
    except InputError as error:
        assert "orders.csv" in str(error)
    else:
        assert rows
        assert all(row.number > 1 and row.values and all(row.values.values()) for row in rows)


def test_a_very_wide_table_is_refused(tmp_path):
    with pytest.raises(InputError, match="row 1 is over the limit of 100 cells"):
        read(tmp_path, "Game" + ",x" * 100 + "\nsim")
