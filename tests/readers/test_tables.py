import csv
from datetime import date, datetime, time
from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetgen.base import limits
from sheetgen.base.errors import InputError
from sheetgen.readers.tables import FileRow, parse_table, read_table
from tests.readers.workbooks import archive, edited, workbook

SEEDED = settings(derandomize=True, deadline=None, max_examples=150)
SMALL = workbook(Sheet=[["game", "count"], ["bingo", 7]])


def cells(content, warn=None):
    return [list(row.cells) for row in parse_table(content, "table", warn)]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_separator_and_encoding(separator, encoding, tmp_path):
    text = 'name,note\r\n\r\n José ,"two\r\nlines"\r\n,\r\nBo,x\r\n'.replace(",", separator)
    (tmp_path / "t.csv").write_bytes(text.encode(encoding))
    assert read_table(tmp_path / "t.csv") == [
        FileRow(1, ("name", "note")),
        FileRow(3, ("José", "two\nlines")),
        FileRow(6, ("Bo", "x")),
    ]


def test_a_declared_separator_wins_and_keeps_the_numbering():
    assert parse_table(b"sep=,\na;b,c;d", "t") == [FileRow(2, ("a;b", "c;d"))]


def test_commas_in_cells_do_not_mislead():
    assert cells(b"word;hint\nfig;small, sweet, soft") == [["word", "hint"], ["fig", "small, sweet, soft"]]


def test_loose_quotes_are_text_and_an_open_one_is_refused():
    assert cells(b'"Big" Ben,"a,b" ,c\nd,e,f') == [['"Big" Ben', "a,b", "c"], ["d", "e", "f"]]
    with pytest.raises(InputError, match="line 2: a quotation mark"):
        cells(b'a,b\n"c,d\ne,f')


def test_cells_read_as_they_show():
    values = [7.0, 0.1 + 0.2, True, date(2024, 2, 1), datetime(2024, 2, 1, 9, 30), time(9, 0), None, " x "]
    assert parse_table(workbook(Sheet=[[], values]), "t") == [
        FileRow(2, ("7", "0.3", "true", "2024-02-01", "2024-02-01 09:30", "09:00", "", "x"))
    ]


def test_other_worksheets_and_formulas_without_results_are_reported():
    warnings = []
    content = workbook(Empty=[], Cover=[["Exported today"]], One=[["a", "=1+1"], ["b"]], Two=[["c"], ["d"]])
    assert [row[0] for row in cells(content, warnings.append)] == ["a", "b"]
    assert "B1" in warnings[0]
    assert 'reading the worksheet "One", not "Two" or "Cover"' in warnings[1]


@pytest.mark.parametrize("size", [b"A1:XFD1048576", b"A1:A1"])
def test_a_wrong_declared_size_is_ignored(size):
    assert cells(edited(SMALL, b"A1:B2", size)) == [["game", "count"], ["bingo", "7"]]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1", "old Excel"),
        (lambda: b"%PDF-1.7", "a PDF"),
        (lambda: archive({"word/document.xml": ""}), "Word document"),
        (lambda: archive({"content.xml": ""}), "OpenDocument"),
        (lambda: archive({"Index/Document.iwa": ""}), "Numbers"),
        (lambda: SMALL[:500], "damaged"),
        (lambda: archive({"xl/sharedStrings.xml": bytes(limits.FILE_BYTES + 1)}), "unpacks to more"),
        (lambda: edited(SMALL, b'<row r="2"', b'<row r="9999999999"'), "spans more"),
        (lambda: b"," * (limits.TABLE_CELLS + 1), "cells"),
        (lambda: b"a\n" * (limits.TABLE_ROWS + 1), "rows"),
    ],
)
def test_refusals_name_the_cause(make, cause):
    with pytest.raises(InputError, match=cause):
        cells(make())


@SEEDED
@given(st.lists(st.lists(st.text('ab é,;|"\n'), min_size=3, max_size=3)), st.sampled_from(",;\t|"))
def test_what_a_spreadsheet_writes_is_read_back(rows, separator):
    text = StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    stripped = [[cell.strip() for cell in row] for row in rows]
    assert cells(f"sep={separator}\r\n{text.getvalue()}".encode()) == [row for row in stripped if any(row)]


@SEEDED
@given(
    st.binary()
    | st.text('ab ,;"\n\tsep=').map(str.encode)
    | st.integers(0, len(SMALL)).map(lambda at: SMALL[:at] + b"\xff" + SMALL[at + 1 :])
)
def test_any_bytes_give_rows_or_our_own_error(content):
    try:
        rows = parse_table(content, "table")
    except InputError as error:
        assert str(error).startswith("table")
    else:
        assert all(any(row.cells) for row in rows)
        assert [row.number for row in rows] == sorted({row.number for row in rows})
