"""From a job and the booklet's options to its record. Everything is checked before anything is generated."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen import limits
from sheetgen.compose.booklet import refuse_overlong
from sheetgen.compose.insets import scales
from sheetgen.compose.setup import Setup
from sheetgen.errors import InputError
from sheetgen.generators.order import Order
from sheetgen.jobs import settings
from sheetgen.jobs.booklet.choosing import Choice, choose_games
from sheetgen.jobs.booklet.options import DEFAULT_JOB, OWN, SETTINGS, page_setup
from sheetgen.jobs.booklet.plan import Plan, PlannedChapter
from sheetgen.jobs.command import Context
from sheetgen.jobs.dealing import deal, filling_a_page, order_for, planned, settle_seed
from sheetgen.jobs.jobfile import Job, Mistake, beside, given_for, read_job, refuse
from sheetgen.jobs.record import Record
from sheetgen.jobs.sheets import sheet_command
from sheetgen.layout.load import Layout
from sheetgen.names import listed, quoted
from sheetgen.options import parse_options
from sheetgen.readers.words import read_words
from sheetgen.render.borrowed import borrow_pages
from sheetgen.sheet import Sheet

_OPTIONS = {option.name: option for option in (*OWN, *SETTINGS) if option.name != "job"}
_PERSONAL = ("fleet", "dice-bingo", "bingo-75", "bingo-90", "word-bingo")
"""The generators that deal each guest a sheet of their own."""
_OF_A_CHAPTER = (settings.TITLE, settings.PER_PAGE, settings.COPIES._replace(range=(1, limits.BOOKLET_PAGES)))
_UNBOUND = ("laminate", "landscape", "rules")
_SMALLEST_UNREMARKED = 0.7  # the scale of an A4 page on half of A4


class _Request(NamedTuple):
    """A chapter that has been checked. `pages` is the fewest that it can take."""

    chapter: PlannedChapter
    pages: int
    layout: Layout | None = None
    order: Order | None = None
    seed: str = ""
    position: int = 0


def generate(given: Mapping[str, Any], context: Context) -> Record:
    job = read_job(given["job"] or DEFAULT_JOB, context.catalogue, context.warn, _OPTIONS)
    values = _with_defaults(given, job)
    chosen = settings.settled(values, SETTINGS)
    _, setup = page_setup(chosen, context.catalogue)
    seed, guests = settle_seed(values["seed"]), _guests(values["guests"], setup, context)
    choices = choose_games(job, values, not given["job"], context.warn)
    if unused := [quoted(key) for key in _UNBOUND if job.defaults.get(key)]:
        context.warn(f"{job.file}: a booklet ignores {listed(unused, 'and')}.")
    # What the booklet itself takes from the top level is not also meant for every entry.
    job = replace(job, defaults={key: value for key, value in job.defaults.items() if key not in _OPTIONS})
    planner = _Planner(job, choices, guests, seed, setup, context)
    requests, mistakes = [], []
    for choice in choices:
        try:
            requests.append(planner.request(choice))
        except InputError as error:
            mistakes.append(
                Mistake(choice.entry.position, f"{choice.entry.place}: {str(error).removeprefix('--')}")
            )
        refuse_overlong(sum(request.pages for request in requests))
    refuse(job, mistakes)
    chapters, sheets = _dealt(requests)
    return Record("booklet", seed, chosen, sheets, Plan(chapters, guests).as_content())


def _with_defaults(given: Mapping[str, Any], job: Job) -> dict[str, Any]:
    """What the command was not given comes from the top level of the job."""
    values = dict(given)
    for name, option in _OPTIONS.items():
        if values[name] is None and name in job.defaults:
            try:
                values[name] = option.parse(beside(job.folder, option, job.defaults[name]))
            except InputError as error:
                raise InputError(f"{job.file}, top level: {str(error).removeprefix('--')}") from None
    return values


def _guests(source: Any, setup: Setup, context: Context) -> list[str]:
    try:
        guests = [] if source is None else read_words(source, context.warn, names=True)
        if len(guests) > limits.GUESTS:
            raise InputError(f"{len(guests):,} names is over the limit of {limits.GUESTS}. Split the list.")
        for name in guests:
            setup.look.fonts.heading.set(name)
    except InputError as error:
        raise InputError(f"--guests: {error}", "guests") from None
    return guests


class _Planner:
    def __init__(
        self,
        job: Job,
        choices: Sequence[Choice],
        guests: Sequence[str],
        seed: str,
        setup: Setup,
        context: Context,
    ) -> None:
        self._job, self._guests, self._seed, self._setup, self._context = job, guests, seed, setup, context
        self._games = list(
            dict.fromkeys(each.title for each in choices if each.title and not each.is_scoreboard)
        )
        self._explained: set[str] = set()

    def request(self, choice: Choice) -> _Request:
        entry, card = choice.entry, choice.card
        if entry.pdf:
            return self._own_pages(entry.pdf, entry.name, entry.values)
        # A game's rules are printed once. The scoreboard needs none.
        rules = card.key if card and not choice.is_scoreboard and card.key not in self._explained else ""
        self._explained.add(rules)
        if entry.cards and entry.values:
            self._ignoring(entry.place, list(entry.values))
        if choice.layout is None:
            return _Request(PlannedChapter(card.key if card else ""), 1)
        return self._sheets(choice, choice.layout, rules)

    def _own_pages(self, path: Path, name: str | None, given: Mapping[str, Any]) -> _Request:
        values = parse_options((_OF_A_CHAPTER[0], _OF_A_CHAPTER[2]), given, "a pdf entry")
        pages = borrow_pages(path)
        if (scale := min(scales(pages, self._setup))) < _SMALLEST_UNREMARKED:
            self._context.warn(
                f"{path} is shrunk to {scale:.0%} to fit. Check that its small print can be read."
            )
        stem = " ".join(path.stem.replace("_", " ").replace("-", " ").split())
        title = values["title"] or name or stem[:1].upper() + stem[1:]
        chapter = PlannedChapter(pdf=str(path.absolute()), title=title, copies=values["copies"])
        return _Request(chapter, len(pages) * values["copies"])

    def _sheets(self, choice: Choice, layout: Layout, rules: str) -> _Request:
        entry, command, guests = choice.entry, sheet_command(layout), self._guests
        given = {} if entry.cards else given_for(self._job, entry, command)
        personal = bool(guests) and layout.about.generator in _PERSONAL
        offered = {"placed": True} if personal else {}
        if choice.is_scoreboard:
            offered = {"names": guests or None, "games": self._games}
        declared = {option.name for option in layout.options}
        values = parse_options(
            command.options, {key: offered[key] for key in offered if key in declared} | given, layout.name
        )
        own = parse_options(_OF_A_CHAPTER, {option.name: values[option.name] for option in _OF_A_CHAPTER}, "")
        if not entry.cards:
            shared = [option.name for option in command.settings if option.name not in own]
            self._ignoring(entry.place, [key for key in entry.values if key in shared])
        seed = settle_seed(values["seed"] or self._seed)
        # A booklet inside a batch has a position of its own, which sets it apart from the batch's others.
        position = self._context.position * limits.ENTRIES + entry.position
        order = order_for(layout, values, seed, replace(self._context, position=position))
        order = filling_a_page(layout, order, own["per-page"]) if own["copies"] == 1 else order
        count = planned(layout, order)
        pages = bool(rules) + count * own["copies"] // (own["per-page"] or layout.sheet.settings.per_page)
        if personal:
            order = replace(order, count=count * (len(guests) + 1))
            if planned(layout, order) > limits.COUNT:
                raise InputError(
                    f"{order.count:,} sheets is over the limit of {limits.COUNT:,}. Lower count."
                )
        chapter = PlannedChapter(
            rules,
            layout.name,
            count,
            count * personal,
            "",
            own["title"] or "",
            own["per-page"] or 0,
            own["copies"],
        )
        return _Request(chapter, pages, layout, order, seed, position)

    def _ignoring(self, place: str, keys: Sequence[str]) -> None:
        if keys:
            self._context.warn(f"{place}: a booklet ignores {listed(map(quoted, keys), 'and')} on one entry.")


def _dealt(requests: Sequence[_Request]) -> tuple[list[PlannedChapter], list[Sheet]]:
    """A game's puzzles are numbered through the booklet, so that each answer names one of them."""
    chapters: list[PlannedChapter] = []
    sheets: list[Sheet] = []
    numbered: Counter[str] = Counter()
    for chapter, _, layout, order, seed, position in requests:
        dealt = deal(layout, order, seed, position) if layout and order else []
        chapters.append(replace(chapter, sheets=len(dealt)))
        sheets += [
            replace(sheet, number=sheet.number + numbered[sheet.game]) if sheet.answer else sheet
            for sheet in dealt
        ]
        numbered.update(sheet.game for sheet in dealt if sheet.answer)
    return chapters, sheets
