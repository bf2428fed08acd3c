"""What a user has said about a list, to overrule the reader's guesses."""

from typing import NamedTuple


class ListChoice(NamedTuple):
    """None leaves the matter to the reader."""

    column: str | None = None
    """A heading or a number from 1, or several with `+` between."""
    header: bool | None = None


GUESS = ListChoice()
