"""Which way up the back of a sheet of paper is printed."""

from collections.abc import Sequence

from sheetgen.compose.paper import Paper
from sheetgen.render.document import Edge
from sheetgen.render.marks import Group, Mark


def book_edge(paper: Paper) -> Edge:
    """Return the flip that turns a page like a book's, about its upright side."""
    return "short" if paper.is_landscape else "long"


def flipped(back: Sequence[Mark], paper: Paper, edge: Edge) -> Sequence[Mark]:
    """Return a back page's marks, turned upside down if the printer flips about the other side."""
    return back if edge == book_edge(paper) else [Group(back, paper.width, paper.height, turn=180)]
