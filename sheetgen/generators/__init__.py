"""Generators fill layouts. They return plain data and import nothing that draws."""

from collections.abc import Mapping
from importlib import import_module
from typing import NamedTuple, cast

from sheetgen.generators.base import Generator


class Traits(NamedTuple):
    """What a job needs to know of a generator without importing it."""

    module: str = ""
    slow: bool = False
    """It is a `SlowGenerator`, and spreads its work over processes."""
    personal: bool = False
    """Each guest of a booklet is dealt a sheet of their own."""
    personal_options: Mapping[str, object] = {}
    """The options that make those sheets differ, which a booklet with guests turns on."""
    drawn: str = "grid"
    """The key of `data` that is filled only when the seed made a difference to a sheet with no answer."""
    counts_words: bool = False
    """With no count, it makes as many sheets as the user's own words fill."""
    writes_text: bool = False
    """It is a `TextGenerator`, so its layouts take `--format text`."""


_GENERATORS = {
    "sudoku": Traits("sudoku", slow=True, writes_text=True),
    "fleet": Traits("fleet", personal=True, personal_options={"placed": True}),
    "codes": Traits("codes", slow=True),
    "dice-bingo": Traits("bingo.dice", personal=True),
    "bingo-75": Traits("bingo.ball75", personal=True),
    "bingo-90": Traits("bingo.ball90", personal=True),
    "word-bingo": Traits("bingo.words", personal=True),
    "scramble": Traits("scramble", counts_words=True),
    "prompts": Traits("prompts"),
    "tournament": Traits("tournament"),
}
NAMES = tuple(_GENERATORS)


def traits(name: str) -> Traits:
    """Those of the generator that a layout names. A layout that names none has none."""
    return _GENERATORS[name] if name else Traits()


def load(name: str) -> Generator:
    """The generator that a layout names. It is imported only now, to keep start-up quick."""
    return cast(Generator, import_module(f"{__name__}.{_GENERATORS[name].module}"))
