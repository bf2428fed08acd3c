"""What a generator is given, and what it hands back."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol, TypeVar

from sheetgen.errors import quiet

Item = TypeVar("Item")
Result = TypeVar("Result")


class Mapper(Protocol):
    """`map`, in order, perhaps on several processes: the function and its items must pickle."""

    def __call__(self, function: Callable[[Item], Result], items: Sequence[Item], /) -> Iterable[Result]: ...


def _in_this_process(function: Callable[[Item], Result], items: Sequence[Item], /) -> Iterable[Result]:
    return map(function, items)


@dataclass(frozen=True)
class Order:
    """One request, as its generator sees it. Paper, theme and worker count are left out on purpose."""

    options: Mapping[str, Any]
    """The layout's options by long name, checked, with files already read."""
    count: int | None = None
    """The sheets asked for; None leaves the number to the generator."""
    stream: str = ""
    """Seed, game and position in the job. All randomness derives from it."""
    map: Mapper = _in_this_process
    warn: Callable[[str], None] = quiet
    taken: set[Hashable] = field(default_factory=set)
    """What earlier requests of the same job have used up, such as Sudoku solutions."""
    stand_ins: bool = False
    """The request is only being checked, so a slow generator is asked for just a few."""

    def random(self, *labels: int | str) -> Random:
        """The random stream of one sheet, or of one other purpose that `labels` name."""
        return Random("/".join(map(str, (self.stream, *labels))))


@dataclass(frozen=True)
class Deal:
    """One sheet's content, as JSON values."""

    data: dict[str, Any]
    answer: dict[str, Any] | None = None
    role: str = "sheet"
    """`sheet` for a player's, or the name of the one that goes with the whole set, such as `caller`."""


class Generator(Protocol):
    """A module that fills a layout."""

    def plan(self, order: Order, /) -> int:
        """Check the order at once, without generating, and return how many players' sheets it makes."""

    def generate(self, order: Order, /) -> list[Deal]:
        """The players' sheets in print order, then any that go with the whole set."""


class TextGenerator(Generator, Protocol):
    """One whose sheets can also be written as plain text."""

    def as_text(self, data: Mapping[str, Any], /) -> str:
        """One sheet's data, on one line."""
