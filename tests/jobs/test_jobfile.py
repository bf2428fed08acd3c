import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError
from sheetgen.jobs.commands.finding import find_command
from sheetgen.jobs.job import given_for, refuse
from sheetgen.jobs.jobfile import read_job
from tests.pages import cli


def read(folder, text, name="job.toml", **options):
    (folder / name).write_text(text, encoding="utf-8")
    job, mistakes = read_job(folder / name, Catalogue(), lambda message: None, **options)
    refuse(job, mistakes)
    return job


def given_by_entry(job):
    return [given_for(job, entry, find_command(job.catalogue, entry.command)) for entry in job.entries]


def test_defaults_reach_the_entries_that_take_them(tmp_path):
    job = read(
        tmp_path,
        'Level = "hard"\nPer_Page = 2\n'
        'sheets = [{game = "Sudoku", "per page" = 4}, "Pictionary", {cards = "uno, chess"}]',
    )
    assert [(entry.position, entry.command) for entry in job.entries] == [
        *((1, "sudoku"), (2, "quick-draw"), (3, "rules"))
    ]
    assert given_by_entry(job) == [
        {"level": "hard", "per-page": 4},
        {"per-page": 2},
        {"games": ["uno", "chess"]},
    ]


@pytest.mark.parametrize(
    ("key", "value", "file"),
    [
        ("logo", "art/logo.png", "art/logo.png"),
        ("logo", "art\\logo.png", "art/logo.png"),
        ("words", "missing.csv", "missing.csv"),
        ("words", "spelling", "spelling"),
        ("words", "-", "-"),
        ("words", "cat, dog, amazon.com", None),
        ("title", "spelling", None),
    ],
)
def test_files_are_found_beside_the_job(tmp_path, key, value, file):
    (tmp_path / "spelling").touch()
    job = read(tmp_path, f"[[sheets]]\ngame = 'word-bingo'\n{key} = '{value}'")
    assert given_by_entry(job) == [{key: tmp_path / file if file else value}]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('level = "hard"\nsheets = ["hangman"]', 'no entry takes "level"'),
        ('[[sheet]]\ngame = "sudoku"', 'Did you mean "sheets"?'),
        ('game = "sudoku"', "below a [[sheets]] line"),
        ("format = 2", "Upgrade sheetgen"),
        ('sheets = [{game = "sim", pdf = "a.pdf"}]', "entry 1: it has game and pdf"),
        ('guests = "Ann"', '"guests"'),
    ],
)
def test_a_mistake_is_named(tmp_path, text, words):
    with pytest.raises(InputError) as caught:
        read(tmp_path, text)
    assert words in str(caught.value)


def test_a_caller_may_have_keys_of_its_own(tmp_path):
    assert read(tmp_path, 'format = 1\nguests = "Ann"', own_keys=["guests"]).defaults == {"guests": "Ann"}


def test_an_unknown_built_in_job_gets_a_suggestion():
    with pytest.raises(InputError, match='Did you mean "erasable-set"'):
        read_job("erasible set", Catalogue(), print)


def test_a_table_column_suits_itself_to_each_row(tmp_path):
    table = "Date,Game,Cards,Qty,Count,Hints\n1 May,sudoku,,5,,x\n,hangman,,3,2,no\n,,uno,4,,\n,book,,6,,\n"
    assert given_by_entry(read(tmp_path, table, "orders.csv")) == [
        {"count": "5", "hints": "x"},
        {"count": "2", "copies": "3"},
        {"copies": "4", "games": ["uno"]},
        {"copies": "6"},
    ]


VALUES = st.recursive(
    st.sampled_from(["sudoku", "hangman", "rules", "uno", "a4", "back", "-", "", " ", ".", "~x", "a.pdf"])
    | st.text(st.characters(codec="utf-8", max_codepoint=0xFFFF), max_size=5)
    | st.integers(-1, 4)
    | st.booleans(),
    lambda values: st.lists(values, max_size=2),
    max_leaves=3,
)
KEYS = st.sampled_from(
    [
        *("game", "cards", "pdf", "name", "count", "copies", "seed", "level", "from", "words"),
        *("paper", "logo", "title", "layouts", "format", "flip", "other"),
    ]
)


def assignments(table):
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(
    st.dictionaries(KEYS, VALUES, max_size=2),
    st.sampled_from([{}, {"game": "sudoku"}, {"game": "word-bingo"}, {"cards": "uno"}]),
    st.dictionaries(KEYS, VALUES, max_size=3),
)
def test_any_job_is_checked_or_refused(tmp_path_factory, top, product, entry):
    file = Path(tmp_path_factory.getbasetemp(), "any.toml")
    file.write_text(f"{assignments(top)}[[sheets]]\n{assignments(product | entry)}")
    result = cli("batch", file, "--dry-run", "-o", file.with_name("never"))
    assert result.exit_code in (0, 2), result.stderr
    assert ("pages in all.pdf" in result.stdout.replace("page in", "pages in")) == (result.exit_code == 0)
