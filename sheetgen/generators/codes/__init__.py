"""Mastermind: the symbols in play, and puzzles for one player."""

import re
from collections.abc import Mapping
from dataclasses import replace
from math import perm
from typing import Any

from sheetgen.base.errors import InputError, advice
from sheetgen.base.names import quoted
from sheetgen.generators.base import GeneratedSheet, GeneratorInput, PuzzlePool
from sheetgen.generators.codes.puzzle import Task, guesses_for, random_code
from sheetgen.generators.codes.space import Code, feedback
from sheetgen.generators.entries import letters_of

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
        symbols = text.split() if len(text.split()) > 1 else letters_of(text)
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


def plan(order: GeneratorInput) -> int:
    count, symbols = order.count or 1, len(_symbols(order))
    if not order.options.get("solo", True):
        return count
    length, repeats = order.number("length", *_LENGTHS), _repeats(order.options)
    if not repeats and symbols < length:
        raise InputError(
            f"Without repeats, a code of {length} places needs at least {length} symbols, not {symbols}. "
            "Add symbols, or allow repeats.",
            "symbols",
        )
    kind = _kind(length, symbols, repeats)
    used = sum(isinstance(item, tuple) and item[:1] == (kind,) for item in order.taken)
    codes = _codes(length, symbols, repeats)
    if count + used > codes:
        raise InputError(
            f"{length} places and {symbols} symbols make only {codes:,} different codes, too few for "
            f"{count + used:,} puzzles.",
            "count",
            ways_out=[advice("raise {--length} or {--symbols}"), advice("lower {--count}")],
        )
    return count


def generate(order: GeneratorInput) -> list[GeneratedSheet]:
    """`data.symbols`; for one player also `data.guesses` and `answer.code`. No code recurs in a job."""
    count, symbols = plan(order), _symbols(order)
    if not order.options.get("solo", True):
        return [GeneratedSheet({"symbols": symbols}) for _ in range(count)]
    tasks = [_new_task(order, len(symbols), index) for index in range(count)]
    puzzles = order.map(guesses_for, tasks)
    return [_deal(task.code, guesses, symbols) for task, guesses in zip(tasks, puzzles, strict=True)]


def pool(options: Mapping[str, Any]) -> PuzzlePool | None:
    if not options.get("solo", True):
        return None
    length, symbols = options["length"], len(symbols_of(str(options["symbols"])))
    repeats = _repeats(options)
    kind = f"codes of {length} places and {symbols} symbols{'' if repeats else ' without repeats'}"
    return PuzzlePool(kind, _codes(length, symbols, repeats))


def sample(order: GeneratorInput) -> GeneratorInput:
    return replace(order, count=1)


def _repeats(options: Mapping[str, Any]) -> bool:
    return bool(options.get("repeats", True))


def _codes(length: int, symbols: int, repeats: bool) -> int:
    return int(symbols**length) if repeats else perm(symbols, length)


def _symbols(order: GeneratorInput) -> list[str]:
    return symbols_of(str(order.options["symbols"]))


def _kind(length: int, symbols: int, repeats: bool) -> str:
    return f"code {length} {symbols} {repeats}"


def _new_task(order: GeneratorInput, symbols: int, index: int) -> Task:
    length, repeats = order.options["length"], _repeats(order.options)
    kind, random = _kind(length, symbols, repeats), order.random(index)
    while (kind, code := random_code(length, symbols, repeats, random)) in order.taken:
        pass
    order.taken.add((kind, code))
    return Task(code, symbols, repeats, random.getrandbits(64))


def _deal(code: Code, guesses: list[Code], symbols: list[str]) -> GeneratedSheet:
    rows = []
    for guess in guesses:
        black, white = feedback(guess, code)
        rows.append({"code": [symbols[index] for index in guess], "black": black, "white": white})
    return GeneratedSheet({"symbols": symbols, "guesses": rows}, {"code": [symbols[index] for index in code]})
