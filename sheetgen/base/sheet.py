"""Defines the sheet, the unit that generators make and layouts print."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Sheet:
    """A sheet holds all that is needed to print one card, puzzle or board, and nothing about paper.

    `options`, `data` and `answer` hold only JSON values, exactly as the record does.
    """

    game: str
    id: str
    """The id is unique within its job."""
    options: dict[str, Any]
    data: dict[str, Any]
    answer: dict[str, Any] | None = None
    seed: str = ""
    number: int = 1
    """This is its place, from 1, among the `count` sheets that were made together."""
    count: int = 1
    role: str = "sheet"
    """The role is `sheet` for a player's, and `caller` or `prompts` for one that goes with the whole set."""
    name: str = ""
    """This is the person whose own sheet it is, if they were named."""
    players: Sequence[str] = ()
    """These are the named people who share it, as a table or a team."""
