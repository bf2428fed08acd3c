"""No result replaces a file that its run reads, and no stale result is left unmentioned."""

import json
import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

import sheetgen
from sheetgen.base.files_read import watching_reads
from sheetgen.base.resources import FONTS
from sheetgen.base.workers import Workers
from sheetgen.jobs.request import PreparedRequest
from sheetgen.readers.text import read_bytes
from tests.pages import cli, texts
from tests.processes import linux_only

pytestmark = linux_only
GRID = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"


@pytest.fixture(autouse=True)
def _users_files(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    monkeypatch.chdir(tmp_path / "home")
    Path("words.csv").write_text("badger\notter\nweasel\nferret\n")
    Path("puzzles.txt").write_text(GRID)
    Image.new("RGB", (30, 20), "navy").save("logo.png")
    shutil.copy(FONTS / "Lexend-Bold.ttf", "font.ttf")
    sheetgen.make("sim").save("menu.pdf")
    Path("job.toml").write_text('[[sheets]]\npdf = "menu.pdf"\n')


def everything():
    return {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def assert_refused(command, monkeypatch):
    before = everything()
    monkeypatch.setattr(PreparedRequest, "generate", lambda self: pytest.fail("Work was done."))
    result = cli(*command.split())
    assert (result.exit_code, everything()) == (2, before)
    assert "this run reads" in result.stderr


@pytest.mark.parametrize(
    "command",
    [
        "word-scramble --words words.csv -o words.csv",
        "word-scramble --words words.csv --record ../home/words.csv",
        "word-scramble --words words.csv --format json -o words.csv",
        "sudoku --from puzzles.txt -o puzzles.txt",
        "sim --logo logo.png -o logo.png",
        "sim --font font.ttf -o font.ttf",
        "booklet job.toml -o menu.pdf",
        "booklet job.toml -o job.toml",
    ],
)
def test_an_input_is_not_replaced(command, monkeypatch):
    assert_refused(command, monkeypatch)


@pytest.mark.parametrize("link", [os.link, os.symlink])
@pytest.mark.parametrize("files", ["--words words.csv -o link", "--words link -o words.csv"])
def test_nor_through_a_link(link, files, monkeypatch):
    link("words.csv", "link")
    assert_refused(f"word-scramble {files}", monkeypatch)


@pytest.mark.parametrize(("name", "options"), [("s-answers.png", "--answers separate"), ("s-4.png", "-n 4")])
def test_nor_by_a_further_file(name, options, monkeypatch):
    Path("logo.png").rename(name)
    assert_refused(f"sudoku --logo {name} -o s.png {options}", monkeypatch)


def test_an_input_that_only_looks_like_a_further_file_is_left_in_peace():
    Path("logo.png").rename("s-1-crest.png")
    result = cli("sim", "--logo", "s-1-crest.png", "-o", "s.png")
    assert result.exit_code == 0 and "Note" not in result.stderr


@pytest.mark.parametrize("output", ["-o r.json", "--record r.json", "-o menu.pdf", "-o logo.png"])
def test_nor_by_a_reprint(output, monkeypatch):
    cli("booklet", "job.toml", "--logo", "logo.png", "-o", "r.json")
    assert_refused(f"reprint r.json {output}", monkeypatch)


def test_nor_a_users_layout(monkeypatch):
    assert cli("layout", "sim", "-o", "mine/sim.toml").exit_code == 0
    assert_refused("layout sim --layouts mine -o mine/sim.toml", monkeypatch)
    assert_refused("sim --layouts mine -o mine/sim.toml", monkeypatch)


def test_nor_by_a_batch(monkeypatch):
    assert cli("batch", "job.toml", "-o", "out").exit_code == 0
    Path("job.toml").write_text('[[sheets]]\npdf = "out/all.pdf"\n')
    assert_refused("batch job.toml -o out", monkeypatch)


def test_nor_by_the_api():
    before = everything()
    for _ in range(2):  # The second time, the logo comes from a cache.
        printout = sheetgen.make("word-scramble", words="words.csv", logo="logo.png")
        for name in ("words.csv", "logo.png"):
            with pytest.raises(sheetgen.InputError, match="this run reads"):
                printout.save(name)
    assert everything() == before
    assert sheetgen.make("sim").save("logo.png") == [Path("logo.png")]


def test_what_workers_read_counts():
    with watching_reads() as read:
        list(Workers(2).map(read_bytes, ["words.csv", "logo.png"]))
    assert set(read.values()) == {"words.csv", "logo.png"}


def party(guests):
    result = cli("booklet", "--games", "sim", "--guests", guests, "-o", "party/night.pdf")
    return result.stderr, sorted(path.name for path in Path("party").glob("night*"))


def test_stale_booklets_go_unless_they_were_edited():
    party("Ada,Bo,Cy")
    Path("party/night-3-cy.pdf").write_bytes(b"signed")
    said, names = party("Ada,Cy")
    assert names == ["night-1-ada.pdf", "night-2-cy.pdf", "night-3-cy.pdf", "night.pdf"]
    assert 'Removed "night-2-bo.pdf"' in said and "night-3-cy.pdf is no longer needed" in said
    assert 'did not make "night-3-cy.pdf"' in party("Ada,Cy")[0]


def test_stale_answers_and_pages_go_and_leave_no_state():
    for name in ("s.pdf", "s.png"):
        cli("sudoku", "--size", 4, "-n", 2, "--answers", "separate", "-o", f"out/{name}")
        cli("sudoku", "--size", 4, "--answers", "none", "-o", f"out/{name}")
    assert sorted(path.name for path in Path("out").iterdir()) == ["s.pdf", "s.png"]


def test_the_api_writes_nothing_hidden_and_names_what_is_stale():
    paths = sheetgen.make("sudoku", size=4, answers="separate").save("out/s.pdf")
    printout = sheetgen.make("sudoku", size=4)
    printout.save("out/s.pdf")
    assert sorted(paths) == sorted(Path("out").iterdir())
    assert 'did not make "s-answers.pdf"' in printout.notes[-1]


def test_files_from_the_first_release_are_named_and_kept():
    for name in ("s-answers.pdf", "s-2-bo.pdf", "s-hard.pdf"):
        shutil.copy("menu.pdf", name)
    assert 'did not make "s-2-bo.pdf" and "s-answers.pdf".' in cli("sim", "-o", "s.pdf").stderr
    assert Path("s-answers.pdf").exists()


@pytest.mark.parametrize("record", ["r.json", "results/r.json"])
def test_a_record_prints_after_moving_with_its_files(record, tmp_path, monkeypatch):
    Path("art").mkdir()
    Path("logo.png").rename("art/logo.png")
    options = "--logo", "art/logo.png", "--font", "font.ttf"
    cli("booklet", "job.toml", *options, "-o", "first.pdf", "--record", record)
    monkeypatch.chdir(tmp_path)
    Path("home").rename("moved")
    assert cli("reprint", f"moved/{record}", "-o", "again.pdf").exit_code == 0
    assert Path("again.pdf").read_bytes() == Path("moved/first.pdf").read_bytes()


def test_a_record_from_windows_finds_its_logo():
    record = sheetgen.make("sim", title="Moved").record()
    record["settings"]["logo"] = r"C:\Users\Ada\Pictures\logo.png"
    Path("r.json").write_text(json.dumps(record))
    printout = sheetgen.reprint("r.json")
    assert printout.record()["settings"]["logo"] == str(Path("logo.png").resolve())
    assert "Moved" in texts(printout.pdf())[0]


@pytest.mark.parametrize(
    "command", ["sim -o loop", "sim -o loop/a.pdf", "batch job.toml -o loop", "layout sim -o loop"]
)
def test_a_link_loop_is_explained(command):
    Path("loop").symlink_to("loop")
    result = cli(*command.split())
    assert result.exit_code == 1 and "lead round in a circle" in result.stderr
