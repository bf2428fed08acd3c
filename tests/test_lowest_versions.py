"""The main jobs run on the oldest libraries that pyproject.toml allows, with spawned workers."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import openpyxl
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from tests.pages import texts

ROOT = Path(__file__).parents[1]
pytestmark = pytest.mark.install

JOB = """
title = "खेल Łódź"
logo = "photo.jpg"
sheets = [{pdf = "form.pdf"}, {game = "sudoku", count = 2}, {game = "word-scramble", words = "words.xlsx"}]
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Return a Python that has each dependency at its lower bound."""
    folder = tmp_path_factory.mktemp("lowest")
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    lowest = [re.sub(r">=([^,]+).*", r"==\1", requirement) for requirement in wanted]
    assert all("==" in requirement for requirement in lowest)
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin/python", "-m", "pip", "install", "--quiet", *lowest], check=True)
    return folder / "bin/python"


@pytest.fixture
def run(python, tmp_path):
    """Return a function that runs a command among a user's files, and gives its standard output."""
    book = openpyxl.Workbook()
    for word in ("badger", "otter", "weasel", "ferret"):
        book.active.append([word])
    book.save(tmp_path / "words.xlsx")
    Image.effect_noise((900, 600), 40).save(tmp_path / "photo.jpg")
    canvas = Canvas(str(tmp_path / "form.pdf"))
    canvas.acroForm.textfield(name="dish", value="Nut roast", x=60, y=400)
    canvas.linkURL("https://example.org", (60, 60, 90, 90))
    canvas.showPage()
    canvas.save()
    (tmp_path / "job.toml").write_text(JOB, "utf-8")

    def run(command, start="spawn"):
        variables = os.environ | {"PYTHONPATH": str(ROOT), "SHEETGEN_START_METHOD": start}
        words = [python, "-m", "sheetgen", *command.split()]
        return subprocess.run(words, cwd=tmp_path, env=variables, check=True, stdout=subprocess.PIPE).stdout

    return run


def test_a_batch(run, tmp_path):
    run("batch job.toml -o out -j 2")
    assert "badger" in " ".join(texts(tmp_path / "out/all.pdf")).lower()


def test_a_booklet_and_its_reprint(run, tmp_path):
    run("booklet job.toml --guests Ada,Bo -j 2 -o night.pdf --record night.json")
    run("reprint night.json -o again.pdf")
    assert "Nut roast" in " ".join(texts(tmp_path / "night-2-bo.pdf"))
    assert (tmp_path / "again.pdf").read_bytes() == (tmp_path / "night.pdf").read_bytes()


def test_a_book_passes_its_check(run):
    run("book -n 24 --level easy -j 2 -o book.pdf")
    run("check book.pdf --kdp")


def test_spawned_workers_make_what_forked_ones_do(run):
    command = "sudoku --level hard -n 4 --seed 1 -j 2 -o -"
    assert run(command) == run(command, "fork")


def test_cards_as_a_picture(run, tmp_path):
    run("rules uno -o uno.png")
    with Image.open(tmp_path / "uno.png") as picture:
        assert picture.convert("L").getextrema()[0] < 100
