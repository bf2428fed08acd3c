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
from sheetgen.generators.codes.guesses import guesses_for
from sheetgen.generators.codes.space import feedback, space_of
from sheetgen.generators.puzzles import Attempt, Puzzle
from sheetgen.generators.usage import Identity

_FEWEST_SYMBOLS, _MOST_SYMBOLS = 2, 10
_LONGEST_SYMBOL = 12
_LENGTHS = (2, 6)  # a longer code has too many rivals to rule out
_FORMS = "Give a number such as 6, characters such as ABCDEF, or a list such as red,green,blue."


def symbols_of(text: str) -> list[str]:
    """Return the symbols meant by a number (1 to N), a run of characters, or a list with commas or spaces."""
    text = text.strip()
    if re.fullmatch(r"[1-9]?[0-9]", text):
        symbols = [str(number) for number in range(1, int(text) + 1)]
    elif re.search(r"[,;]", text):
        symbols = [" ".join(item.split()) for item in re.split(r"[,;]", text) if item.strip()]
    else:
        symbols = text.split() if len(text.split()) > 1 else graphemes(normalize("NFC", text))
    if not _FEWEST_SYMBOLS <= len(symbols) <= _MOST_SYMBOLS:
        limit = f"A code takes {_FEWEST_SYMBOLS} to {_MOST_SYMBOLS} symbols"
        raise InputError(f"{limit}, and {quoted(text)} gives {len(symbols):,}. {_FORMS}", "symbols")
    for index, symbol in enumerate(symbols):
        if symbol.casefold() in map(str.casefold, symbols[:index]):
            raise InputError(f"The symbol {quoted(symbol)} is given twice. {_FORMS}", "symbols")
        if len(symbol) > _LONGEST_SYMBOL:
            problem = f"The symbol {quoted(symbol)} is longer than {_LONGEST_SYMBOL} characters. Shorten it."
            raise InputError(problem, "symbols")
    return symbols


class Mastermind(Puzzle):
    """Each sheet has `data.symbols`. One for a single player also has `data.guesses` and `answer.code`."""

    roomier = (advice("raise {--length} or {--symbols}"),)

    def __init__(self, inputs: GeneratorInput, /) -> None:
        self.name, self.is_blank = "Mastermind", not inputs.options.get("solo", True)
        self._symbols = symbols_of(str(inputs.options["symbols"]))
        if self.is_blank:
            return
        length, symbols = inputs.number("length", *_LENGTHS), len(self._symbols)
        repeats = bool(inputs.options.get("repeats", True))
        if not repeats and symbols < length:
            needs = f"a code of {length} places needs at least {length} symbols, not {symbols}"
            raise InputError(f"Without repeats, {needs}. Add symbols, or allow repeats.", "symbols")
        kind = f"codes of {length} places and {symbols} symbols{'' if repeats else ' without repeats'}"
        self.pool = PuzzlePool(kind, symbols**length if repeats else perm(symbols, length))
        self._shape, self.family = (length, symbols, repeats), _family(length, symbols, inputs.options)

    def make(self, attempt: Attempt, /) -> GeneratedSheet:
        space, random = space_of(*self._shape), random_stream(attempt.stream, attempt.place)
        codes = map(space.random_code, repeat(random))
        code = next(code for code in codes if (self.family, code) not in attempt.taken)
        rows = []
        for guess in guesses_for(space, code, Random(random.getrandbits(64))):
            black, white = feedback(guess, code)
            rows.append({"code": [self._symbols[index] for index in guess], "black": black, "white": white})
        answer = {"code": [self._symbols[index] for index in code]}
        return GeneratedSheet({"symbols": self._symbols, "guesses": rows}, answer)

    @staticmethod
    def identity(options: Values, data: Values, answer: Values, /) -> Identity:
        """Return the code by its symbols' places, since renaming the symbols makes no new puzzle."""
        code = tuple(map(data["symbols"].index, answer["code"]))
        return _family(len(code), len(data["symbols"]), options), code

    def blanks(self, inputs: GeneratorInput, /) -> list[GeneratedSheet]:
        return [GeneratedSheet({"symbols": self._symbols}) for _ in range(inputs.count or 1)]


def _family(length: int, symbols: int, options: Values) -> str:
    return f"code {length} {symbols} {bool(options.get('repeats', True))}"
