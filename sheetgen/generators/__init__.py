"""Generators fill layouts. They return plain data and import nothing that draws."""

from importlib import import_module
from typing import cast

from sheetgen.generators.order import Generator

_MODULES = {
    "sudoku": "sudoku",
    "fleet": "fleet",
    "codes": "codes",
    "dice-bingo": "bingo.dice",
    "bingo-75": "bingo.ball75",
    "bingo-90": "bingo.ball90",
    "word-bingo": "bingo.words",
    "scramble": "scramble",
    "prompts": "prompts",
    "tournament": "tournament",
}
NAMES = tuple(_MODULES)
SLOW = ("sudoku", "codes")
"""Those that search for each puzzle, and so spread their work over processes."""


def load(name: str) -> Generator:
    """The generator that a layout names. It is imported only now, to keep start-up quick."""
    return cast(Generator, import_module(f"{__name__}.{_MODULES[name]}"))
