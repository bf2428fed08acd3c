"""The Python side of "Make your own", and the archive that carries it to the browser."""

import base64
import io
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from sheetgen.base.catalogue import Catalogue
from sheetgen.layout.theme import load_theme
from sheetgen.site.browser import Maker
from sheetgen.site.games import find_games
from sheetgen.site.runtime import PYODIDE_VERSION, archive_task, public_layouts
from sheetgen.site.settings import load_settings
from sheetgen.site.sources import SourceChecksums
from tests.pages import cli, texts
from tests.site.sites import OWN_SHEET, write


def request(command, **fields):
    return json.dumps({"command": command, "fields": fields, "page": 1, "file": True})


def ask(command, **fields):
    return json.loads(Maker(None, lambda done, total: None).answer(request(command, **fields)))


def saved(reply):
    return base64.b64decode(reply["file"]["base64"])


def test_it_prints_what_the_command_prints():
    reply = ask("sudoku", level="hard", seed="1", hints="yes", count=" ")
    assert saved(reply) == cli("sudoku", "--level", "hard", "--seed", 1, "--hints", "-o", "-").stdout_bytes
    assert (reply["file"]["name"], reply["pages"]) == ("sudoku-1.pdf", len(texts(saved(reply))))


def test_an_error_has_the_commands_words_and_names_its_field():
    reply = ask("sudoku", count="none")
    assert reply["field"] == "count" and reply["error"] in cli("sudoku", "-n", "none").stderr


def test_a_pasted_list_is_read_as_a_file_would_be():
    reply = ask("word-scramble", words="1. apple\n2. pear\n3. Apple\n4. plum")
    (note,) = reply["notes"]
    assert note == 'The word list: read 3 entries. It has "apple" more than once. Only the first is kept.'
    assert all(word in texts(saved(reply))[-1].lower() for word in ("apple", "pear", "plum"))


def test_typed_text_is_never_a_files_name(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"list.txt": "Ada\nBo\n", "grid.txt": "1.3..4..2..1.3.."}))
    assert "list.txt" in texts(saved(ask("scoreboard", names="list.txt")))[0]
    reply = ask("sudoku", **{"from": "grid.txt"})
    assert reply["field"] == "from" and reply["error"].startswith("The pasted text")
    assert 'no option "logo"' in ask("sudoku", logo="list.txt")["error"]


def test_pasted_puzzles_are_printed():
    reply = ask("sudoku", **{"from": "..23.31..24.14..\n..23.31..24.14.2\n"}, answers="none")
    assert reply["pages"] == 2


def test_several_pdfs_come_as_one_zip():
    with zipfile.ZipFile(io.BytesIO(saved(ask("sudoku", seed="1", answers="separate")))) as archive:
        assert archive.namelist() == ["sudoku-1.pdf", "sudoku-1-answers.pdf"]


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    files = {
        "five.toml": OWN_SHEET,
        "draft.toml": OWN_SHEET,
        "site/site.toml": 'leave-out = ["draft"]',
        "jobs/party.toml": 'guests = ["Ada"]',
        "private.txt": "Not for the site.",
    }
    catalogue = Catalogue(write(tmp_path_factory.mktemp("layouts"), files))
    games = find_games(catalogue, load_settings(catalogue), load_theme(catalogue, "colour"), family=True)
    made = archive_task(public_layouts(catalogue, games, family=True), SourceChecksums(catalogue)).make()
    folder = tmp_path_factory.mktemp("bundle")
    with zipfile.ZipFile(io.BytesIO(made.files["runtime/sheetgen.zip"])) as archive:
        archive.extractall(folder)
        return folder, archive.namelist(), made.files


def test_the_archive_holds_only_what_may_be_published(bundle):
    _, names, files = bundle
    assert [name for name in names if name.startswith("own/")] == ["own/sheets/five.toml"]
    assert not [name for name in names if name.startswith("reportlab/fonts") or "beer-pong" in name]
    assert all(b"opyright" in files[f"licences/{name}.txt"] for name in ("reportlab", "jinja2", "segno"))


def test_the_archive_holds_the_pictures_and_the_anagrams(bundle):
    assert {"sheetgen/pictures/drawings.zip", "sheetgen/generators/anagrams.txt"} <= set(bundle[1])


def test_the_archive_runs_with_no_installed_package(bundle):
    program = (
        "import sys; from sheetgen.site.browser import Maker\n"
        "for request in sys.argv[1:]: print(Maker('own', lambda done, total: None).answer(request))"
    )
    requests = [request("five"), request("sudoku", answers="qr"), request("booklet", family="yes")]
    run = subprocess.run(
        [sys.executable, "-SE", "-c", program, *requests], cwd=bundle[0], capture_output=True
    )
    assert run.returncode == 0, run.stderr.decode()
    five, sudoku, booklet = (" ".join(texts(saved(json.loads(line)))) for line in run.stdout.splitlines())
    assert "Five in a Row" in five and "Scan the code" in sudoku and "Contents" in booklet


def test_the_manual_names_the_pinned_pyodide():
    manual = (Path(__file__).parents[2] / "docs/site.md").read_text("utf-8")
    assert set(re.findall(r"pyodide@(\S+)", manual)) == {PYODIDE_VERSION}
