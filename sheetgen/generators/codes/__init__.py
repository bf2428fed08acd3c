"""Mastermind: the symbols in play, and puzzles for one player."""

import re
from itertools import repeat
from math import perm
from random import Random
from unicodedata import normalize

from sheetgen.base.errors import InputError, advice
from sheetgen.base.graphemes import graphemes
from sheetgen.base.names import quoted
from sheetgen.generators.base import GeneratedSheet, GeneratorInput, PuzzlePool, Values, random_stream
from sheetgen.generators.codes.guesses import Secret, guesses_for, random_code
from sheetgen.generators.codes.space import feedback
from sheetgen.generators.puzzles import Attempt, Puzzle
from sheetgen.generators.usage import Identity

_FEWEST_SYMBOLS, _MOST_SYMBOLS = 2, 10
_LONGEST_SYMBOL = 12
_LENGTHS = (2, 6)  # a longer code has too many rivals to rule out
_FORMS = "Give a number such as 6, characters such as ABCDEF, or a list such as red,green,blue."


def symbols_of(text: str) -> list[str]:
    """The symbols meant by a number (1 to N), a run of characters, or a list with commas or spaces."""
    text = text.strip()
    if re.fullmatch(r"[1-9]?[0-9]", text):
        symbols = [str(number) for number in range(1, int(text) + 1)]
    elif re.search(r"[,;]", text):
        symbols = [" ".join(item.split()) for item in re.split(r"[,;]", text) if item.strip()]
    else:
        symbols = text.split() if len(text.split()) > 1 else graphemes(normalize("NFC", text))
    if not _FEWEST_SYMBOLS <= len(symbols) <= _MOST_SYMBOLS:
        raise InputError(
            f"A code takes {_FEWEST_SYMBOLS} to {_MOST_SYMBOLS} symbols, and {quoted(text)} gives "
            f"{len(symbols):,}. {_FORMS}",
            "symbols",
        )
    for index, symbol in enumerate(symbols):
        if symbol.casefold() in map(str.casefold, symbols[:index]):
            raise InputError(f"The symbol {quoted(symbol)} is given twice. {_FORMS}", "symbols")
        if len(symbol) > _LONGEST_SYMBOL:
            raise InputError(
                f"The symbol {quoted(symbol)} is longer than {_LONGEST_SYMBOL} characters. Shorten it.",
                "symbols",
            )
    return symbols


class Mastermind(Puzzle):
    """Each sheet has `data.symbols`. One for a single player also has `data.guesses` and `answer.code`."""

    roomier = (advice("raise {--length} or {--symbols}"),)

    def __init__(self, inputs: GeneratorInput, /) -> None:
        self.name, self.is_blank = "Mastermind", not inputs.options.get("solo", True)
        self._symbols = symbols_of(str(inputs.options["symbols"]))
        if self.is_blank:
            return
        self._length, self._repeats = (
            inputs.number("length", *_LENGTHS),
            bool(inputs.options.get("repeats", True)),
        )
        length, symbols = self._length, len(self._symbols)
        if not self._repeats and symbols < length:
            problem = (
                f"Without repeats, a code of {length} places needs at least {length} symbols, not {symbols}."
            )
            raise InputError(problem, "symbols", ways_out=[advice("add symbols"), advice("allow repeats")])
        kind = f"codes of {length} places and {symbols} symbols{'' if self._repeats else ' without repeats'}"
        self.pool = PuzzlePool(kind, symbols**length if self._repeats else perm(symbols, length))
        self.family = _family(length, symbols, inputs.options)

    def make(self, attempt: Attempt, /) -> GeneratedSheet:
        random, symbols = random_stream(attempt.stream, attempt.place), self._symbols
        codes = (random_code(self._length, len(symbols), self._repeats, random) for _ in repeat(None))
        code = next(code for code in codes if (self.family, code) not in attempt.taken)
        rows = []
        for guess in guesses_for(Secret(code, len(symbols), self._repeats), Random(random.getrandbits(64))):
            black, white = feedback(guess, code)
            rows.append({"code": [symbols[index] for index in guess], "black": black, "white": white})
        return GeneratedSheet(
            {"symbols": symbols, "guesses": rows}, {"code": [symbols[index] for index in code]}
        )

    @staticmethod
    def identity(options: Values, data: Values, answer: Values, /) -> Identity:
        """Return the code by its symbols' places, since renaming the symbols makes no new puzzle."""
        code = tuple(map(data["symbols"].index, answer["code"]))
        return _family(len(code), len(data["symbols"]), options), code

    def blanks(self, inputs: GeneratorInput, /) -> list[GeneratedSheet]:
        return [GeneratedSheet({"symbols": self._symbols}) for _ in range(inputs.count or 1)]


def _family(length: int, symbols: int, options: Values) -> str:
    return f"code {length} {symbols} {bool(options.get('repeats', True))}"
