"""Labels, encodings, number formats and headings that are easily misread."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from sheetgen.base import limits
from sheetgen.base.errors import InputError
from sheetgen.readers.orders import read_orders
from sheetgen.readers.puzzles import read_puzzles
from sheetgen.readers.words import read_words
from tests.readers.workbooks import workbook

PUZZLE = ".31.2.5......1...43...1......6.6.24."


@pytest.fixture
def saved(tmp_path):
    def save(content, name="file.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


@pytest.mark.parametrize("label", ["#2", "Puzzle #2", "% done", "Tom; Jerry", "a; b; c", "A|B"])
def test_any_label_keeps_its_puzzle(label, saved):
    rows = [["label", "puzzle"], ["First", PUZZLE], [label, PUZZLE]]
    for content in ("\n".join(map(",".join, rows)), workbook(Sheet=rows)):
        assert [puzzle.label for puzzle in read_puzzles(saved(content))] == ["First", label]


@pytest.mark.parametrize("line", ["#2,{}", "#2 {}", "#2: {}"])
def test_a_numbered_puzzle_needs_no_header(line, saved):
    assert [puzzle.line for puzzle in read_puzzles(saved(f"{PUZZLE}\n{line.format(PUZZLE)}"))] == [1, 2]


@pytest.mark.parametrize("line", ["#{}", "# {}", "// too hard, {}", "#{},label"])
def test_a_puzzle_in_a_comment_is_noted(line, saved):
    notes = []
    assert len(read_puzzles(saved(f"# plain\n{PUZZLE}\n{line.format(PUZZLE)}"), notes.append)) == 1
    assert len(notes) == 1 and "line 3: passing over a puzzle" in notes[0]


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("привет кошка", "cp1251"),
        ("привет кошка", "koi8-r"),
        ("σκύλος γάτα", "cp1253"),
        ("żółw łódź kot", "cp1250"),
        ("café naïve über", "mac-roman"),
        ("crème tea", "mac-roman"),
        ("kočka řeka", "cp1250"),
        ("ağaç kuş", "cp1254"),
        ("jalapeño tea", "mac-roman"),
        ("María tea", "mac-roman"),
        ("кот дом", "cp1251"),
        ("café über", "cp850"),
    ],
)
def test_another_encoding_is_never_garbled_in_silence(words, encoding, saved):
    notes = []
    try:
        read_words(saved(words.replace(" ", "\n").encode(encoding)), notes.append)
    except InputError as error:
        notes.append(str(error))
    assert len(notes) == 1 and "as UTF-8" in notes[0] and '"' in notes[0]


@pytest.mark.parametrize(
    "word",
    [
        "é",
        "café",
        "brûlée",
        "crème",
        "jalapeño",
        "O’Brien",
        "CAFÉ’S",
        "Größe",
        "pää",
        "þýða",
        "ação",
        "Søren",
        "£5",
        "m³",
        "œuf",
        "Šárka",
        "¿qué?",
    ],
)
def test_windows_1252_reads_exactly(word, saved):
    assert read_words(saved(f"{word}\nthé".encode("cp1252")), [].append) == [word, "thé"]


def test_lines_in_two_encodings_read_cleanly(saved):
    notes = []
    content = "café\nкошка\n".encode() + "naïve\n".encode("cp1252")
    assert (read_words(saved(content), notes.append), notes) == (["café", "кошка", "naïve"], [])


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (0.5, "0%", "50%"),
        (0.125, "0.0%", "12.5%"),
        (0.25, "# ?/?", "1/4"),
        (1.5, "# ??/??", "1 1/2"),
        (0.5, "# ?/8", "4/8"),
        (7, "000", "007"),
        (1.5, '"£"0.00', "£1.50"),
        (1.005, "0.00", "1.01"),
        (1234.5, "[$€-407]#,##0.00", "€1,234.50"),
        (-2, '"£"#,##0;[Red]\\-"£"#,##0', "-£2"),
        (3, '_-"£"* #,##0.00_-;\\-"£"* #,##0.00_-', "£3.00"),
        (5, '0" kg"', "5 kg"),
        (0.5, "General", "0.5"),
        (1500, "0.00E+00", "1500"),
    ],
)
def test_a_list_reads_numbers_as_shown(value, number_format, text, saved):
    book = Workbook()
    book.active["A1"], book.active["A2"] = "Word", value
    book.active["A2"].number_format = number_format
    book.save(content := BytesIO())
    assert read_words(saved(content.getvalue(), "list.xlsx"), [].append) == [text]


def test_an_overfull_workbook_is_refused_unparsed(saved, monkeypatch):
    path = saved(workbook(Sheet=[[1, 2, 3]] * 4), "full.xlsx")
    monkeypatch.setattr(limits, "WORKSHEET_VALUES", 11)
    monkeypatch.setattr("openpyxl.load_workbook", None)
    with pytest.raises(InputError, match="fills more than 11"):
        read_words(path, [].append)


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
def test_a_comma_between_thousands_is_part_of_the_entry(name, saved):
    entries = ["500", "1,000", "£2,500", "3,000,000"]
    assert read_words(saved("\n".join(entries), name), [].append) == entries


@pytest.mark.parametrize(
    ("heading", "key"),
    [
        ("Quantity ordered", "quantity"),
        ("Qty required", "quantity"),
        ("Number of cards", "quantity"),
        ("No. of copies", "copies"),
        ("Copies needed", "copies"),
    ],
)
def test_headings_for_how_many(heading, key, saved):
    (order,) = read_orders(saved(f"Game,{heading}\nsim,20"), ["copies"], pytest.fail, pytest.fail)
    assert order.values == {"game": "sim", key: "20"}


@pytest.mark.parametrize("heading", ["Amount", "Number"])
def test_a_vague_heading_is_refused_unless_another_gives_the_quantity(heading, saved):
    complaints = []
    read_orders(saved(f"Game,{heading}\nsim,20"), [], pytest.fail, complaints.append)
    assert len(complaints) == 1 and 'head it "Quantity"' in complaints[0]
    (order,) = read_orders(saved(f"Game,{heading},Qty\nsim,20,3"), [], [].append, pytest.fail)
    assert order.values == {"game": "sim", "quantity": "3"}
