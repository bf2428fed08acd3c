"""The words that sheetgen itself puts on paper.

Every such phrase passes through `say` whole, with named gaps for what varies. It can then be
reworded in one place, and no sentence is glued together in an order that suits only English.
Users' own text goes into the gaps, and is never a phrase itself.
"""

import re
import unicodedata
from collections.abc import Iterable
from typing import TypeGuard

# Layouts call `say` too, so a gap is only a name: `str.format` would let one reach into attributes.
_GAP = re.compile(r"\{(\w+)\}")
_WORD = re.compile(r"[^\W\d]{2}")


class Phrase(str):
    """A text from a built-in layout or card, as opposed to one that a user wrote.

    It is still only a candidate: it passes through `say` if it reaches a key that prints text, and
    stays as it is in a key that takes an id, such as `part = "grid"`.
    """


def printed(value: object) -> str:
    """Return any value as it goes on paper. Only a `Phrase` is worded."""
    return say(value) if is_wording(value) else str(value)


def is_wording(value: object) -> TypeGuard[Phrase]:
    """Return whether it is a `Phrase` with a word outside its gaps, unlike `X` or `{row} {number}`."""
    return isinstance(value, Phrase) and bool(_WORD.search(_GAP.sub("", value)))


def say(phrase: str, plural: str | None = None, /, **values: object) -> str:
    """Return the phrase with its gaps filled: `say("No. {number}", number=3)`.

    With a `plural`, the value `count` picks the form: `say("{count} page", "{count} pages", count=2)`.
    """
    form = _form(phrase, plural, values.get("count"))
    filled = _GAP.sub(lambda gap: printed(values[gap[1]]), form) if values else form
    if filled.isascii() or not values or not _WORD.search(_GAP.sub("", form)):
        return filled
    return _GAP.sub(lambda gap: _isolated(printed(values[gap[1]])), form)


def say_list(items: Iterable[object]) -> str:
    """Return the items as a sentence lists them: `a, b and c`."""
    *others, last = [printed(item) for item in items] or [""]
    return say("{others} and {last}", others=", ".join(others), last=last) if others else last


def _isolated(text: str) -> str:
    """Fence right-to-left text in, or a name that opens a phrase would turn the whole phrase round."""
    is_turned = any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)
    return f"\u2068{text}\u2069" if is_turned and "\u2068" not in text else text


def _form(phrase: str, plural: str | None, count: object) -> str:
    """Return the wording to use, with its gaps still empty. Every phrase is looked up here."""
    return str(phrase if plural is None or count == 1 else plural)
