"""Checks each chosen game's options, and works out what to generate for it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen import generators
from sheetgen.base import limits
from sheetgen.base.errors import InputError, NoRoom, quiet
from sheetgen.base.messages import Message
from sheetgen.base.names import listed, quoted
from sheetgen.compose.run import SheetRun
from sheetgen.compose.sections import lay_out
from sheetgen.compose.setup import PageSetup
from sheetgen.compose.volume.binding import STAPLED
from sheetgen.compose.volume.insets import scales
from sheetgen.jobs import settings
from sheetgen.jobs.checking import attempt, overdrawn, sound_values
from sheetgen.jobs.commands.booklet.choosing import ChosenGame, scored_games
from sheetgen.jobs.commands.booklet.plan import PlannedChapter
from sheetgen.jobs.commands.sheet import sheet_command
from sheetgen.jobs.context import Context
from sheetgen.jobs.job import Job, Mistake, given_for, refuse
from sheetgen.jobs.people import FOR
from sheetgen.jobs.settings import Settings
from sheetgen.jobs.sheets import (
    PlannedSheets,
    plan_sheets,
)
from sheetgen.jobs.unused import unused_in_layout
from sheetgen.layout.load import Layout
from sheetgen.render.borrowed import borrow_pages
from sheetgen.schema.options import parse_options

_OF_A_CHAPTER = ("title", "per-page", "copies")
_OF_OWN_PAGES = (settings.TITLE, settings.COPIES)
_OF_THE_PLAYERS = ("names", "players", "columns")
_SMALLEST_UNREMARKED = 0.7  # the scale of an A4 page on half of A4
_ROOMY = 139  # the width of half of Letter, which the default job is known to fit
_MOST_COLUMNS, _MOST_SCOREBOARDS = 8, 5


class ChapterRequest(NamedTuple):
    """A chapter that has been checked. `pages` is the fewest that it can take."""

    chapter: PlannedChapter
    pages: int
    sheets: PlannedSheets | None = None


class ChapterPlanner:
    """Turns chosen games into chapters, with the guests written in wherever there is room for them."""

    def __init__(
        self, job: Job, guests: Sequence[str], seed: str, setup: PageSetup, context: Context
    ) -> None:
        self._job, self._guests, self._seed, self._setup, self._context = job, guests, seed, setup, context

    def those_that_fit(self, choices: Sequence[ChosenGame]) -> list[ChosenGame]:
        """Leave out the games that the page is too small for, which is right only if the user named none."""
        paper, large_print = self._setup.paper, self._setup.look.large_print
        if min(paper.width, paper.height) >= _ROOMY and not large_print:
            return list(choices)
        kept = [it for it in choices if not it.layout or self._fits(it, self._sheets(it, self._given(it)))]
        if all(choice.is_scoreboard for choice in kept):
            raise NoRoom(f"No game fits on {paper.label}.", "paper")
        if dropped := [choice.title for choice in choices if choice not in kept]:
            where = paper.label + " in large print" * large_print
            note = "There is no room for {games} on {where}. A larger {--paper} has."
            self._context.warn(Message(note, games=listed(dropped), where=where))
        return kept

    def requests(self, choices: Sequence[ChosenGame], earlier: Sequence[Mistake]) -> list[ChapterRequest]:
        """Return the chapters, or raise one error for the `earlier` mistakes and those of every entry."""
        games = scored_games(choices, self._job.catalogue)
        requests: list[ChapterRequest] = []
        mistakes, draws = list(earlier), []
        for choice in choices:
            entry, given = choice.entry, self._given(choice)
            if ignored := [quoted(key) for key in entry.values if key not in given]:
                self._context.warn(f"{entry.place}: a booklet ignores {listed(ignored, 'and')} here.")
            options = sheet_command(choice.layout).options if choice.layout else _OF_OWN_PAGES
            sound = sound_values(self._job, entry, options, given)
            explained = {request.chapter.rules for request in requests}
            made, found = attempt(partial(self._requests, choice, games, explained), entry, sound)
            mistakes += [*sound.mistakes, *found]
            requests += made or []
            if made and made[0].sheets:
                for note in unused_in_layout(made[0].sheets, entry.values):
                    self._context.warn(Message("{place}: {note}", place=entry.place, note=note))
            if made and made[0].sheets and not self._guests:
                self._note_if_copies_spoil(made[0].sheets)
            draws += [(entry, request.sheets.draws) for request in made or [] if request.sheets]
            STAPLED.refuse_overlong(sum(request.pages for request in requests))
        refuse(self._job, [*mistakes, *overdrawn(draws)])
        return requests

    def _note_if_copies_spoil(self, sheets: PlannedSheets) -> None:
        traits = generators.traits(sheets.layout.about.generator)
        if traits.must_differ(sheets.inputs.options):
            note = "Every copy of this booklet has the same {game} sheet. {--for} gives each reader their own"
            note += ", or {stand_in} suits a photocopier." if traits.stand_in else "."
            self._context.warn(Message(note, game=sheets.layout.about.title, stand_in=traits.stand_in))

    def _given(self, choice: ChosenGame) -> dict[str, Any]:
        """Return the entry's values, less the settings that only the booklet as a whole can have."""
        if choice.entry.cards or not choice.layout:
            return {} if choice.entry.cards else choice.entry.values
        command = sheet_command(choice.layout)
        ignored = {option.name for option in command.settings} - set(_OF_A_CHAPTER)
        ignored |= {FOR.name} if FOR in command.options else set()
        given = given_for(self._job, choice.entry, command)
        return {key: value for key, value in given.items() if key not in ignored}

    def _requests(
        self, choice: ChosenGame, games: Sequence[str], explained: set[str], given: Mapping[str, Any]
    ) -> list[ChapterRequest]:
        entry, card, layout = choice
        if entry.pdf:
            return [self._own_pages(entry.pdf, entry.name, Settings.from_record(given))]
        rules = card.key if card else ""
        if layout is None:
            return [ChapterRequest(PlannedChapter(rules), 1)]
        if choice.is_scoreboard:
            return self._scoreboards(choice, given, games)
        rules = "" if rules in explained else rules
        return [self._with_guests(choice, layout, given, rules) or self._sheets(choice, given, rules)]

    def _with_guests(
        self, choice: ChosenGame, layout: Layout, given: Mapping[str, Any], rules: str
    ) -> ChapterRequest | None:
        """Return a score sheet with the guests' names and an empty column for the host, if there is room."""
        names = next((option for option in layout.options if option.name == "names"), None)
        players = len(self._guests) + 1
        if not self._guests or not names or layout.about.generator or players > names.range[1]:
            return None
        if any(key in choice.entry.values or key in self._job.defaults for key in _OF_THE_PLAYERS):
            return None
        try:
            named = _named(self._guests)
            request = self._sheets(choice, given, rules, names=named, players=players, columns=players)
            return request if self._fits(choice, request) else None
        except InputError:  # They are too many for this sheet. Any other mistake comes up again without them.
            return None

    def _own_pages(self, path: Path, name: str | None, chosen: Settings) -> ChapterRequest:
        pages = borrow_pages(path, self._context.warn)
        if (scale := min(scales(pages, self._setup))) < _SMALLEST_UNREMARKED:
            self._context.warn(f"{path} is shrunk to {scale:.0%} to fit. Check that it can still be read.")
        stem = " ".join(path.stem.replace("_", " ").replace("-", " ").split())
        title = chosen.title or name or stem[:1].upper() + stem[1:]
        self._setup.look.fonts.heading.set(title)
        chapter = PlannedChapter(pdf=str(path.absolute()), title=title, copies=chosen.copies)
        return ChapterRequest(chapter, len(pages) * chosen.copies)

    def _scoreboards(
        self, choice: ChosenGame, given: Mapping[str, Any], games: Sequence[str]
    ) -> list[ChapterRequest]:
        """Return scoreboards with the games and the guests written in, as far as there is room."""
        guests = [] if "names" in given else self._guests
        runs_on = bool(choice.layout and "items" in choice.layout.sheet.formulas)
        for groups in _groupings(guests, runs_on):
            for listing in (games, None):
                # The last has an empty column for the host.
                columns = [names and len(names) + (names is groups[-1]) for names in groups]
                boards = [
                    self._sheets(choice, given, names=_named(names), players=players, games=listing)
                    for names, players in zip(groups, columns, strict=True)
                ]
                if all(self._fits(choice, board) for board in boards):
                    if any(guests) and groups == [None]:
                        self._context.warn(
                            "The guests' names do not fit on the scoreboard, and are left off it."
                        )
                    return boards
        return boards  # Laying these out says what does not fit.

    def _sheets(
        self, choice: ChosenGame, given: Mapping[str, Any], rules: str = "", **offered: Any
    ) -> ChapterRequest:
        """Plan a chapter's sheets. An `offered` option is used if the layout has it and it is not given."""
        layout = choice.layout
        assert layout
        traits = generators.traits(layout.about.generator)
        personal = bool(self._guests) and traits.personal
        offered |= traits.personal_options if personal else {}
        offers = {option.name: offered[option.name] for option in layout.options if option.name in offered}
        values = parse_options(sheet_command(layout).options, {**offers, **given}, layout.name)
        chosen = Settings.from_record(values)
        settings.check_printable(self._setup.look.fonts, title=chosen.title)
        # A booklet inside a batch has a position of its own, which sets it apart from the batch's others.
        position = self._context.position * limits.ENTRIES + choice.entry.position
        context = replace(
            self._context, position=position, warn=quiet if offered.get("names") else self._context.warn
        )
        seeded = values | {"seed": values["seed"] or self._seed}
        sheets = plan_sheets(layout, seeded, context, chosen.per_page if chosen.copies == 1 else None)
        pages = bool(rules) + sheets.count * chosen.copies // (
            chosen.per_page or layout.sheet.settings.per_page
        )
        chapter = PlannedChapter(
            rules,
            layout.name,
            sheets.count,
            title=chosen.title or "",
            per_page=chosen.per_page or 0,
            copies=chosen.copies,
        )
        return ChapterRequest(
            chapter, pages, sheets.for_readers(len(self._guests) + 1) if personal else sheets
        )

    def _fits(self, choice: ChosenGame, request: ChapterRequest) -> bool:
        """Say whether a sample of the chapter's sheets fits the page, with all that goes with them."""
        assert request.sheets
        layout, sample = request.sheets.layout, request.sheets.sample(1)
        run = SheetRun(layout, choice.card, sample, self._setup)
        try:
            for view in (layout.sheet, *filter(run.sheets_in, layout.views)):
                lay_out(run, view)
        except InputError as error:
            if error.option != "paper":
                raise
            return False
        return True


def _named(guests: Sequence[str] | None) -> list[str] | None:
    return list(filter(None, guests or ())) or None


def _groupings(guests: Sequence[str], runs_on: bool) -> Iterator[list[Sequence[str] | None]]:
    """Share the guests evenly among more and more scoreboards, and lastly offer one with no names."""
    total = len(guests)
    if runs_on and guests:  # One is enough if it goes on over further pages.
        yield [guests]
    for boards in range(max(1, math.ceil(total / _MOST_COLUMNS)), min(total, _MOST_SCOREBOARDS) + 1):
        yield [guests[total * at // boards : total * (at + 1) // boards] for at in range(boards)]
    yield [None]
