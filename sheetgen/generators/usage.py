"""The ledger of what a job has used, so that none of its puzzles or fleets comes twice."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypeVar

Item = TypeVar("Item")

Identity: TypeAlias = tuple[str | int | tuple[int, ...], ...]
"""What no two sheets of a job may share: the name of a family, then values. Batch folders store these."""
UsageLedger: TypeAlias = set[Identity]


def take_new(taken: UsageLedger, tries: Iterable[Item], identify: Callable[[Item], Identity]) -> Item:
    """Enter and return the first try that the job has not used. The tries must raise rather than end."""
    item = next(item for item in tries if identify(item) not in taken)
    taken.add(identify(item))
    return item


def read_usage(stored: Iterable[Iterable[Any]]) -> UsageLedger:
    """Return the ledger that was stored as JSON, which turns its tuples into lists."""
    return {tuple(tuple(part) if isinstance(part, list) else part for part in parts) for parts in stored}
