"""Runs the real command in a process group of its own, to see what it leaves behind. Linux only."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="finds processes in /proc")


@contextmanager
def started(*arguments, **options):
    process = subprocess.Popen(
        [sys.executable, "-m", "sheetgen", *map(str, arguments)],
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "preexec_fn": _hear_interrupts} | options,
        start_new_session=True,
    )
    with process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def _hear_interrupts():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell's background jobs ignore them


def members(process):
    """The living processes of its group."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, group = stat.read_text().rpartition(")")[2].split()[:3]
            if int(group) == process.pid and state != "Z":
                found.append(int(stat.parent.name))
    return found


def until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def ending(process):
    """Its exit code and the lines that it said, once nothing of it is left."""
    process.wait(60)
    until(lambda: not members(process))
    return process.returncode, process.stderr.read().decode().splitlines()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}
