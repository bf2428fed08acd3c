"""Killer Sudoku: medium puzzles beside a generator written in C, and the rate of the other levels."""

from collections.abc import Iterator

from bench import measure
from bench.measure import Row

_PEER = ("sgt-solo", "3x3kdi")
_COUNTS = {"easy": 60, "medium": 500, "hard": 200, "expert": 20}


def rows() -> Iterator[Row]:
    theirs = measure.peer_rate(_PEER, 150)
    for level, count in _COUNTS.items():
        options = ("--level", level, "-n", count, "-j", 1, "--format", "json", "--seed", 1)
        rate = count / measure.sheetgen("killer-sudoku", *options).cpu
        if level == "medium" and theirs:
            note = f"{rate:.0f} and {theirs:.0f} per CPU-second"
            yield Row(f"Killer medium / {' '.join(_PEER)}", rate / theirs, at_least=0.5, note=note)
        else:
            yield Row(f"Killer {level}", rate, "per CPU-second")
