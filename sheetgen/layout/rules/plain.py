"""A card as plain text, for a terminal or a message."""

from textwrap import fill

from sheetgen.layout.rules.card import Card

_WIDTH = 78


def as_text(card: Card) -> str:
    """Return the card without its diagrams, which only show what the rules say."""
    head = [card.name, "=" * min(_WIDTH, len(card.name)), " · ".join(card.facts), _wrapped(card.needs_text)]
    blocks = ["\n".join(filter(None, head)), _wrapped(card.summary)]
    for section in card.sections_in_order:
        rules = [
            _wrapped(item.text, f"  {number}. " if section.is_numbered else "  - ")
            for number, item in enumerate(section.items, 1)
        ]
        blocks.append("\n".join([section.title, *rules]))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _wrapped(text: str, marker: str = "") -> str:
    hanging = " " * len(marker)
    return fill(text, _WIDTH, initial_indent=marker, subsequent_indent=hanging, break_on_hyphens=False)
