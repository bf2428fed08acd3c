"""What differs on Windows and with an old Python, played out on this machine."""

import multiprocessing.connection
import os
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import click
import pytest

from sheetgen import SheetgenError
from sheetgen.__main__ import run
from sheetgen.base import files, workers
from tests.pages import cli, texts

ROOT = Path(__file__).parents[2]
WINDOWS = SimpleNamespace(platform="win32")


def test_redirected_output_takes_any_letter(tmp_path):
    (job := tmp_path / "job.toml").write_text('sheets = [{game = "sim", name = "Łukasz"}]', "utf-8")
    command = [sys.executable, "-m", "sheetgen", "batch", job, "--dry-run", "-o", tmp_path / "out"]
    result = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert result.returncode == 0 and "łukasz" in result.stdout.decode().lower()


def test_a_title_is_not_expanded(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("other.txt").touch()
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["sheetgen", "sim", "--title", "*", "-o", "s.pdf"])
    with pytest.raises(SystemExit):
        run()
    assert "*" in texts(Path("s.pdf"))[0]


def test_paths_are_still_expanded(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    windows = SimpleNamespace(platform="win32", argv=["sheetgen", "sim", "-o", "~/a.pdf"])
    monkeypatch.setattr("sheetgen.__main__.sys", windows)
    with pytest.raises(SystemExit):
        run()
    cli("sim", "-o", tmp_path / "b.pdf")
    assert "Checked 2 files" in cli("check", tmp_path / "*.pdf").stderr


def test_workers_stay_under_the_handle_limit(monkeypatch):
    monkeypatch.setattr(workers, "sys", WINDOWS)
    monkeypatch.setattr(workers, "_in_pool", lambda function, items, processes, chunk: [processes])
    assert list(workers.Workers(64).map(abs, range(1000))) == [60]


def test_a_worker_that_dies_before_its_first_task(monkeypatch):
    def send(pipe, item):
        raise BrokenPipeError

    monkeypatch.setattr(multiprocessing.connection.Connection, "send", send)
    with pytest.raises(SheetgenError, match="A worker process died"):
        list(workers.Workers(2).map(abs, range(4)))


def test_a_file_that_is_open_in_a_viewer(tmp_path, monkeypatch):
    (shown := tmp_path / "s-answers.pdf").write_text("old")
    usual = Path.open

    def opened(path, mode="r", *rest, **options):
        if path == shown and "+" in mode:
            raise PermissionError(13, "Permission denied")
        return usual(path, mode, *rest, **options)

    monkeypatch.setattr(files, "sys", WINDOWS)
    monkeypatch.setattr(Path, "open", opened)
    result = cli("sudoku", "--size", 4, "--answers", "separate", "-o", tmp_path / "s.pdf")
    assert "s-answers.pdf: another program has it open. Close it" in result.stderr
    assert list(tmp_path.iterdir()) == [shown]


def test_an_old_python_is_told_what_to_do(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 9, 0))
    with pytest.raises(SystemExit, match=r"(?s)needs Python 3\.11 or later.* is 3\.9\..*make PYTHON="):
        runpy.run_path(str(ROOT / "tools/check_python.py"), run_name="__main__")
