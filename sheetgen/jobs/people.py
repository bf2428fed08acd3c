"""The people whom a print is for, as `--for` gives them: a number, or their names."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sheetgen.base import limits
from sheetgen.base.errors import InputError, advice, leaving_out
from sheetgen.base.messages import Message, mention
from sheetgen.jobs.context import Context
from sheetgen.jobs.list_options import list_choice
from sheetgen.jobs.sheets import read_source
from sheetgen.schema.options import Option

FOR = Option(
    "for",
    "names",
    "Print what these people need: a number, names separated by commas, or a file of names.",
    range=(1, limits.COUNT),
    metavar="N|NAMES",
    added=True,
)
_NUMBER = re.compile(r"\s*[-+]?\d+(\.\d+|(,\d{3})+)?\s*")


class People(NamedTuple):
    total: int
    names: Sequence[str] = ()
    """The names of the first of them: all, some or none."""

    @property
    def each(self) -> list[str]:
        """Everybody's name, which is empty where it is not known."""
        return [*self.names, *[""] * (self.total - len(self.names))]

    def as_content(self) -> int | list[str]:
        return self.each if self.names else self.total


def read_people(
    option: Option, values: Mapping[str, Any], context: Context, own: Sequence[Option] = ()
) -> People | None:
    """Return the people whom the option gives, if it is given. `own` are a layout's options."""
    value = values.get(option.name)
    if value is None:
        return None
    if isinstance(value, str) and _NUMBER.fullmatch(value):
        return People(option._replace(kind="number").parse(value))
    names = read_source(option, value, context, list_choice(option, values, own))
    return People(len(names), names)


def with_names(people: People, names: Sequence[str] | None, option: str) -> People:
    """Return the people, named by another option. It may name some of a number, or repeat their names."""
    if not names or list(names) == list(people.names):
        return people
    if people.names:
        problem = Message("{--for} and {other} name different people.", other=mention(option))
        raise InputError(problem, option, ways_out=[leaving_out(option)])
    if len(names) > people.total:
        problem = Message(
            "{other} has {named:,} names, and {--for} says {count:,}.",
            other=mention(option),
            named=len(names),
            count=people.total,
        )
        raise InputError(problem, "for", ways_out=[advice("try {--for:{n}}", n=len(names))])
    return People(people.total, names)
