"""What there is to print, as `sheetgen list` shows it."""

from collections.abc import Callable, Iterator

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.messages import Message
from sheetgen.base.names import counted
from sheetgen.jobs.commands.rules import GameFilter
from sheetgen.layout.load import load_layout
from sheetgen.layout.rules.card import Card
from sheetgen.layout.rules.library import all_cards, card_of
from sheetgen.readers.list_choice import category_choice
from sheetgen.readers.picture_sets import built_in_sets
from sheetgen.readers.words import read_words

TOPICS = {
    "sheets": "Sheets: sheetgen NAME",
    "rules": "Rules cards: sheetgen rules NAME",
    "words": Message("Word lists: {--category:NAME}"),
    "pictures": Message("Sets of pictures: {--pictures:NAME}"),
    "themes": Message("Themes: {--theme:NAME}"),
    "jobs": "Built-in jobs: sheetgen batch NAME, or sheetgen booklet NAME",
}


def rows_of(
    topic: str, catalogue: Catalogue, wanted: GameFilter, warn: Callable[[str], None]
) -> Iterator[list[str]]:
    """Yield a row for each thing of that topic: its name, then what there is to say about it."""
    if topic == "sheets":
        for name in catalogue.names("sheets"):
            layout = load_layout(catalogue, name)
            if wanted.passes(card := card_of(layout, catalogue)):
                yield [name, *_facts(card), layout.about.summary or layout.about.title]
    elif topic == "rules":
        yield from (
            [card.key, *_facts(card), card.summary] for card in all_cards(catalogue) if wanted.passes(card)
        )
    elif topic == "words":
        for name in catalogue.names("words"):
            path = catalogue.find("words", name)
            words = read_words(path, warn, choice=category_choice(path, clues=True))
            yield [name, counted(len(words), "entry", "entries"), f"{', '.join(words[:5])}…"]
    elif topic == "pictures":
        for name, pictures in built_in_sets().items():
            yield [name, counted(len(pictures.labels), "picture"), ", ".join(pictures.labels)]
    else:
        yield from ([name] for name in catalogue.names("themes" if topic == "themes" else "jobs"))


def _facts(card: Card | None) -> list[str]:
    players = card.players_text.replace(" or more", "+").replace(" to ", "–") if card else ""
    return [players, f"{card.minutes} min" if card and card.minutes else ""]
