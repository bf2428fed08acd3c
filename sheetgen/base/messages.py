"""Errors and notes that mention options, without deciding what the reader calls them.

The same option is `--per-page` on the command line, `per-page` in a job file and a labelled field
on the site. A message therefore keeps its mentions apart from its words until it is shown.
"""

from collections.abc import Callable, Iterable
from string import Formatter
from typing import Any, Self, TypeAlias

Naming: TypeAlias = Callable[[str, str], str]
"""Spells an option for one kind of reader, given its long name and a value for it, which may be empty."""


def as_flag(option: str, value: str) -> str:
    return f"--{option} {value}".rstrip()


def as_key(option: str, value: str) -> str:
    return f"{option} {value}".rstrip()


class Message(str):
    """A template for `str.format`, in which `{--count}` and `{--per-page:{n}}` mention options.

    As a string it reads as the command line would have it. Users' text belongs among the values, never
    in the template. An f-string or `+` fixes the wording, so put one message in another as a value.
    """

    _template: str
    _values: dict[str, Any]

    def __new__(cls, template: str, /, **values: Any) -> Self:
        message = super().__new__(cls, _fill(template, values, as_flag))
        message._template, message._values = template, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self._template,), self._values


def worded(message: str, naming: Naming) -> str:
    """Return the message with its options spelt that way. Plain text stays as it is."""
    return _fill(message._template, message._values, naming) if isinstance(message, Message) else message


def options_in(message: str) -> set[str]:
    """Return the long names of the options that the message mentions."""
    names = set()

    def collect(option: str, value: str) -> str:
        names.add(option)
        return option

    worded(message, collect)
    return names


def mention(option: str, value: object = "") -> Message:
    """Return a mention of an option whose name is not known until the program runs."""
    return Message("{--" + option + ":{value}}", value=value)


def joined(parts: Iterable[str], separator: str = " ") -> Message:
    """Return the parts that are not empty as one message."""
    values = {f"part{at}": part for at, part in enumerate(parts) if part}
    return Message("{separator}".join(f"{{{key}}}" for key in values), separator=separator, **values)


def _fill(template: str, values: dict[str, Any], naming: Naming) -> str:
    pieces = []
    for text, field, spec, _ in Formatter().parse(template):
        pieces.append(text)
        if field and field.startswith("--"):
            pieces.append(naming(field[2:], (spec or "").format_map(values)))
        elif field:
            pieces.append(format(worded(values[field], naming), spec or ""))
    return "".join(pieces)
