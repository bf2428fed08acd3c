"""What a text's alphabet asks of a puzzle: how it makes its capitals, and which way it is read."""

import unicodedata

_TURKISH = frozenset("ıİğĞ")


def is_turkish(text: str) -> bool:
    return not _TURKISH.isdisjoint(text)


def capitals(text: str, turkish: bool) -> str:
    """Return the text as a grid prints it. In Turkish the capital of i keeps its dot."""
    text = unicodedata.normalize("NFC", text.replace("i", "İ") if turkish else text)
    # Georgian has capitals in Unicode, but its words are not written in them.
    return unicodedata.normalize("NFC", "".join(it if "ა" <= it <= "ჿ" else it.upper() for it in text))


def reads_leftwards(text: str) -> bool:
    """Say whether most of the text's letters belong to a script that is read from right to left."""
    ways = [unicodedata.bidirectional(char) for char in text]
    return ways.count("R") + ways.count("AL") > ways.count("L")
