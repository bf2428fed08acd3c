"""Guesses from which exactly one code follows, with none to spare."""

from functools import reduce
from operator import and_
from random import Random
from typing import NamedTuple

from sheetgen.generators.codes.space import Code, CodeSpace, feedback, space_of

_MOST_GUESSES = 10
_ENOUGH_GUESSES = 4
_TRIES = 8  # random guesses before one is aimed at a rival code
_ATTEMPTS = 40


class Secret(NamedTuple):
    code: Code
    symbols: int
    repeats: bool


def random_code(length: int, symbols: int, repeats: bool, random: Random) -> Code:
    return tuple(
        random.choices(range(symbols), k=length) if repeats else random.sample(range(symbols), length)
    )


def guesses_for(secret: Secret, random: Random) -> list[Code]:
    """The guesses of the most pleasant puzzle among several attempts, the most telling guess first.

    An attempt is as good as can be if it has enough guesses to be a puzzle, and yields to a solver who
    weighs two of them at a time.
    """
    space = space_of(len(secret.code), secret.symbols, secret.repeats)
    enough = min(len(secret.code), _ENOUGH_GUESSES)
    found: list[tuple[tuple[int, int], list[Code]]] = []
    while len(found) < _ATTEMPTS:
        clues = _without_spares(space, _enough_clues(space, secret, random))
        if len(clues) <= _MOST_GUESSES:
            faults = (space.deduce(list(clues.values())).bit_count() - 1, max(enough - len(clues), 0))
            found.append((faults, sorted(clues, key=lambda guess: clues[guess].bit_count())))
            if not any(faults):
                break
    return min(found)[1]


def _enough_clues(space: CodeSpace, secret: Secret, random: Random) -> dict[Code, int]:
    """Guesses that leave only the code, each with the codes that agree with it."""
    clues = {}
    left = space.codes
    while left.bit_count() > 1:
        guess, agreeing = _next_clue(space, secret, left, random)
        clues[guess] = agreeing
        left &= agreeing
    return clues


def _next_clue(space: CodeSpace, secret: Secret, left: int, random: Random) -> tuple[Code, int]:
    for _ in range(_TRIES):
        guess = _plain_guess(secret, random)
        if guess != secret.code and left & (agreeing := space.agreeing(guess, secret.code)) != left:
            return guess, agreeing
    rival = space.last(left & ~space.agreeing(secret.code, secret.code))
    return rival, space.agreeing(rival, secret.code)


def _plain_guess(secret: Secret, random: Random) -> Code:
    """A random guess, if possible one whose dots are all of a colour: those are easiest to reason from."""
    for _ in range(_TRIES):
        guess = random_code(len(secret.code), secret.symbols, secret.repeats, random)
        black, white = feedback(guess, secret.code)
        if not (black and white) and black < len(guess) - 1:
            break
    return guess


def _without_spares(space: CodeSpace, clues: dict[Code, int]) -> dict[Code, int]:
    for guess in sorted(clues, key=lambda guess: -clues[guess].bit_count()):
        others = {other: codes for other, codes in clues.items() if other != guess}
        if reduce(and_, others.values(), space.codes).bit_count() == 1:
            clues = others
    return clues
