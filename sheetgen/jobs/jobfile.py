"""Reads a job from a TOML job file, an order table or a built-in job."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from sheetgen.base import limits
from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError, WayOut, located
from sheetgen.base.messages import as_key, mention
from sheetgen.base.names import canonical, listed, quoted, some, suggestion
from sheetgen.jobs.command import Command
from sheetgen.jobs.commands.finding import COMPOSITES, find_command, sheet_name
from sheetgen.jobs.commands.title_sheet import TITLE_SHEET
from sheetgen.jobs.job import PDF_OPTIONS, Job, JobEntry, Mistake, beside
from sheetgen.layout.load import load_layout
from sheetgen.layout.rules.library import find_card
from sheetgen.readers.orders import read_orders, rows_named
from sheetgen.readers.orders.columns import LABEL, PRODUCTS, QUANTITY
from sheetgen.readers.toml import read_toml
from sheetgen.schema.formats import FORMAT, check_format
from sheetgen.schema.options import Option

_ALWAYS_USEFUL = ("layouts", "title", "seed", "paper", "theme", "copies", TITLE_SHEET)
_UNTICKED = ("no", "n", "none", "false", "0")
_IDENTITY = (Option("game", "text"), Option("cards", "list"), Option("pdf", "path"), Option("name", "text"))


def read_job(
    source: str | Path, catalogue: Catalogue, warn: Callable[[str], None], own_keys: Collection[str] = ()
) -> tuple[Job, list[Mistake]]:
    """Return the job and every mistake in its shape. An unidentified entry has no game, cards or pdf.

    A top-level key must suit some entry, be one of the caller's `own_keys`, or name a folder of `layouts`.
    """
    file = _find(source, catalogue)
    warn = cache(warn)  # what holds for many rows is said once
    mistakes: list[Mistake] = []
    is_table = file.suffix.lower() != ".toml"
    defaults = {} if is_table else _top_level(file, warn)
    if (layouts := defaults.pop("layouts", None)) and not catalogue.folder:
        with located(file, naming=as_key):
            catalogue = Catalogue(_path(file.parent, Option("layouts", "path"), layouts))
    command_of = cache(partial(_command, catalogue))
    about_of = cache(lambda game: load_layout(catalogue, game).about)
    items = _rows(file, catalogue, warn, mistakes) if is_table else _tables(file, defaults.pop("sheets", []))
    if len(items) > limits.ENTRIES:
        raise InputError(f"{file} has more than the limit of {limits.ENTRIES:,} entries. Split it.")
    entries, commands = [], []
    for position, (place, keys) in enumerate(items, 1):
        label = keys.pop(LABEL, "") if is_table else ""
        entry, complaints = _entry(position, place, keys, file.parent)
        command = command_of(entry.command) if entry.command else None
        if isinstance(command, InputError):
            entry, complaints = replace(entry, game=None, cards=None), [*complaints, command]
        elif command:
            entry = replace(entry, game=entry.game and command.name)
            commands.append(command)
        if is_table:
            if entry.game and entry.game not in (*COMPOSITES, TITLE_SHEET):
                about = about_of(entry.game)
                if about.caution and about.caution_unless not in (*keys, *canonical(keys["game"]).split("-")):
                    warn(f"{file}: {about.caution}")
            known = command if isinstance(command, Command) else None
            entry = _suited(replace(entry, label=label), known, warn, complaints)
        if entry.cards:
            entry = replace(entry, cards=list(_known_cards(entry.cards, catalogue, complaints)))
        entries.append(entry)
        mistakes += map(entry.mistake, complaints)
    useful = [*own_keys, *_ALWAYS_USEFUL, *(option.name for each in commands for option in each.options)]
    if any(entry.pdf for entry in entries):
        useful.append("laminate")
    claimed = frozenset(option.name for each in commands for option in each.options if not option.added)
    job = Job(file.stem, file.parent, defaults, entries, catalogue, file, claimed)
    return job, [*mistakes, *map(job.mistake, _unused(job, useful))]


def _known_cards(names: Sequence[str], catalogue: Catalogue, complaints: list[InputError]) -> Iterator[str]:
    for name in names:
        try:
            find_card(catalogue, name, "cards")
            yield name
        except InputError as error:
            complaints.append(error)


def _find(source: str | Path, catalogue: Catalogue) -> Path:
    text = os.path.expanduser(source)
    if os.path.isfile(text) or re.search(r"[./\\]", text):
        return Path(text)
    with located(ways_out=[WayOut("or name a job file (.toml) or an order table (.csv, .xlsx)")]):
        return catalogue.find("jobs", text)


def _top_level(file: Path, warn: Callable[[str], None]) -> dict[str, Any]:
    keys = read_toml(file, warn)
    check_format(keys.pop("format", FORMAT), file)
    return keys


def _tables(file: Path, sheets: Any) -> list[tuple[str, dict[str, Any]]]:
    """Return each entry's place and keys. A bare name stands for an entry with only a game."""
    return [
        (f"{file}, entry {number}", item if isinstance(item, dict) else {"game": item})
        for number, item in enumerate(sheets if isinstance(sheets, list) else [sheets], 1)
    ]


def _rows(
    file: Path, catalogue: Catalogue, warn: Callable[[str], None], mistakes: list[Mistake]
) -> list[tuple[str, dict[str, Any]]]:
    # An older table may have a column of its own with an added option's name, so only the flag reaches one.
    keys = sorted({mention(it.name) if it.added else it.name for it in _all_options(catalogue)})
    rows = read_orders(file, keys, warn, lambda problem: mistakes.append(Mistake(0, InputError(problem))))
    advice = "stands under no heading. Add one, and put quotation marks round a cell that holds commas."
    mistakes += [
        Mistake(position, InputError(f"{some(row.stray, 1)} {advice}", place=f"{file}, row {row.number}"))
        for position, row in enumerate(rows, 1)
        if row.stray
    ]
    if blank := [row.number for row in rows if row.lacks_quantity and not _is_counted_in_copies(row.values)]:
        warn(
            f"{file}, {rows_named(blank)}: no quantity is given, so the game's usual number is printed, "
            "which is 1 for most. Fill it in, or delete the row to print none."
        )
    return [(f"{file}, row {row.number}", dict(row.values)) for row in rows]


def _is_counted_in_copies(values: Mapping[str, str]) -> bool:
    """Return whether the row gives copies of something other than a sheet, which needs no more."""
    return "copies" in values and canonical(values.get("game", "")) in ("", *COMPOSITES)


def _all_options(catalogue: Catalogue) -> list[Option]:
    options: list[Option] = []
    for name in (*catalogue.names("sheets"), *COMPOSITES):
        with suppress(InputError):  # A broken layout is reported by the entry that asks for it.
            options += find_command(catalogue, name).options
    return options


def _command(catalogue: Catalogue, name: str) -> Command | InputError:
    """Return the command, or the reason why there is none."""
    if catalogue.versions("rules", name) and not catalogue.versions("sheets", name):
        try:
            name = sheet_name(catalogue, name)
        except InputError:
            return InputError(
                f'{name} has a rules card and no sheet. Name it under "cards" in place of "game".'
            )
    try:
        return find_command(catalogue, name)
    except InputError as error:
        return error


def _path(folder: Path, option: Option, value: Any) -> Path:
    return Path(beside(folder, option, option.parse(value)))


def _entry(
    position: int, place: str, keys: Mapping[str, Any], folder: Path
) -> tuple[JobEntry, list[InputError]]:
    values, complaints = dict(keys), []
    found: dict[str, Any] = {}
    for option in _IDENTITY:
        if option.name in values:
            value = values.pop(option.name)
            try:
                found[option.name] = (
                    _path(folder, option, value) if option.kind == "path" else option.parse(value)
                )
            except InputError as error:
                complaints.append(error)
    if (
        wanted := re.fullmatch(r"(.+?)-rules(-cards?)?", canonical(found.get("game", "")))
    ) and "cards" not in found:
        found["game"], found["cards"] = "rules", [wanted[1]]
    if found.get("cards") and canonical(found.get("game", "")) in ("rules", "cards", "rules-cards"):
        del found["game"]
    products = [key for key in PRODUCTS if found.get(key)]
    if len(products) > 1:
        complaints.append(
            InputError(f"it has {listed(products, 'and')}, and an entry takes only one. Split it.")
        )
    elif not products and not complaints:
        complaints.append(InputError('it does not say what to print. Give it a "game", "cards" or a "pdf".'))
    kept = {key: found[key] for key in products if len(products) == 1}
    return JobEntry(position, place, name=found.get("name"), values=values, **kept), complaints


def _suited(
    entry: JobEntry, command: Command | None, warn: Callable[[str], None], complaints: list[InputError]
) -> JobEntry:
    """Suit a table's row to its game. A "no" under an option that the game lacks asks for nothing."""
    taken = [option.name for option in (command.options if command else PDF_OPTIONS)]
    values = {
        key: cell
        for key, cell in entry.values.items()
        if key in taken or cell.casefold() not in _UNTICKED or key in (QUANTITY, "count", "copies")
    }
    if "date" not in taken and values.pop("date", None):
        warn('The column "date" is printed only on a booklet, and is ignored for other rows.')
    is_sheet = entry.game is not None and entry.game not in COMPOSITES
    meant = "count" if is_sheet and "count" not in values else "copies"
    if QUANTITY in values and meant not in values:
        values[meant] = values.pop(QUANTITY)
    elif QUANTITY in values and QUANTITY not in taken:
        what = (
            "a row with a count" if is_sheet else f"a {entry.game or ('PDF' if entry.pdf else 'rules card')}"
        )
        both = f"a quantity of {quoted(values.pop(QUANTITY))} and {quoted(values['copies'])} copies"
        if command or entry.pdf:
            way_out = 'Put the number that you want under "Copies", and leave its quantity empty.'
            complaints.append(InputError(f"it has {both}, but {what} takes only copies. {way_out}"))
    return replace(entry, values=values)


def _unused(job: Job, useful: Sequence[str]) -> Iterator[InputError]:
    """Yield an error for each top-level key that would do nothing."""
    unused = [key for key in job.defaults if key not in useful]
    real = [option.name for option in _all_options(job.catalogue)] if unused else []
    for key in unused:
        if key in (*PRODUCTS, "name"):
            yield InputError(f"{quoted(key)} belongs to an entry. Put it below a [[sheets]] line.")
        elif key not in real:
            near = suggestion(key, dict.fromkeys(["sheets", *useful]))
            yield InputError(f"there is no key {quoted(key)}. {near}".strip())
        elif all(entry.command or entry.pdf for entry in job.entries):  # Else a misspelt entry may want it.
            yield InputError(f"no entry takes {quoted(key)}. Remove it.")
