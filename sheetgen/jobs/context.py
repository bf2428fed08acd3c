"""What a request runs in."""

from collections.abc import Callable
from dataclasses import dataclass, field

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import quiet
from sheetgen.base.workers import Workers
from sheetgen.generators.usage import UsageLedger


@dataclass(frozen=True)
class Context:
    """What the caller lends to a request, none of which is an option of its command."""

    catalogue: Catalogue
    workers: Workers = field(default_factory=Workers)
    warn: Callable[[str], None] = quiet
    position: int = 0
    """The request's place in its job, which sets its random stream apart."""
    taken: UsageLedger = field(default_factory=set)
