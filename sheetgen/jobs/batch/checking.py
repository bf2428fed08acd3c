"""Finds every mistake in a job before anything is made."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from sheetgen.base import limits
from sheetgen.base.errors import InputError
from sheetgen.base.names import quoted, suggestion
from sheetgen.base.workers import Workers
from sheetgen.generators.base import PuzzlePool
from sheetgen.jobs import settings
from sheetgen.jobs.batch.fingerprint import Fingerprints
from sheetgen.jobs.batch.tasks import EntryOutline, EntryTask, booklet_job, rehearse
from sheetgen.jobs.command import Command
from sheetgen.jobs.commands.finding import find_command
from sheetgen.jobs.job import PDF_OPTIONS, Job, JobEntry, Mistake, given_for, overdrawn, refuse
from sheetgen.layout.rules.library import find_card
from sheetgen.schema.options import Option

_COMMON = (settings.COUNT, settings.COPIES, settings.PER_PAGE, settings.LARGE_PRINT, settings.LAMINATE)
_SET_UP = ("paper", "theme", "font", "logo")
_FIT = ("paper", "per-page")
_RETRIED = 100  # sheets: once an entry is known not to fit, its pages need not be counted
_SIZING = ("paper", "size", "landscape")


def check(
    job: Job,
    mistakes: Sequence[Mistake],
    typed: Collection[str],
    known: Mapping[str, EntryOutline],
    workers: Workers,
) -> list[tuple[EntryTask, EntryOutline]]:
    """Each entry's task and outline, or one error that lists these `mistakes` and all others.

    `typed` are the defaults that came from the command line. An entry whose fingerprint is
    `known` has been made before, so it is not rehearsed.
    """
    found = list(mistakes)
    command_of = cache(partial(find_command, job.catalogue))
    fingerprints = Fingerprints(job.catalogue)
    tasks, trials = [], []

    def complain(entry: JobEntry, error: InputError, of_value: bool = True) -> None:
        inherited = of_value and error.option in job.defaults and error.option not in entry.values
        if inherited and error.option in typed:
            found.append(Mistake(0, str(error)))
        else:
            place = f"{job.file}, top level" if inherited else entry.place
            found.append(Mistake(0 if inherited else entry.position, f"{place}: {as_keys(str(error))}"))

    for entry in job.entries:
        command = command_of(entry.command) if entry.command else None
        task, refused = _task(job, entry, command, partial(complain, entry))
        if command or entry.pdf:
            tasks.append(task := replace(task, fingerprint=fingerprints.of(task)))
            if refused or task.fingerprint not in known:
                trials.append((task, refused))
    refuse_too_many(job, found, sum(map(_sheets_asked, tasks)), "sheets")
    outlines, drawn = dict(known), Counter[PuzzlePool]()
    for (task, _), (outline, errors) in zip(trials, workers.map(_trial, trials), strict=True):
        outlines[task.fingerprint] = outline
        for message, option in errors:
            complain(task.entry, InputError(message, option), of_value=False)
        drawn.update(dict(outline.drawn))
        if any(drawn[stock] > stock.most for stock, _ in outline.drawn):
            break  # past a limit, the rest is not worth the wait
    tried = [task for task in tasks if task.fingerprint in outlines]
    found += overdrawn((task.entry, *draw) for task in tried for draw in outlines[task.fingerprint].drawn)
    refuse(job, found)
    return [(task, outlines[task.fingerprint]) for task in tasks]


def as_keys(message: str) -> str:
    """A job has `per-page` where the command line has `--per-page`."""
    return re.sub(r'("[^"]*")|(?<![\w-])--(?=[a-z])', lambda found: found[1] or "", message)


def _task(
    job: Job, entry: JobEntry, command: Command | None, complain: Callable[[InputError], None]
) -> tuple[EntryTask, list[str]]:
    """The task with only the values that are sound, and the keys of the others."""
    if command:
        options, given = command.options, given_for(job, entry, command)
    elif entry.pdf:
        # Whether the user's own pages are two-sided is for their entry alone to say.
        inherited = {key: job.defaults[key] for key in ("copies", "laminate") if key in job.defaults}
        options, given = PDF_OPTIONS, inherited | entry.values
    else:
        options = (*_COMMON, settings.PAPER, settings.THEME)
        given = {option.name: entry.values[option.name] for option in options if option.name in entry.values}
    declared = {option.name: option for option in options}
    repeated = not command or "copies" not in declared
    if repeated:
        declared["copies"] = settings.COPIES
        given.setdefault("copies", job.defaults.get("copies"))
    sound: dict[str, Any] = {}
    for key, value in given.items():
        try:
            sound[key] = _sound(job, command, declared, key, value)
        except InputError as error:
            complain(InputError(str(error), key))
    refused = [key for key in given if key not in sound]
    copies = sound.pop("copies", 1) if repeated else 1
    if entry.cards and "games" in sound:
        sound["games"] = [name for name in sound["games"] if _is_card(job, name, complain)]
    task = EntryTask(entry, sound, job.catalogue, copies)
    if (
        "seed" not in entry.values
        and (own := booklet_job(task))
        and (seed := str(own.defaults.get("seed", "")).strip())
    ):
        task = replace(task, given=sound | {"seed": seed})
    return task, refused


def _is_card(job: Job, name: str, complain: Callable[[InputError], None]) -> bool:
    try:
        find_card(job.catalogue, name, "cards")
    except InputError as error:
        complain(error)
        return False
    return True


def _sound(job: Job, command: Command | None, declared: Mapping[str, Option], key: str, value: Any) -> Any:
    """The value, parsed unless it is a file's path."""
    if key not in declared:
        owner = command.name if command else "a pdf entry"
        raise InputError(f"{owner} has no option {quoted(key)}. {suggestion(key, declared) or 'Remove it.'}")
    parsed = declared[key].parse(value)
    if key in _SET_UP:
        settings.setup_for({key: parsed}, job.catalogue)
    return value if declared[key].kind in ("path", "puzzles") else parsed


def _sheets_asked(task: EntryTask) -> int:
    return int((task.given.get("count") or 1) * (task.given.get("copies") or task.copies))


def refuse_too_many(job: Job, mistakes: Sequence[Mistake], number: int, noun: str) -> None:
    if number > limits.BATCH:
        message = f"{job.file} asks for {number:,} {noun}, over the limit of {limits.BATCH:,}. Split it."
        refuse(job, [*mistakes, Mistake(0, message)])


def _trial(trial: tuple[EntryTask, Sequence[str]]) -> tuple[EntryOutline, list[tuple[str, str | None]]]:
    """Rehearses again without each value that is refused, since one mistake may hide the next."""
    task, refused = trial[0], list(trial[1])
    errors: list[tuple[str, str | None]] = []
    while True:
        try:
            return rehearse(task), errors
        except InputError as error:
            if not _follows_from(error, refused):
                errors.append((str(error), error.option))
            if error.option not in task.given:
                return EntryOutline([]), errors
            refused.append(error.option)
            if error.option in _FIT and (task.given.get("count") or 0) > _RETRIED:
                task = replace(task, given=task.given | {"count": _RETRIED})
            task = replace(
                task, given={key: value for key, value in task.given.items() if key not in refused}
            )


def _follows_from(error: InputError, refused: Collection[str]) -> bool:
    """Whether leaving out a refused value may itself have caused the error."""
    if error.option in _FIT and any(key in refused for key in _SIZING):
        return True
    return error.option in refused or ("font" in refused and "--font" in str(error))
