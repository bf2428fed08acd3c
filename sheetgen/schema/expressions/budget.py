"""The cap on the work that a layout's expressions may cause for one sheet."""

from typing import Any, TypeVar

from sheetgen.base import limits

Value = TypeVar("Value")

BUDGET = "the budget"
"""The budget's key in an expression's scope, which no expression can spell."""


class Budget:
    """The work that one sheet's expressions may still do. Going over it raises OverflowError."""

    def __init__(self) -> None:
        self._left: float = limits.EXPRESSION_WORK

    def spend(self, work: float) -> None:
        self._left -= work
        if self._left < 0:
            raise OverflowError(f"the sheet takes more than the limit of {limits.EXPRESSION_WORK:,} steps")

    def charge(self, value: Value) -> Value:
        self.spend(weight(value))
        return value


def weight(value: Any) -> int:
    """Return how many items and characters a value holds, counting no further than the limit."""
    total, pending = 0, [value]
    while pending and total <= limits.EXPRESSION_WORK:
        item = pending.pop()
        total += len(item) + 1 if isinstance(item, str | list | tuple | dict) else 1
        if isinstance(item, list | tuple):
            pending += item
        elif isinstance(item, dict):
            pending += item.items()
    return total
