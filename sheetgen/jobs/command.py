"""What every printing command is made of. The command line, the API, batches and the site all run these."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import quiet
from sheetgen.base.workers import Workers
from sheetgen.jobs.record import Record
from sheetgen.render.document import Document
from sheetgen.schema.options import Option


@dataclass(frozen=True)
class Context:
    """What a request runs in."""

    catalogue: Catalogue
    workers: Workers = field(default_factory=Workers)
    warn: Callable[[str], None] = quiet
    position: int = 0
    """The request's place in its job, which sets its random stream apart."""
    taken: set[Hashable] = field(default_factory=set)
    rehearse: Callable[[Sequence[Document]], None] | None = lambda documents: None
    """Sees a few sheets on the page before many are generated, and may refuse. None for data alone."""
    stand_ins: bool = False
    """Repeat a few slow puzzles in place of the rest, which is enough to check a job and count its pages."""


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    own_options: tuple[Option, ...]
    """Those that decide what is made."""
    settings: tuple[Option, ...]
    """Those that decide how it is printed, which a reprint may change."""
    generate: Callable[[Mapping[str, Any], Context], Record]
    """From the value of every option. It checks every file named before it starts work."""
    compose: Callable[[Record, Catalogue], list[Document]]
    text: Callable[[Record, Catalogue], str] | None = None
    """For `--format text`."""
    argument: str | None = None
    """The option that the command line takes without its name."""
    examples: Sequence[str] = ()

    @property
    def options(self) -> tuple[Option, ...]:
        return self.own_options + self.settings
