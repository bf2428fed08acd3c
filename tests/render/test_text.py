"""The text engine: spans that share lines, and rows that share columns."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sheetgen
from sheetgen.base.errors import InputError
from sheetgen.base.graphemes import graphemes
from sheetgen.render.marks import Box
from sheetgen.render.text.breaking import Span
from sheetgen.render.text.columns import ColumnRow, shortest
from sheetgen.render.text.fonts import load_fonts
from sheetgen.render.text.paragraph import Paragraph, paragraph

REGULAR, BOLD, _ = load_fonts()


def texts(block):
    return ["".join(span.text for span in line) for line in block.lines]


def letters(spans):
    return [(char, span.font) for span in spans for char in span.text if char not in " -\n"]


@settings(derandomize=True, deadline=None, database=None)
@given(pieces=st.lists(st.text("ab Wé-\n", max_size=30), min_size=1, max_size=4), width=st.floats(10, 60))
def test_lines_of_several_spans_fit_and_every_letter_keeps_its_font(pieces, width):
    spans = tuple(Span(text, (REGULAR, BOLD)[at % 2]) for at, text in enumerate(pieces))
    block = Paragraph(spans, 10).wrapped(width)
    assert max(block.widths, default=0) <= width + 0.02
    assert letters(span for line in block.lines for span in line) == letters(spans)


def test_a_change_of_font_inside_a_word_is_no_place_to_break():
    text = Paragraph((Span("a very un", REGULAR), Span("usual", BOLD)), 10)
    assert texts(text.wrapped(text.width - 1)) == ["a very", "unusual"]


@pytest.mark.parametrize(("direction", "order"), [("ltr", ["King:", "moves"]), ("rtl", ["moves", "King:"])])
def test_spans_follow_each_other_along_a_line(direction, order):
    text = Paragraph((Span("King:", BOLD), Span("moves", REGULAR)), 10, "right", direction=direction)
    first, second = text.wrapped(50).from_top(Box(0, 0, 50, 0))
    assert [first.text, second.text] == order
    assert second.x == pytest.approx(first.x + first.font.width(first.text, 10))
    assert second.x + second.font.width(second.text, 10) == pytest.approx(50)


def test_no_line_of_a_listing_starts_or_ends_with_its_separator():
    block = paragraph("", REGULAR, 10).listing(["2 players", "5 minutes", "A pen each"], " · ", 40)
    assert texts(block) == ["2 players · 5 minutes", "A pen each"]


def test_the_tallest_column_is_as_short_as_it_can_be():
    columns = shortest([ColumnRow(height, list) for height in (5, 5, 5, 9, 4)], 2)
    assert [[row.height for row in column] for column in columns] == [[5, 5, 5], [9, 4]]


def test_graphemes_stay_whole():
    whole = ["a", "o\u0323\u0300", "👩\u200d🚀", "👍🏽", "🇳🇬", "🇬🇧"]
    assert graphemes("".join(whole)) == whole


@pytest.mark.parametrize("option", ["font", "logo"])
@pytest.mark.parametrize("content", [None, b"neither a font nor a picture"])
def test_a_file_that_cannot_be_read_blames_its_option(tmp_path, option, content):
    if content:
        (tmp_path / "file").write_bytes(content)
    with pytest.raises(InputError) as caught:
        sheetgen.make("sim", **{option: tmp_path / "file"})
    assert caught.value.option == option
