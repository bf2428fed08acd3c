"""Which games a booklet holds: its job's, or those that --games names, less those that do not suit."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError, located
from sheetgen.base.names import choose, listed
from sheetgen.jobs.commands.finding import COMPOSITES, sheet_name
from sheetgen.jobs.commands.sheet import card_of
from sheetgen.jobs.job import Job, JobEntry
from sheetgen.layout.load import Layout, load_layout
from sheetgen.layout.rules.card import Card
from sheetgen.layout.rules.library import find_card

SCOREBOARD = "scoreboard"


class Choice(NamedTuple):
    """One chapter to be. With neither a card nor a layout, it is the entry's PDF."""

    entry: JobEntry
    card: Card | None = None
    layout: Layout | None = None

    @property
    def title(self) -> str:
        return self.card.name if self.card else self.layout.about.title if self.layout else ""

    @property
    def is_scoreboard(self) -> bool:
        return bool(self.layout and is_scoreboard(self.layout))


def is_scoreboard(layout: Layout) -> bool:
    return SCOREBOARD in (layout.name, *layout.ancestors)


def choose_games(
    job: Job, values: Mapping[str, Any], is_default: bool, warn: Callable[[str], None]
) -> list[Choice]:
    """Leaving out a game that the user named is reported."""
    entries = _named(job, values["games"]) if values["games"] else job.entries
    if not entries:
        raise InputError(f"{job.file} has nothing to print. Add a [[sheets]] entry, or name some --games.")
    sheets = {entry.game for entry in entries}
    choices = [choice for entry in entries for choice in _choices(entry, sheets, job.catalogue)]
    players, family = values["players"], values["family"]
    kept = [choice for choice in choices if choice.is_scoreboard or _suits(choice.card, players, family)]
    if dropped := list(dict.fromkeys(choice.title for choice in choices if choice not in kept)):
        filters = [*([f"--players {players}"] if players else []), *(["--family"] if family else [])]
        complaint = f"{listed(filters, 'with')} leaves out {listed(dropped, 'and')}"
        if all(choice.is_scoreboard for choice in kept):
            raise InputError(f"{complaint}, so there are no games. See `sheetgen list` for others.")
        if values["games"] or not is_default:
            warn(f"{complaint}.")
    return kept


def _suits(card: Card | None, players: int | None, family: bool) -> bool:
    """A puzzle suits any number, since each solves it alone."""
    return card is None or card.suits(None if card.players == (1, 1) else players, family=bool(family))


def _named(job: Job, names: Sequence[str]) -> list[JobEntry]:
    """A game that the job has keeps its options there. The job's scoreboard and its own pages stay too."""
    wanted = list(dict.fromkeys(_identified(name, job.catalogue) for name in names))
    entries = [
        entry for entry in job.entries if entry.game == SCOREBOARD and (SCOREBOARD, True) not in wanted
    ]
    for at, (name, is_sheet) in enumerate(wanted, len(job.entries) + 1):
        known = [entry for entry in job.entries if entry.game == name]
        entries += known or [
            JobEntry(at, "--games", name if is_sheet else None, None if is_sheet else [name])
        ]
    return [*entries, *(entry for entry in job.entries if entry.pdf)]


def _identified(name: str, catalogue: Catalogue) -> tuple[str, bool]:
    """The game's own name, and whether it is a sheet's."""
    try:
        return sheet_name(catalogue, name), True
    except InputError:
        pass
    try:
        key = find_card(catalogue, name).key
    except InputError:
        if catalogue.versions("rules", name):
            raise
        try:
            key = choose(name, sorted({*catalogue.names("sheets"), *catalogue.names("rules")}), "game")
        except InputError as error:
            raise InputError(f"--games: {error} `sheetgen list` shows them all.", "games") from None
    return key, bool(catalogue.versions("sheets", key))


def _choices(entry: JobEntry, sheets: set[str | None], catalogue: Catalogue) -> Iterator[Choice]:
    """`sheets` are those that have an entry of their own."""
    if entry.game in COMPOSITES:
        raise InputError(
            f'a booklet cannot hold "{entry.game}". Name a sheet, "cards" or a "pdf".', place=entry.place
        )
    if entry.game:
        layout = load_layout(catalogue, entry.game)
        yield Choice(entry, card_of(layout, catalogue), layout)
    elif entry.pdf:
        yield Choice(entry)
    for name in entry.cards or ():
        with located(entry.place):
            card = find_card(catalogue, name)
        scores = f"{card.key}-score"
        has_scores = scores not in sheets and catalogue.versions("sheets", scores)
        yield Choice(entry, card, load_layout(catalogue, scores) if has_scores else None)
