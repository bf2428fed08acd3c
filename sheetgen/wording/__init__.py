"""The words that sheetgen itself puts on paper.

Every such phrase passes through `say` whole, with named gaps for what varies. It can then be
reworded in one place, and no sentence is glued together in an order that suits only English.
Users' own text goes into the gaps, and is never a phrase itself.
"""

import re
from collections.abc import Iterable

# Layouts call `say` too, so a gap is only a name: `str.format` would let one reach into attributes.
_GAP = re.compile(r"\{(\w+)\}")


def say(phrase: str, plural: str | None = None, /, **values: object) -> str:
    """Return the phrase with its gaps filled: `say("No. {number}", number=3)`.

    With a `plural`, the value `count` picks the form: `say("{count} page", "{count} pages", count=2)`.
    """
    form = phrase if plural is None or values["count"] == 1 else plural
    return _GAP.sub(lambda gap: str(values[gap[1]]), form) if values else form


def say_list(items: Iterable[object]) -> str:
    """Return the items as a sentence lists them: `a, b and c`."""
    *others, last = [str(item) for item in items] or [""]
    return say("{others} and {last}", others=", ".join(others), last=last) if others else last
