"""The "Make your own" form, derived from a command's options."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sheetgen.catalogue import Catalogue
from sheetgen.jobs.command import Command
from sheetgen.jobs.settings import THEME
from sheetgen.options import SOURCE_KINDS, Option
from sheetgen.site.browser import form_options


class Field(NamedTuple):
    option: Option
    control: str
    """`checkbox`, `select`, `number`, `textarea` or `text`."""
    choices: Sequence[str]
    default: str
    own: bool
    """Whether it decides what is made, rather than how it is printed."""


def fields_of(command: Command, catalogue: Catalogue, hidden: Collection[str]) -> list[Field]:
    return [
        _field(option, catalogue, option in command.own_options)
        for option in form_options(command)
        if option.name not in hidden
    ]


def _field(option: Option, catalogue: Catalogue, own: bool) -> Field:
    choices = [str(choice) for choice in option.choices]
    if option.kind == "category" or option == THEME:
        choices = catalogue.names("words" if option.kind == "category" else "themes")
    if option.kind == "flag":
        return Field(option, "checkbox", (), "yes" if option.default else "no", own)
    if choices:
        control = "select"
    else:
        control = (
            "textarea" if option.kind in SOURCE_KINDS else "number" if option.kind == "number" else "text"
        )
    values = option.default if isinstance(option.default, list) else [option.default]
    default = ", ".join(str(value) for value in values if value is not None)
    return Field(option, control, [*([] if default in choices else [default]), *choices], default, own)
