"""An option that is newer than a user's file changes nothing that the file prints."""

import pytest

import sheetgen
from sheetgen.base.catalogue import Catalogue
from sheetgen.jobs.commands.finding import find_command
from sheetgen.jobs.job import given_for
from sheetgen.jobs.jobfile import read_job


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "sheets").mkdir()
    newer = 'extends = "sim"\n[options.lunch]\ndefault = 1\nrange = [1, 3]\nadded = true\n'
    (tmp_path / "sheets/newer.toml").write_text(newer + "[options.lives]\ndefault = 2\nadded = true")
    (tmp_path / "sheets/older.toml").write_text('extends = "newer"\n[options.lunch]\ndefault = "soup"')
    return tmp_path


def given(folder, name, text):
    (folder / name).write_text(text)
    job, mistakes = read_job(folder / name, Catalogue(folder), print)
    assert not mistakes
    return [given_for(job, entry, find_command(job.catalogue, entry.game)) for entry in job.entries]


def test_a_layouts_own_option_replaces_an_added_one(folder):
    assert sheetgen.make("older", layouts=folder, lunch="pie").sheets[0].options["lunch"] == "pie"


def test_a_top_level_key_reaches_the_entries_that_it_reached_before(folder):
    assert given(folder, "a.toml", 'lives = 8\nsheets = ["hangman", "newer"]') == [{"lives": 8}, {}]
    assert given(folder, "b.toml", 'lives = 8\nsheets = ["newer"]') == [{"lives": 8}]


def test_a_table_reaches_an_added_option_only_by_its_flag(folder):
    (folder / "sheets/older.toml").unlink()
    assert given(folder, "a.csv", "Game,Lunch\nnewer,soup\n") == [{}]
    assert given(folder, "b.csv", "Game,--lunch\nnewer,2\n") == [{"lunch": "2"}]
