"""How many dots an inch a PNG gets."""

import math
from collections.abc import Sequence

from sheetgen.base import limits
from sheetgen.base.errors import InputError, advice, trying
from sheetgen.base.messages import Message
from sheetgen.render.document import Document
from sheetgen.render.png import DOTS_PER_INCH
from sheetgen.schema.options import Option

DPI = Option("dpi", "number", "Dots an inch for PNG.", range=limits.DPI, added=True)
DPI_HELP = f"{DPI.help} From {DPI.range[0]} to {DPI.range[1]}. Default: {DOTS_PER_INCH}."
DPI_UNUSED = Message("{--dpi} has no effect unless the format is png.")


def check_resolution(documents: Sequence[Document], dpi: int) -> None:
    """Refuse more dots than one picture may have."""
    area = max((page.width * page.height for document in documents for page in document.pages), default=1)
    most = int(25.4 * math.sqrt(limits.PNG_PIXELS / area))
    if dpi > most:
        problem = f"At {dpi} dots an inch, a page has more than the limit of {limits.PNG_PIXELS:,} dots."
        raise InputError(problem, "dpi", ways_out=[trying("dpi", most), advice("save it as SVG or PDF")])
