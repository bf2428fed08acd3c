"""Everyday English anagrams, so that a scramble's key accepts "melon" where the list had "lemon"."""

from functools import cache
from pathlib import Path

_DATA = Path(__file__).with_suffix(".txt")


def anagrams_of(word: str) -> list[str]:
    """Return a lower-case word's anagrams, commonest first. A word that is not English has none."""
    return [other for other in _sets().get(word, ()) if other != word]


@cache
def _sets() -> dict[str, list[str]]:
    sets = (line.split() for line in _DATA.read_text("utf-8").splitlines() if not line.startswith("#"))
    return {word: words for words in sets for word in words}
