"""Finds a printing command by name, and runs it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError, located
from sheetgen.base.names import canonical, choose
from sheetgen.jobs.command import Command, Context
from sheetgen.jobs.commands.sheet import sheet_command
from sheetgen.jobs.printout import Printout
from sheetgen.jobs.record import read_record
from sheetgen.jobs.settings import overridden, settled
from sheetgen.layout.load import load_layout
from sheetgen.readers.text import source_name
from sheetgen.schema.options import parse_options

COMPOSITES = ("rules", "booklet", "book")
"""The commands that are not one layout's. Each is the `COMMAND` of the module of that name."""


def sheet_name(catalogue: Catalogue, name: str, also: tuple[str, ...] = ()) -> str:
    """The layout that goes by that name, alias or printed title. An error may suggest one of `also`."""
    if catalogue.versions("sheets", name):
        return canonical(name)
    known = {other: other for other in (*catalogue.names("sheets"), *also)}
    for sheet in catalogue.names("sheets"):
        # A user's broken layout is reported when it is asked for, not when another is.
        try:
            about = load_layout(catalogue, sheet).about
        except InputError:
            continue
        known = dict.fromkeys(map(canonical, (*about.also, about.title)), sheet) | known
    for spelling in _spellings(name):
        if spelling in known:
            return known[spelling]
    try:
        return known[choose(name, known, "sheet or command" if also else "sheet", "game")]
    except InputError as error:
        if catalogue.versions("rules", name):
            raise InputError(
                f"{name} has a rules card and no sheet. Try: sheetgen rules {name}", "game"
            ) from None
        raise InputError(f"{error} `sheetgen list` shows them all.", "game") from None


def _spellings(name: str) -> list[str]:
    """As an order might put it: `Dots & Boxes`, `Scrabble score sheet`, `90-ball bingo tickets`."""
    plain = canonical(name.replace("&", " and "))
    return [plain, re.sub(r"-(sheets?|cards?|tickets?|puzzles?|pads?)$", "", plain)]


def find_command(catalogue: Catalogue, name: str) -> Command:
    if canonical(name) in COMPOSITES:
        command: Command = import_module(f"sheetgen.jobs.commands.{canonical(name)}").COMMAND
        return command
    return sheet_command(load_layout(catalogue, sheet_name(catalogue, name)))


def run_command(command: Command, given: Mapping[str, Any], context: Context) -> Printout:
    """`given` holds options by long name, in any spelling; the rest take their defaults."""
    notes: list[str] = []

    def warn(message: str) -> None:
        notes.append(message)
        context.warn(message)

    values = parse_options(command.options, given, command.name)
    record = command.generate(values, replace(context, warn=warn))
    if folder := context.catalogue.folder:
        record = replace(record, layouts=str(folder.absolute()))
    elif record.layouts:  # its job file names them
        context = replace(context, catalogue=Catalogue(record.layouts))
    return Printout(command, record, context, notes)


def reprint_record(source: str | Path, given: Mapping[str, Any], context: Context) -> Printout:
    """A stored record, with the settings in `given` changed."""
    record, name = read_record(source), source_name(source)
    if record.layouts and not context.catalogue.folder:
        if Path(record.layouts).is_dir():
            context = replace(context, catalogue=Catalogue(record.layouts))
        else:
            context.warn(
                f"{name} used the layouts in {record.layouts}, which is gone. Name it with --layouts."
            )
    with located(name):
        command = find_command(context.catalogue, record.command)
        stored = parse_options(command.settings, record.settings, command.name)
    changed = {canonical(key): value for key, value in given.items() if value is not None}
    chosen = settled(
        parse_options(command.settings, overridden(stored, changed), f"A reprint of {command.name}"),
        command.settings,
    )
    return Printout(command, replace(record, settings=chosen), context, source=name)
