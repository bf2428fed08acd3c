"""One sheet's content: all that is needed to print it."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Sheet:
    """`options`, `data` and `answer` hold only JSON values, exactly as the record does."""

    game: str
    id: str
    """Unique within its job."""
    options: dict[str, Any]
    data: dict[str, Any]
    answer: dict[str, Any] | None = None
    seed: str = ""
    number: int = 1
    """Its place, from 1, among the `count` sheets that were made together."""
    count: int = 1
    role: str = "sheet"
    """`sheet` for a player's; `caller` or `prompts` for one that goes with the whole set."""
