"""Checks each chosen game's options, and works out what to generate for it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen import generators
from sheetgen.base import limits
from sheetgen.base.errors import InputError, quiet
from sheetgen.base.names import listed, quoted
from sheetgen.compose.run import PageIndex, SheetRun
from sheetgen.compose.sections import lay_out
from sheetgen.compose.setup import PageSetup
from sheetgen.compose.volume.booklet import refuse_overlong
from sheetgen.compose.volume.insets import scales
from sheetgen.generators.base import GeneratorInput
from sheetgen.jobs import settings
from sheetgen.jobs.command import Context
from sheetgen.jobs.commands.booklet.choosing import Choice
from sheetgen.jobs.commands.booklet.plan import PlannedChapter
from sheetgen.jobs.commands.sheet import sheet_command
from sheetgen.jobs.job import Job, Mistake, given_for, overdrawn, refuse
from sheetgen.jobs.sheets import deal, filling_a_page, order_for, planned, sample_of, settle_seed, stock_of
from sheetgen.layout.load import Layout
from sheetgen.render.borrowed import borrow_pages
from sheetgen.schema.options import parse_options

_OF_A_CHAPTER = ("title", "per-page", "copies")
_OF_THE_PLAYERS = ("names", "players", "columns")
_SMALLEST_UNREMARKED = 0.7  # the scale of an A4 page on half of A4
_ROOMY = 139  # the width of half of Letter, which the default job is known to fit
_MOST_COLUMNS, _MOST_SCOREBOARDS = 8, 5


class Request(NamedTuple):
    """A chapter that has been checked. `pages` is the fewest that it can take."""

    chapter: PlannedChapter
    pages: int
    layout: Layout | None = None
    order: GeneratorInput | None = None
    seed: str = ""
    position: int = 0


class Planner:
    def __init__(
        self, job: Job, guests: Sequence[str], seed: str, setup: PageSetup, context: Context
    ) -> None:
        self._job, self._guests, self._seed, self._context = job, guests, seed, context
        self._setup = replace(setup, logo=None)

    def those_that_fit(self, choices: Sequence[Choice]) -> list[Choice]:
        """For games that the user did not name, where a page too small for one need not stop the rest."""
        paper, large_print = self._setup.paper, self._setup.look.large_print
        if min(paper.width, paper.height) >= _ROOMY and not large_print:
            return list(choices)
        kept = [it for it in choices if not it.layout or self._fits(it, self._sheets(it, it.layout))]
        if all(choice.is_scoreboard for choice in kept):
            raise InputError(f"No game fits on {paper.label}. Try a larger --paper.", "paper")
        if dropped := [choice.title for choice in choices if choice not in kept]:
            where = paper.label + " in large print" * large_print
            self._context.warn(
                f"There is no room for {listed(dropped, 'or')} on {where}. A larger --paper has."
            )
        return kept

    def requests(self, choices: Sequence[Choice]) -> list[Request]:
        """One error reports every entry that is wrong."""
        games = list(dict.fromkeys(it.title for it in choices if it.title and not it.is_scoreboard))
        requests: list[Request] = []
        mistakes, draws = [], []
        for choice in choices:
            entry = choice.entry
            try:
                made = self._requests(choice, games, {request.chapter.rules for request in requests})
                requests += made
                draws += [
                    (entry, stock, it.chapter.sheets)
                    for it in made
                    if it.layout and it.order and (stock := stock_of(it.layout, it.order.options))
                ]
            except InputError as error:
                mistakes.append(Mistake(entry.position, f"{entry.place}: {str(error).removeprefix('--')}"))
            refuse_overlong(sum(request.pages for request in requests))
        refuse(self._job, [*mistakes, *overdrawn(draws)])
        return requests

    def _requests(self, choice: Choice, games: Sequence[str], explained: set[str]) -> list[Request]:
        entry, card, layout = choice
        if entry.pdf:
            return [self._own_pages(entry.pdf, entry.name, entry.values)]
        printing = [option.name for option in sheet_command(layout).settings] if layout else []
        ignored = [
            key for key in entry.values if entry.cards or (key in printing and key not in _OF_A_CHAPTER)
        ]
        if ignored:
            self._context.warn(
                f"{entry.place}: a booklet ignores {listed(map(quoted, ignored), 'and')} here."
            )
        rules = card.key if card else ""
        if layout is None:
            return [Request(PlannedChapter(rules), 1)]
        if choice.is_scoreboard:
            return self._scoreboards(choice, layout, games)
        rules = "" if rules in explained else rules
        return [self._with_guests(choice, layout, rules) or self._sheets(choice, layout, rules)]

    def _with_guests(self, choice: Choice, layout: Layout, rules: str) -> Request | None:
        """A score sheet with the guests' names and an empty column for the host, if there is room."""
        names = next((option for option in layout.options if option.name == "names"), None)
        players = len(self._guests) + 1
        if not self._guests or not names or layout.about.generator or players > names.range[1]:
            return None
        if any(key in choice.entry.values or key in self._job.defaults for key in _OF_THE_PLAYERS):
            return None
        try:
            request = self._sheets(
                choice, layout, rules, names=self._guests, players=players, columns=players
            )
            return request if self._fits(choice, request) else None
        except InputError:  # too many for this sheet; any other mistake comes up again without them
            return None

    def _own_pages(self, path: Path, name: str | None, given: Mapping[str, Any]) -> Request:
        values = parse_options((settings.TITLE, settings.COPIES), given, "a pdf entry")
        pages = borrow_pages(path)
        if (scale := min(scales(pages, self._setup))) < _SMALLEST_UNREMARKED:
            self._context.warn(f"{path} is shrunk to {scale:.0%} to fit. Check that it can still be read.")
        stem = " ".join(path.stem.replace("_", " ").replace("-", " ").split())
        title = values["title"] or name or stem[:1].upper() + stem[1:]
        self._setup.look.fonts.heading.set(title)
        chapter = PlannedChapter(pdf=str(path.absolute()), title=title, copies=values["copies"])
        return Request(chapter, len(pages) * values["copies"])

    def _scoreboards(self, choice: Choice, layout: Layout, games: Sequence[str]) -> list[Request]:
        """With the games and the guests written in, as far as there is room."""
        named = "names" in choice.entry.values or "names" in self._job.defaults
        for groups in _groupings([] if named else self._guests):
            for listing in (games, None):
                # The last has an empty column for the host.
                columns = [names and len(names) + (names is groups[-1]) for names in groups]
                boards = [
                    self._sheets(choice, layout, names=names, players=players, games=listing)
                    for names, players in zip(groups, columns, strict=True)
                ]
                if all(self._fits(choice, board) for board in boards):
                    if self._guests and not named and groups == [None]:
                        self._context.warn(
                            "The guests' names do not fit on the scoreboard, and are left off it."
                        )
                    return boards
        return boards  # laying these out says what does not fit

    def _sheets(self, choice: Choice, layout: Layout, rules: str = "", **offered: Any) -> Request:
        """The `offered` options are used if the layout has them and the entry does not set them."""
        entry, command = choice.entry, sheet_command(layout)
        personal = bool(self._guests) and generators.traits(layout.about.generator).personal
        if personal:
            offered["placed"] = True
        given = {option.name: offered[option.name] for option in layout.options if option.name in offered}
        if not entry.cards:
            given |= given_for(self._job, entry, command)
        values = parse_options(command.options, given, layout.name)
        title, per_page, copies = (values[key] for key in _OF_A_CHAPTER)
        settings.check_printable(values, ("title",), self._setup.look.fonts)
        seed = settle_seed(values["seed"] or self._seed)
        # A booklet inside a batch has a position of its own, which sets it apart from the batch's others.
        context = replace(self._context, position=self._context.position * limits.ENTRIES + entry.position)
        order = order_for(
            layout, values, seed, replace(context, warn=quiet) if offered.get("names") else context
        )
        if copies == 1:
            order = filling_a_page(layout, order, per_page)
        count = planned(layout, order)
        pages = bool(rules) + count * copies // (per_page or layout.sheet.settings.per_page)
        if personal:
            order = replace(order, count=count * (len(self._guests) + 1))
            if (order.count or 0) > limits.COUNT:
                raise InputError(
                    f"{order.count:,} sheets is over the limit of {limits.COUNT:,}. Lower count."
                )
            planned(layout, order)
        chapter = PlannedChapter(
            rules,
            layout.name,
            sheets=count,
            each=count if personal else 0,
            title=title or "",
            per_page=per_page or 0,
            copies=copies,
        )
        return Request(chapter, pages, layout, order, seed, context.position)

    def _fits(self, choice: Choice, request: Request) -> bool:
        """Whether a sample of its sheets does, with all that goes with them."""
        assert request.layout and request.order
        layout, sample = request.layout, sample_of(request.order, 1)
        run = SheetRun(layout, choice.card, deal(layout, sample, request.seed), self._setup, PageIndex())
        try:
            for view in (layout.sheet, *filter(run.sheets_in, layout.views)):
                lay_out(run, view)
        except InputError as error:
            if error.option != "paper":
                raise
            return False
        return True


def _groupings(guests: Sequence[str]) -> Iterator[list[Sequence[str] | None]]:
    """The guests shared evenly among more and more scoreboards; lastly, one scoreboard with no names."""
    total = len(guests)
    for boards in range(max(1, math.ceil(total / _MOST_COLUMNS)), min(total, _MOST_SCOREBOARDS) + 1):
        yield [guests[total * at // boards : total * (at + 1) // boards] for at in range(boards)]
    yield [None]
