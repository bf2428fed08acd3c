"""What the word games share: a list's entries, and an entry's letters."""

import unicodedata

from sheetgen.generators.base import GeneratorInput

_JOINER = "\u200d"


def entries_of(order: GeneratorInput) -> list[str]:
    """The order's words, each once: two built-in lists may share some."""
    first: dict[str, str] = {}
    for word in order.listing("words", str, "a word list"):
        first.setdefault(word.casefold(), word)
    return list(first.values())


def letters_of(text: str) -> list[str]:
    """The characters that a reader sees: an accent stays with its letter, and an emoji stays whole."""
    letters: list[str] = []
    for char in unicodedata.normalize("NFC", text):
        if letters and _continues(letters[-1], char):
            letters[-1] += char
        else:
            letters.append(char)
    return letters


def _continues(letter: str, char: str) -> bool:
    if char.isascii():
        return False
    is_mark = unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf")
    is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    ends_flag = len(letter) == 1 and all("\U0001f1e6" <= half <= "\U0001f1ff" for half in (letter, char))
    return is_mark or is_skin_tone or ends_flag or letter.endswith(_JOINER)
