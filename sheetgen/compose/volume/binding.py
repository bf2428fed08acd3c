"""How a volume is held together, and what that asks of its pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from sheetgen.base import kdp, limits
from sheetgen.base.errors import InputError, NoRoom, WayOut, advice
from sheetgen.compose.setup import PageSetup

_PAST_THE_GUTTER = 5  # millimetres, so that a pencil can reach the squares nearest the spine


@dataclass(frozen=True)
class Binding:
    """A volume has from `least` to `most` pages, in a multiple of `multiple`."""

    multiple: int
    least: int
    most: int
    too_long: str
    """The error for a longer one, with gaps for `pages` and `most`."""
    ways_out: Sequence[WayOut] = ()
    """Advice for a volume whose length no sample foretells. With none, exact ways out are sought."""
    spine_margin: Callable[[int], float] | None = None
    """The margin that the spine swallows in a volume of that many pages. None if it opens flat."""
    saves_paper: bool = False
    """Whether chapters may start on the left, and the answers of several games share a page."""

    def with_gutter(self, setup: PageSetup, pages: int) -> PageSetup:
        """Return the setup for a volume of that many pages."""
        if self.spine_margin is None:
            return setup
        return replace(setup, gutter=self.spine_margin(pages) + _PAST_THE_GUTTER - setup.margin)

    def spare_pages(self, pages: int) -> int:
        """Return how many must be added to that many pages before they can be bound."""
        return max(self.least - pages, -pages % self.multiple)

    def refuse_overlong(self, pages: int) -> None:
        if pages > self.most:
            problem = self.too_long.format(pages=pages, most=self.most)
            raise (InputError if self.ways_out else NoRoom)(problem, "count", ways_out=self.ways_out)


STAPLED = Binding(
    multiple=4,
    least=4,
    most=limits.BOOKLET_PAGES,
    too_long="The booklet would have {pages:,} pages or more, over the limit of {most}.",
    ways_out=[advice("split the job"), advice("use `sheetgen book` for a long run of puzzles")],
    saves_paper=True,
)
PAPERBACK = Binding(
    multiple=2,
    least=kdp.LEAST_PAGES,
    most=kdp.MOST_PAGES,
    too_long="This book would have {pages:,} pages or more, and KDP takes at most {most} at this trim.",
    spine_margin=kdp.gutter,
)
