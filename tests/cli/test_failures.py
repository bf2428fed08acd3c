"""Each failure ends with one clear line, no stray process, and the old output whole."""

import os
import signal

import pytest

from tests.pages import cli
from tests.processes import contents, ending, linux_only, members, started, until

pytestmark = linux_only


@pytest.fixture(params=["single", "batch"])
def job(request, tmp_path):
    """The arguments for a number of Sudoku, and a folder that holds the result of an earlier run."""
    folder = tmp_path / "out"

    def arguments(count):
        if request.param == "single":
            return "sudoku", "--level", "hard", "-n", count, "--seed", 1, "-o", folder / "old.pdf"
        (tmp_path / "job.toml").write_text(
            f'seed = 1\n[[sheets]]\ngame = "sudoku"\nlevel = "hard"\ncount = {count}'
        )
        return "batch", tmp_path / "job.toml", "-o", folder

    assert cli(*arguments(1)).exit_code == 0
    return arguments, folder


def visible(folder):
    return {name: content for name, content in contents(folder).items() if name != ".sheetgen-batch"}


def workers_of(process):
    return until(lambda: len(pids := set(members(process)) - {process.pid}) == 2 and sorted(pids))


def test_a_full_disk(job):
    import resource

    arguments, folder = job
    before = visible(folder)
    with started(
        *arguments(2), preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))
    ) as process:
        code, [line] = ending(process)
    assert code == 1
    assert line.startswith(f"Error: Cannot write {folder}/")
    assert "file too large" in line
    assert visible(folder) == before
    assert cli(*arguments(2)).exit_code == 0


def test_ctrl_c(job):
    arguments, folder = job
    before = contents(folder)
    with started(*arguments(400), "-j", 2) as process:
        workers_of(process)
        os.killpg(process.pid, signal.SIGINT)
        assert ending(process) == (130, ["Error: Interrupted. No file was left half-written."])
    assert contents(folder) == before


def test_a_dead_worker(job):
    arguments, folder = job
    before = contents(folder)
    with started(*arguments(400), "-j", 2) as process:
        os.kill(workers_of(process)[0], signal.SIGKILL)
        code, [line] = ending(process)
    assert (code, line) == (
        1,
        "Error: A worker process died, perhaps for lack of memory. Try again with -j 1.",
    )
    assert contents(folder) == before


def test_workers_end_with_a_killed_parent():
    with started("sudoku", "--level", "hard", "-n", 400, "--format", "text", "-j", 2) as process:
        workers_of(process)
        process.kill()
        assert ending(process) == (-signal.SIGKILL, [])


def test_a_folder_that_cannot_be_written(job, monkeypatch):
    arguments, folder = job
    before = contents(folder)
    folder.chmod(0o555)
    if os.access(folder, os.W_OK):  # the superuser may write anywhere
        monkeypatch.setattr(os, "access", lambda path, mode: path != folder)
    result = cli(*arguments(400))
    folder.chmod(0o755)
    [line] = result.stderr.splitlines()
    assert result.exit_code == 1
    assert "permission denied" in line
    assert contents(folder) == before


@pytest.mark.parametrize("arguments", [("sudoku", "-o", "-"), ("batch", "erasable-set", "--dry-run")])
def test_a_closed_pipe(arguments):
    with started(*arguments) as process:
        process.stdout.close()
        assert ending(process) == (1, ["Error: Cannot write the output: the pipe was closed."])


def test_a_full_device():
    with open("/dev/full", "wb") as full, started("sudoku", "--format", "text", stdout=full) as process:  # noqa: PTH123
        assert ending(process) == (1, ["Error: Cannot write the output: No space left on device."])
    result = cli("sudoku", "-o", "/dev/full")
    assert result.exit_code == 1
    assert result.stderr.startswith("Error: Cannot write /dev/full: no space left on device.")
