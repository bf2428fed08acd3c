"""Stored drawings: a text copy of every kind of page, so that no change to a page goes unseen.

`cases.py` lists what is printed. Each case is reprinted from a fixed record in `records/`, read back
from its PDF, and compared with its file in `expected/`. Only the public API is used.

When a test fails, look at the pictures that it names under `output/drawings/`. If the change is what
you meant, run `make drawings`, or `make drawings ONLY='sudoku*'` for some, and commit the new files.
"""
