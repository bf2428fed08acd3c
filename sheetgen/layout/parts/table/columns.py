"""Shares a table's width among its columns."""

from collections.abc import Sequence
from typing import NamedTuple


class Need(NamedTuple):
    least: float
    """The column's width with its text wrapped as tightly as it can be."""
    wanted: float
    """The column's width with its text on one line."""
    share: float


def share_width(needs: Sequence[Need], width: float) -> list[float]:
    """Return widths in proportion to the shares, except where a column's text needs more."""
    least, wanted = sum(need.least for need in needs), sum(need.wanted for need in needs)
    if wanted >= width:
        part = max(0, width - least) / (wanted - least) if wanted > least else 0
        return [need.least + (need.wanted - need.least) * part for need in needs]
    shares = [need.share for need in needs] if any(need.share for need in needs) else [1] * len(needs)
    sharing = {col for col, share in enumerate(shares) if share}
    while True:
        held = sum(need.wanted for col, need in enumerate(needs) if col not in sharing)
        unit = (width - held) / sum(shares[col] for col in sorted(sharing))
        short = {col for col in sharing if needs[col].wanted > shares[col] * unit + 1e-9}
        if not short:
            return [shares[col] * unit if col in sharing else need.wanted for col, need in enumerate(needs)]
        sharing -= short
