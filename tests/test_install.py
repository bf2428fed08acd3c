"""Installed outside the checkout, the package still has its layouts and fonts."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.pages import texts

ROOT = Path(__file__).parents[1]
pytestmark = pytest.mark.install


def run(*command, cwd):
    subprocess.run([str(word) for word in command], cwd=cwd, check=True)


def wheel_from_the_sdist(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", folder, cwd=ROOT)
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", *folder.glob("*.tar.gz"), cwd=folder)
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {"sheetgen/py.typed", "sheetgen/fonts/Lexend-LICENSE.txt"} <= set(archive.namelist())
    return wheel


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel_from_the_sdist, git_url])
def test_it_runs_the_main_job(source, tmp_path):
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    run(tmp_path / "env/bin/python", "-m", "pip", "install", "--quiet", source(tmp_path), cwd=tmp_path)
    run(tmp_path / "env/bin/sheetgen", "sudoku", "--level", "hard", cwd=tmp_path)
    [pdf] = (tmp_path / "output").iterdir()
    assert "Hard" in texts(pdf)[0]
