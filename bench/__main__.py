"""`python -m bench [NAME…]` prints each figure beside its target, and exits 1 if one is missed."""

import sys
from importlib import import_module

from bench.measure import Row

BENCHMARKS = ("startup", "sudoku", "booklet", "bingo", "batch", "scaling", "site")


def line(row: Row) -> str:
    bounds = (("at least", row.at_least), ("at most", row.at_most))
    target = ", ".join(f"{words} {bound:g}" for words, bound in bounds if bound is not None)
    verdict = ("met" if row.met else "MISSED") if target else ""
    return f"  {row.name:<58} {row.value:>9.2f} {row.unit:<4} {target:<14} {verdict:<7}{row.note}".rstrip()


def main(names: list[str]) -> int:
    missed = 0
    for name in names or BENCHMARKS:
        print(name)
        for row in import_module(f"bench.{name}").rows():
            print(line(row), flush=True)
            missed += not row.met
    return 1 if missed else 0


sys.exit(main(sys.argv[1:]))
