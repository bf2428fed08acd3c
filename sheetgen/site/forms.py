"""Derives the "Make your own" form from a command's options."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sheetgen.base.catalogue import Catalogue
from sheetgen.jobs.commands.finding import find_command
from sheetgen.jobs.settings import THEME
from sheetgen.readers.picture_sets import built_in_sets
from sheetgen.schema.options import SOURCE_KINDS, Option
from sheetgen.site.browser import form_options

_CONTROLS = {"number": "number", **dict.fromkeys(SOURCE_KINDS, "textarea")}


class FormField(NamedTuple):
    option: Option
    control: str
    """It is `checkbox`, `select`, `number`, `textarea` or `text`."""
    choices: Sequence[str]
    default: str
    own: bool
    """This is true if the option decides what is made, rather than how it is printed."""


class Form(NamedTuple):
    command: str
    fixed: Mapping[str, str]
    """These values are always sent, and have no field."""
    fields: Sequence[FormField]


def form_for(catalogue: Catalogue, name: str, fixed: Mapping[str, str], hidden: Collection[str] = ()) -> Form:
    """Return a command's form. Its fields keep their order, but tick boxes and pasted puzzles come last."""
    command = find_command(catalogue, name)
    offered = form_options(command)
    options = [option for option in offered if option.name not in (*fixed, *hidden)]
    options.sort(key=lambda option: (option.kind == "puzzles", option.kind == "flag"))
    sent = {option.name: fixed[option.name] for option in offered if option.name in fixed}
    return Form(name, sent, [_field(option, catalogue, option in command.own_options) for option in options])


def _field(option: Option, catalogue: Catalogue, own: bool) -> FormField:
    choices = [str(choice) for choice in option.choices]
    if option.kind == "category" or option.name == THEME.name:
        choices = catalogue.names("words" if option.kind == "category" else "themes")
    if option.kind == "pictures":
        choices = list(built_in_sets())
    if option.kind == "flag" and not choices:  # One with choices can also be left unsaid.
        return FormField(option, "checkbox", (), "yes" if option.default else "no", own)
    control = "select" if choices else _CONTROLS.get(option.kind, "text")
    values = option.default if isinstance(option.default, list) else [option.default]
    default = ", ".join(str(value) for value in values if value is not None)
    return FormField(option, control, [*([] if default in choices else [default]), *choices], default, own)
