"""From a job and the booklet's options to its record. Everything is checked before anything is generated."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sheetgen import generators
from sheetgen.base import limits
from sheetgen.base.errors import InputError, located
from sheetgen.base.names import listed, quoted
from sheetgen.base.sheet import Sheet
from sheetgen.compose.run import PageIndex, SheetRun
from sheetgen.compose.setup import PageSetup
from sheetgen.compose.volume.booklet import least_back_matter, refuse_overlong
from sheetgen.compose.volume.estimate import MOST_HINT_PAGES
from sheetgen.jobs import settings
from sheetgen.jobs.command import Context
from sheetgen.jobs.commands.booklet.choosing import choose_games
from sheetgen.jobs.commands.booklet.options import DEFAULT_JOB, OWN, SETTINGS, page_setup
from sheetgen.jobs.commands.booklet.plan import BookletPlan, PlannedChapter
from sheetgen.jobs.commands.booklet.requests import Planner, Request
from sheetgen.jobs.job import Job, beside
from sheetgen.jobs.jobfile import read_job
from sheetgen.jobs.record import Record
from sheetgen.jobs.sheets import deal, settle_seed, typical_sheets
from sheetgen.readers.words import read_words

_OPTIONS = {option.name: option for option in (*OWN, *SETTINGS) if option.name != "job"}
_UNBOUND = ("laminate", "landscape", "rules")
_COVERS_AND_CONTENTS = 3  # pages
_MOST_ESTIMATED = 6  # entries, since each estimate takes a moment


def generate(given: Mapping[str, Any], context: Context) -> Record:
    job = read_job(given["job"] or DEFAULT_JOB, context.catalogue, context.warn, _OPTIONS)
    context = replace(context, catalogue=job.catalogue)
    values = _with_defaults(given, job)
    chosen = settings.settled(values, SETTINGS)
    _, setup = page_setup(chosen, context.catalogue)
    seed, guests = settle_seed(values["seed"]), _guests(values["guests"], setup, context)
    choices = choose_games(job, values, not given["job"], context.warn)
    if unused := [quoted(key) for key in _UNBOUND if job.defaults.get(key)]:
        context.warn(f"{job.file}: a booklet ignores {listed(unused, 'and')}.")
    # What the booklet itself takes from the top level is not also meant for every entry.
    job = replace(job, defaults={key: value for key, value in job.defaults.items() if key not in _OPTIONS})
    planner = Planner(job, guests, seed, setup, context)
    if not given["job"] and not values["games"]:
        choices = planner.those_that_fit(choices)
    requests = planner.requests(choices)
    _refuse_overlong(requests, replace(setup, logo=None), chosen["answers"] or "end")
    chapters, sheets = _dealt(requests)
    layouts = str(job.catalogue.folder.absolute()) if job.catalogue.folder else None
    return Record("booklet", seed, chosen, sheets, BookletPlan(chapters, guests).as_content(), layouts)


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


def _guests(source: Any, setup: PageSetup, context: Context) -> list[str]:
    with located("--guests", "guests"):
        guests = [] if source is None else read_words(source, context.warn, names=True)
        if len(guests) > limits.GUESTS:
            raise InputError(f"{len(guests):,} names is over the limit of {limits.GUESTS}. Split the list.")
        for name in guests:
            setup.look.fonts.heading.set(name)
    return guests


def _refuse_overlong(requests: Sequence[Request], setup: PageSetup, answers: str) -> None:
    """Counts in the hints and answers of slow puzzles, before the time is spent on making them."""
    pages = _COVERS_AND_CONTENTS + sum(request.pages for request in requests)
    slow = [
        (chapter.sheets, layout, order)
        for chapter, _, layout, order, _, _ in requests
        if layout and order and generators.traits(layout.about.generator).slow
    ]
    if pages + MOST_HINT_PAGES * sum(count for count, _, _ in slow) <= limits.BOOKLET_PAGES:
        return
    for count, layout, order in sorted(slow, key=lambda it: -it[0])[:_MOST_ESTIMATED]:
        sample = SheetRun(layout, None, typical_sheets(layout, order), setup, PageIndex(), answers)
        pages += least_back_matter(sample, count)
        refuse_overlong(pages)


def _dealt(requests: Sequence[Request]) -> tuple[list[PlannedChapter], list[Sheet]]:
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
