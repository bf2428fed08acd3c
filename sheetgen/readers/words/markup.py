"""Takes bullets, numbers, Markdown and HTML off entries."""

import html
import re
from collections.abc import Sequence

from sheetgen.base.names import quoted, some
from sheetgen.readers.words.reading import ListReading

_LONGEST = 2_000  # A longer text is refused as an entry anyway, and would make these patterns slow.
_BULLET = re.compile(
    r"\A(?:(?:[-*+–—>]\s+(?![\d\s])|[•◦▪▫■□●○‣⁃·☐☑☒✓✔➢➤►\uf0b7\uf0a7]\ufe0f?\s*)(?=\S)|\[[ xX]?\]\s+)+"
)
_NUMBER = re.compile(r"\A(?:\(?\d{1,5}(?:\.-|[.)])(?!\d)\s*|\d\ufe0f?\u20e3\s*|[-*–]\s+)(?=\S)")
# These are taken for numbering only if they count the entries, because they may start an entry as well.
_COUNTER = re.compile(r"\A(?:#?(\d{1,5})(?: ?[-–:] | )|\(?([a-z])[.)] |([A-Z])\) ) *(?=[^\W\d])")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2}|~~|`)(?=[^\s*_])(.+?)(?<=[^\s*_])\1(?![\w*])")
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()\s]+\)|\[\[([^\[\]]+)\]\]")
_INLINE_TAGS = "a|b|i|u|s|em|strong|span|font|sub|sup|mark|small|big"
_BLOCK_TAGS = "br|div|p|li|ul|ol|img|hr"
_TAGGED = re.compile(rf"</({_INLINE_TAGS}|{_BLOCK_TAGS})>|<br ?/?>|<img ", re.I)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,6}|#x[\da-fA-F]{1,5});")


def has_marker(text: str) -> bool:
    return bool(_BULLET.match(text) or _NUMBER.match(text))


def is_numbered(text: str) -> bool:
    return re.match(r"\d{1,5}[.)]\s*[^\W\d]", text) is not None


def bare(text: str) -> str:
    """Return the text without any marker or emphasis, to judge what it says."""
    return _unstyled(_BULLET.sub("", _NUMBER.sub("", text)))


def without_html(text: str) -> str:
    if len(text) > _LONGEST:
        return text
    text = re.sub(rf"</?(?:{_BLOCK_TAGS})\b[^<>]*>", " ", text, flags=re.I)
    text = re.sub(rf"</?(?:{_INLINE_TAGS})\b[^<>]*>", "", text, flags=re.I)
    return " ".join(_ENTITY.sub(lambda found: html.unescape(found[0]), text).split())


def without_markup(texts: Sequence[str], reading: ListReading) -> list[str]:
    """Return each entry bare. A number goes only if it is numbering, so that "1. FC Köln" can be a team."""
    numbers = [found[0].strip("(.)- ") for text in texts if (found := _NUMBER.match(text))]
    if len(numbers) >= max(2, len(texts) / 2) or numbers[:2] == ["1", "2"]:
        if plain := [text for text in texts if not has_marker(text)]:
            reading.remark("Kept {plain}, though not numbered.", plain=some(plain))
        texts = [_NUMBER.sub("", text) for text in texts]
    elif _are_counted(texts, reading.names):
        reading.remark("Left out the numbering, as in {first}.", first=quoted(texts[0]))
        texts = [_COUNTER.sub("", text) for text in texts]
    texts = [_BULLET.sub("", text) for text in texts]
    if struck := [_unstyled(text) for text in texts if text.startswith("~~") and text.endswith("~~")]:
        reading.remark(
            "Kept {struck}, though struck out; delete a line to leave it out.", struck=some(struck)
        )
    texts = [_unstyled(text) for text in texts]
    labels = [text for text in texts[1:] if text.endswith(":")]
    if 0 < 2 * len(labels) < len(texts):
        reading.remark('Kept {labels}; start a line with "# " to leave it out.', labels=some(labels))
    return list(texts)


def _are_counted(texts: Sequence[str], names: bool) -> bool:
    found = [match for text in texts if (match := _COUNTER.match(text))]
    marks = [(match[1] or str(ord((match[2] or match[3]).lower()) - ord("a") + 1)) for match in found]
    if len(texts) < 3 or marks != [str(number) for number in range(1, len(texts) + 1)]:
        return False
    if names or not found[0][0].strip().isdigit():
        return True
    # "1 potato, 2 potato" and "2 turtle doves" are entries as they stand.
    rests = [match.string[match.end() :] for match in found]
    return len(set(rests)) == len(rests) and 2 * sum(" " in rest for rest in rests) < len(rests)


def _unstyled(text: str) -> str:
    if len(text) > _LONGEST:
        return text
    if _TAGGED.search(text) or _ENTITY.search(text):
        text = without_html(text) or text
    text = _LINK.sub(lambda found: found[1] or found[2], text)
    return _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))
