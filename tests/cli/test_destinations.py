import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.pages import cli
from tests.processes import linux_only


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def names_in(folder="."):
    return sorted(path.name for path in Path(folder).iterdir())


def run(*arguments, **options):
    return subprocess.run([sys.executable, "-m", "sheetgen", *arguments], capture_output=True, **options)


@linux_only
@pytest.mark.parametrize(
    ("closed", "arguments", "code", "said"),
    [
        (1, "sim -o a.pdf", 0, b"Wrote a.pdf"),
        (2, "sim -o a.pdf", 0, b""),
        (1, "sim -o -", 1, b"standard output is closed"),
        (0, "grade -", 2, b"Standard input is closed"),
    ],
)
def test_a_closed_stream(closed, arguments, code, said):
    result = run(*arguments.split(), preexec_fn=lambda: os.close(closed))
    assert (result.returncode, Path("a.pdf").exists()) == (code, code == 0)
    assert said in result.stderr


@linux_only
def test_a_guests_file_is_named_in_letters_that_the_locale_has():
    Path("guests.txt").write_text("Zoë\nИван", encoding="utf-8")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    run("booklet", "--games", "sim", "--guests", "guests.txt", "-o", "out/n.pdf", env=ascii_only)
    assert [name for name in names_in("out") if name[0] != "."] == ["n-1-zoe.pdf", "n-2-guest.pdf", "n.pdf"]


def test_the_record_goes_to_standard_output_if_that_is_free():
    assert json.loads(cli("sim", "-o", "a.pdf", "--record", "-").stdout)["command"] == "sim"
    assert "cannot both" in cli("sim", "-o", "-", "--record", "-").stderr
    assert names_in() == ["a.pdf"]


@pytest.mark.parametrize(("output", "record"), [("s.pdf", "s-answers.pdf"), ("s.png", "x/../s-answers.png")])
def test_the_record_may_not_replace_a_further_file(output, record):
    result = cli("sudoku", "-o", output, "--answers", "separate", "--record", record)
    assert (result.exit_code, names_in()) == (2, [])
    assert "the same file" in result.stderr


def test_two_files_for_standard_output_are_refused_from_a_sample():
    result = cli("sudoku", "-n", 50_000, "-o", "-", "--answers", "separate")
    assert "standard output takes one" in result.stderr


def test_misleading_files_are_noted():
    assert "s.jpg is a PDF" in cli("sim", "-o", "s.jpg").stderr
    assert "Note" not in cli("sim", "-o", "s.PDF").stderr + cli("sim", "-o", "p.png").stderr
    Path("p-2.png").write_text("earlier")
    assert "p-2.png and any later pages are not from this run" in cli("sim", "-o", "p.png").stderr
    assert Path("p-2.png").read_text() == "earlier"


def test_a_mistyped_format_gets_a_suggestion():
    assert 'Did you mean "pdf"?' in cli("sim", "--format", "pfd").stderr
