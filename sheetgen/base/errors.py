"""The errors that sheetgen raises on purpose, and helpers for passing messages on."""

from collections.abc import Iterator
from contextlib import contextmanager


class SheetgenError(Exception):
    """The job failed. The message names the cause; the command exits with 1."""


class InputError(SheetgenError):
    """An option or a file is wrong. The message names the place and the way out; the command exits with 2.

    `option` is the long name of the option at fault, where there is one, so that a form
    or an order table can put the message beside the right field.
    """

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option


@contextmanager
def located(place: str, option: str | None = None) -> Iterator[None]:
    """Put `place` before the message of any InputError from the block, and blame `option` for it."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}", option) from None


def quiet(message: str) -> None:
    """Stands for `warn` where nobody listens, or where the same notes are given elsewhere."""
