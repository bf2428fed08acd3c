"""Proves that a crossword can be filled in only one way, and gives away letters until it can.

A clue is taken to point to its own answer. Answers with no clue, or with the same one, can change places if
they are equally long, unless the crossings or the given letters rule that out.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import TypeAlias

from sheetgen.generators.crossword.packing import Letters, PlacedWord

Square: TypeAlias = tuple[int, int]
_Filling: TypeAlias = dict[Square, str]
_Choices: TypeAlias = list[tuple[list[Square], list[Letters]]]
"""Each empty place, with the answers that may go there."""

_PATIENCE = 2_000  # After this many steps another letter is given, which makes the next proof shorter.


def settled(words: Sequence[PlacedWord], clues: Mapping[Letters, str], given: set[Square]) -> set[Square]:
    """Return the given squares, with as many more as it takes to leave one solution."""
    solution = {at: letter for word in words for at, letter in zip(word.squares, word.letters, strict=True)}
    kinds = {word.letters: (len(word.letters), clues[word.letters].casefold()) for word in words}
    choices = [(word.squares, [it for it in kinds if kinds[it] == kinds[word.letters]]) for word in words]
    given = set(given)
    while len(given) < len(solution):
        fillings = _fillings(choices, {square: solution[square] for square in given}, count())
        other = next((filling for filling in fillings if filling != solution), None)
        if other is None:
            break
        doubtful = (at for at in solution if at not in given and other.get(at) != solution[at])
        given.add(next(doubtful))
    return given


def _fillings(choices: _Choices, filled: _Filling, steps: Iterator[int]) -> Iterator[_Filling]:
    """Yield every way to finish the grid. An empty one means that the search gave up."""
    if not choices or next(steps) > _PATIENCE:
        yield {} if choices else filled
        return
    narrowed = [(squares, [it for it in words if _fits(it, squares, filled)]) for squares, words in choices]
    (squares, words), *rest = sorted(narrowed, key=lambda choice: len(choice[1]))
    for word in words:
        others = [(place, [it for it in answers if it != word]) for place, answers in rest]
        yield from _fillings(others, filled | dict(zip(squares, word, strict=True)), steps)


def _fits(word: Letters, squares: Sequence[Square], filled: _Filling) -> bool:
    return all(filled.get(square, letter) == letter for square, letter in zip(squares, word, strict=True))
