"""Time and memory of each kind of job, at its usual size and at ten times that."""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from bench.measure import Row, median, sheetgen


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:

        def saved(lines: list[str]) -> Path:
            path = Path(folder, f"{lines[0][:4]}-{len(lines)}.csv")
            path.write_text("\n".join(lines))
            return path

        def words(count: int) -> Path:
            return saved(
                ["word", *("stone" + "".join(chr(97 + int(digit)) for digit in str(n)) for n in range(count))]
            )

        def guests(count: int) -> str:
            return ",".join(f"Guest {number}" for number in range(count))

        def orders(count: int) -> Path:
            kinds = ["sudoku,4", "bingo-75,12", "battleships,2", "word-scramble,2"]
            return saved(["game,count", *(kinds[row % 4] for row in range(count))])

        jobs: list[tuple[str, int, Callable[[int], list[object]]]] = [
            ("hard Sudoku with hints", 100, lambda n: ["sudoku", "--level", "hard", "--hints", "-n", n]),
            ("bingo-75 cards, single winner", 60, lambda n: ["bingo-75", "--single-winner", "-n", n]),
            ("words to scramble", 100, lambda n: ["word-scramble", "--words", words(n)]),
            ("words for 30 bingo cards", 100, lambda n: ["word-bingo", "-n", 30, "--words", words(n)]),
            ("guests' booklets", 8, lambda n: ["booklet", "--guests", guests(n)]),
            ("puzzles in a book", 100, lambda n: ["book", "--per-page", 4, "--trim", "8.5x11in", "-n", n]),
            ("rows in a batch", 40, lambda n: ["batch", orders(n), "-o", "out"]),
        ]
        for name, size, arguments in jobs:
            usual = median(sheetgen(*arguments(size), "--seed", 1) for _ in range(3))
            large = sheetgen(*arguments(size * 10), "--seed", 1)
            costs = " and ".join(f"{cost.wall:.1f} s, {cost.megabytes:.0f} MB" for cost in (usual, large))
            yield Row(f"{size:,} and {size * 10:,} {name}", large.wall / usual.wall, note=costs)
