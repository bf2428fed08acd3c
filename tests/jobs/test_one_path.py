"""Sheets, booklets, books and batches prepare a request in one way, and so agree with each other."""

import pickle

import pytest

import sheetgen
from sheetgen.base.errors import InputError, leaving_out, trying
from sheetgen.base.messages import Message, as_key
from tests.pages import cli


@pytest.mark.parametrize(
    ("job", "place"),
    [
        ('[[sheets]]\ngame = "sudoku"\nsize = 5\ncount = 0', "job.toml, entry 1"),
        ('size = 5\ncount = 0\nsheets = ["sudoku"]', "job.toml, top level"),
    ],
)
def test_a_batch_and_a_booklet_find_the_same_mistakes(job, place, tmp_path):
    (tmp_path / "job.toml").write_text(job)
    batch, booklet = (
        cli(name, tmp_path / "job.toml", "-o", tmp_path / "out") for name in ("batch", "booklet")
    )
    assert batch.stderr == booklet.stderr
    heading, size, count = batch.stderr.splitlines()
    assert "has 2 mistakes" in heading
    assert f"{place}: size takes" in size
    assert f"{place}: count takes" in count


def test_a_book_has_the_defaults_of_the_users_own_layout(tmp_path):
    (tmp_path / "sudoku.toml").write_text('extends = "sudoku"\n[options.size]\ndefault = 6')
    book = sheetgen.make("book", layouts=tmp_path, count=2, level="easy", seed=1)
    assert [len(sheet.data["grid"]) for sheet in book.sheets] == [6, 6]


def test_an_error_is_worded_for_each_reader_and_leaves_users_text_alone():
    problem = Message("{word} is too long for {--per-page:{n}}.", word="--size {n}", n=4)
    ways_out = [trying("per-page", 2), leaving_out("laminate")]
    error = pickle.loads(pickle.dumps(InputError(problem, "words", place="a.txt", ways_out=ways_out)))
    assert str(error) == (
        "a.txt: --size {n} is too long for --per-page 4. Try --per-page 2, or leave out --laminate."
    )
    assert str(error.at("job.toml", naming=as_key)) == (
        "job.toml: a.txt: --size {n} is too long for per-page 4. Try per-page 2, or leave out laminate."
    )
    assert error.worded(lambda option, value: f"<{option}>").endswith(
        "Try <per-page>, or leave out <laminate>."
    )
    assert [way.changes for way in error.ways_out] == [{"per-page": 2}, {"laminate": None}]
