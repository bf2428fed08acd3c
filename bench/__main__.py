"""`python -m bench [NAME…]` prints each figure beside its target, and exits 1 if one is missed."""

import subprocess
import sys
from collections.abc import Sequence
from importlib import import_module

from bench.measure import Row

BENCHMARKS = (
    "startup",
    "sudoku",
    "killer",
    "ships",
    "word_search",
    "crossword",
    "booklet",
    "bingo",
    "batch",
    "scaling",
    "site",
)


def line(row: Row) -> str:
    bounds = (("at least", row.at_least), ("at most", row.at_most))
    target = ", ".join(f"{words} {bound:g}" for words, bound in bounds if bound is not None)
    verdict = ("met" if row.met else "MISSED") if target else ""
    return f"  {row.name:<58} {row.value:>9.2f} {row.unit:<4} {target:<14} {verdict:<7}{row.note}".rstrip()


def report(name: str) -> bool:
    """Whether every target was met."""
    print(name, flush=True)
    rows = []
    for row in import_module(f"bench.{name}").rows():
        print(line(row), flush=True)
        rows.append(row)
    return all(row.met for row in rows)


def main(names: Sequence[str]) -> int:
    if len(names) == 1:
        return 0 if report(names[0]) else 1
    # A command's peak memory starts from its parent's, so each benchmark gets a fresh parent.
    return max(
        subprocess.run([sys.executable, "-m", "bench", name], check=False).returncode for name in names
    )


sys.exit(main(sys.argv[1:] or BENCHMARKS))
