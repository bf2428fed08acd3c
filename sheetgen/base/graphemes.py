"""Splits text into the characters that a reader sees, which may each be several code points."""

import unicodedata

_JOINER = "\u200d"


def graphemes(text: str) -> list[str]:
    """Return the text in pieces that join up to it exactly.

    An accent stays with its letter, and an emoji or a flag stays whole. To compare or count letters,
    normalise the text first.
    """
    found: list[str] = []
    for char in text:
        if found and _continues(found[-1], char):
            found[-1] += char
        else:
            found.append(char)
    return found


def _continues(grapheme: str, char: str) -> bool:
    if char.isascii():
        return False
    is_mark = unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf")
    is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    ends_flag = len(grapheme) == 1 and all("\U0001f1e6" <= half <= "\U0001f1ff" for half in (grapheme, char))
    return is_mark or is_skin_tone or ends_flag or grapheme.endswith(_JOINER)
