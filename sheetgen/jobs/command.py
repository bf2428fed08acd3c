"""What every printing command is made of. The command line, the API, batches and the site all run these."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.sheet import Sheet
from sheetgen.jobs.context import Context
from sheetgen.jobs.record import Record
from sheetgen.jobs.settings import Settings
from sheetgen.jobs.sheets import PlannedSheets
from sheetgen.render.document import Document
from sheetgen.schema.options import Option


class RecordPlan(NamedTuple):
    """A command's answer to a request that it accepts: the sheets to generate, and how to keep them."""

    sheets: Sequence[PlannedSheets]
    record: Callable[[list[list[Sheet]]], Record]
    """Builds the record from what each of `sheets` gave, whether a sample or the real thing."""


@dataclass(frozen=True)
class Command:
    """One way to print: a layout's sheets, rules cards, a booklet or a book.

    `plan` decides what is made, and `compose` how it is printed. Only a record passes between them,
    which is why any record can be printed again.
    """

    name: str
    summary: str
    own_options: tuple[Option, ...]
    """The options that decide what is made."""
    settings: tuple[Option, ...]
    """The options that decide how it is printed, which a reprint may change."""
    plan: Callable[[Mapping[str, Any], Context], RecordPlan]
    """Takes every option's parsed value, and checks them and the files that they name."""
    compose: Callable[[Record, Catalogue], list[Document]]
    settings_type: type[Settings] = Settings
    text: Callable[[Record, Catalogue], str] | None = None
    """Writes the record for `--format text`."""
    stem: Callable[[Record], str] = lambda record: f"{record.command} {record.seed}"
    """Gives the words that a file is named after, when the user names none."""
    argument: str | None = None
    """The option that the command line takes without its name."""
    examples: Sequence[str] = ()
    may_have_caller: bool = False
    """It can make a game that is called, so it offers the caller's page."""

    @property
    def options(self) -> tuple[Option, ...]:
        return self.own_options + self.settings
