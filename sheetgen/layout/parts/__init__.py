"""The parts that layouts and diagrams are built from."""

from importlib import import_module
from typing import Any

from sheetgen.base.errors import InputError
from sheetgen.base.names import canonical, listed, quoted
from sheetgen.layout.parts.base import Part

__all__ = ["KINDS", "Part", "kind_named"]

KINDS = {
    "grid": "grid.Grid",
    "letters": "letters.LetterBoard",
    "worked-grid": "worked.WorkedGrid",
    "dots": "boards.Dots",
    "ring": "boards.Ring",
    "guesses": "guesses.Guesses",
    "fleet": "fleet.Fleet",
    "maze": "maze.MazeBoard",
    "sea": "sea.SeaChart",
    "ships": "sea.ShipList",
    "table": "table.Table",
    "ledger": "ledger.LedgerTable",
    "rounds": "rounds.Rounds",
    "tiles": "tiles.Tiles",
    "lookup": "lookup.Lookup",
    "patterns": "patterns.Patterns",
    "bracket": "bracket.Bracket",
    "criss-cross": "criss_cross.CrissCross",
    "clues": "clues.Clues",
    "figure": "figure.ShapeFigure",
    "notes": "notes.Notes",
    "text": "text.TextPart",
    "line": "writing.WriteOn",
    "frame": "writing.Frame",
    "divider": "writing.Divider",
    "tokens": "tokens.Tokens",
    "checklist": "finding.Checklist",
    "blanks": "finding.LetterBlanks",
    "meter": "tokens.Meter",
    "qr": "qr.QrCode",
    "display": "display.Display",
    "poster": "poster.Poster",
    "badges": "poster.Badges",
    "showcase": "poster.Showcase",
    "picture": "display.PictureBox",
    "space": "display.BlankSpace",
    "collage": "figure.Collage",
    "contents": "contents.Contents",
}


def kind_named(name: Any, place: str) -> type[Part]:
    """Return the class of that kind of part. Its module is imported only now, to keep start-up quick."""
    if canonical(str(name)) not in KINDS:
        problem = 'add the missing key "part"' if name is None else f"there is no kind of part {quoted(name)}"
        raise InputError(f"{problem}. Choose from {listed(KINDS)}.", place=place)
    module, _, kind = KINDS[canonical(name)].partition(".")
    found: type[Part] = getattr(import_module(f"{__name__}.{module}"), kind)
    return found
