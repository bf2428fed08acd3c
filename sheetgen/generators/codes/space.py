"""Sets of Mastermind codes, each held as one integer with a bit for every possible code.

A million codes are then tested against a guess in a few dozen operations.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, pairwise
from random import Random

Code = tuple[int, ...]
"""A symbol's index for each place."""


def feedback(guess: Code, code: Code) -> tuple[int, int]:
    """Count a guess's black and white dots. Each symbol of the code earns one dot at most."""
    black = sum(one == other for one, other in zip(guess, code, strict=True))
    return black, sum(min(guess.count(symbol), code.count(symbol)) for symbol in set(guess)) - black


class CodeSpace:
    """Every code of `length` places and `symbols` symbols."""

    def __init__(self, length: int, symbols: int, repeats: bool) -> None:
        self._length, self._symbols, self._repeats = length, symbols, repeats
        self._size: int = symbols**length
        self.codes: int = (1 << self._size) - 1
        self._at = [[self._with(symbol, place) for symbol in range(symbols)] for place in range(length)]
        self._at_least = [
            self._tally([at[symbol] for at in self._at], length + 1) for symbol in range(symbols)
        ]
        if not repeats:
            for at_least in self._at_least:
                self.codes &= ~at_least[2]
        # What a solver jots down: where a symbol may be, and how often it may occur.
        self._notes = [codes for at in self._at for codes in at]
        self._notes += [more ^ most for at_least in self._at_least for more, most in pairwise(at_least)]

    def random_code(self, random: Random) -> Code:
        draw = random.choices if self._repeats else random.sample
        return tuple(draw(range(self._symbols), k=self._length))

    def agreeing(self, guess: Code, code: Code) -> int:
        """Return the codes that would answer `guess` as `code` does."""
        black, white = feedback(guess, code)
        placed = [self._at[place][symbol] for place, symbol in enumerate(guess)]
        present = [
            self._at_least[symbol][guess[: place + 1].count(symbol)] for place, symbol in enumerate(guess)
        ]
        return self._exactly(placed, black) & self._exactly(present, black + white)

    def deduce(self, clues: Sequence[int]) -> int:
        """Return the codes left to a solver who weighs two clues at a time, striking what they forbid."""
        left, before = self.codes, 0
        notes = [note for note in self._notes if note & left]
        while left != before and left.bit_count() > 1:
            before = left
            for one, other in combinations_with_replacement(clues, 2):
                possible = left & one & other
                open_notes = []
                for note in notes:
                    if possible & note:
                        open_notes.append(note)
                    else:
                        left ^= left & note
                notes = open_notes
        return left

    def last(self, codes: int) -> Code:
        """Return the last code of a set that is not empty."""
        index = codes.bit_length() - 1
        return tuple(index // self._symbols**place % self._symbols for place in range(self._length))

    def _with(self, symbol: int, place: int) -> int:
        run: int = self._symbols**place
        codes: int = ((1 << run) - 1) << symbol * run
        period = run * self._symbols
        while period < self._size:
            codes |= codes << period
            period *= 2
        return codes & self.codes

    def _tally(self, sets: Sequence[int], most: int) -> list[int]:
        """Return, for each number up to `most`, the codes that are in at least so many of `sets`."""
        at_least = [self.codes] + [0] * most
        for codes in sets:
            for number in range(most, 0, -1):
                at_least[number] |= at_least[number - 1] & codes
        return at_least

    def _exactly(self, sets: Sequence[int], number: int) -> int:
        at_least = self._tally(sets, number + 1)
        return at_least[number] ^ at_least[number + 1]


space_of = lru_cache(maxsize=2)(CodeSpace)
