"""Puts a back behind its front."""

from collections.abc import Iterable

from sheetgen.compose.paper import Paper
from sheetgen.render.document import Edge
from sheetgen.render.marks import Box, Group, Mark


def book_edge(paper: Paper) -> Edge:
    """The flip that turns a page like a book's, about its upright side."""
    return "short" if paper.is_landscape else "long"


def behind(front: Box, paper: Paper) -> Box:
    """Where a back goes, before `flipped` has its say."""
    return front._replace(x=paper.width - front.right)


def flipped(back: Iterable[Mark], paper: Paper, edge: Edge) -> list[Mark]:
    """A back page's marks, turned upside down if the printer flips about the other side."""
    marks = list(back)
    return marks if edge == book_edge(paper) else [Group(marks, paper.width, paper.height, turn=180)]
