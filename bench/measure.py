"""Timing whole commands, and the row that a benchmark reports."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

SHEETGEN = str(Path(sys.executable).with_name("sheetgen"))


class Row(NamedTuple):
    """One figure. With `at_least` or `at_most` it has a target to meet."""

    name: str
    value: float
    unit: str = "×"
    at_least: float | None = None
    at_most: float | None = None
    note: str = ""

    @property
    def met(self) -> bool:
        return (self.at_least is None or self.value >= self.at_least) and (
            self.at_most is None or self.value <= self.at_most
        )


class Cost(NamedTuple):
    wall: float
    cpu: float
    """Seconds, workers included."""
    megabytes: float
    """Peak memory of the largest process."""


def run(*command: object) -> Cost:
    """Run a command in an empty folder, discarding what it prints. It must succeed."""
    words = [str(word) for word in command]
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(words, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            errors.seek(0)
            raise RuntimeError(f"{' '.join(words)} failed: {errors.read().decode()}")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(wall, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6)


def sheetgen(*arguments: object) -> Cost:
    return run(SHEETGEN, *arguments)


def peer_rate(command: Sequence[str], count: int) -> float | None:
    """Return the puzzles per CPU-second of a generator that takes `--generate`, if it is installed."""
    path = shutil.which(command[0], path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    return count / run(path, "--generate", count, *command[1:]).cpu if path else None


def median(costs: Iterable[Cost]) -> Cost:
    columns: Iterable[Sequence[float]] = zip(*costs, strict=True)
    return Cost(*map(statistics.median, columns))
