"""Gives each person the puzzles that the Level and Size columns of their table ask for."""

from collections.abc import Callable, Sequence
from typing import Any

from sheetgen.base.errors import InputError
from sheetgen.base.messages import Message
from sheetgen.jobs.people import Ability
from sheetgen.jobs.sheets import PlannedSheets


def usable_columns(planned: PlannedSheets, abilities: Sequence[Ability]) -> list[str]:
    """Return the options that somebody's row sets, and that make a difference to these sheets."""
    options = planned.inputs.options
    if not planned.is_slow or options.get("from") or options.get("blank"):
        return []
    declared = {option.name for option in planned.layout.options}
    return [name for name in _columns(abilities) if name in declared]


def note_unused_columns(
    plans: Sequence[PlannedSheets], abilities: Sequence[Ability], warn: Callable[[str], None]
) -> None:
    used = {name for planned in plans for name in usable_columns(planned, abilities)}
    for name in _columns(abilities):
        if name not in used:
            note = "The {name} column of {--for} has no effect, since no puzzle here has a {name} to choose."
            warn(Message(note, name=name))


def suited(planned: PlannedSheets, owners: Sequence[Ability]) -> PlannedSheets:
    """Return the plan with each sheet made as its owner's row says. Any further sheets stay as planned."""
    columns, options = usable_columns(planned, owners), {it.name: it for it in planned.layout.options}
    if not columns:
        return planned
    checked: dict[tuple[tuple[str, str], ...], dict[str, Any]] = {}
    changes = []
    for owner in owners:
        cells = tuple((name, owner.cells[name]) for name in columns if name in owner.cells)
        if cells not in checked:
            try:
                checked[cells] = {name: options[name].parse(cell.casefold()) for name, cell in cells}
                planned.changed(checked[cells], 1)
            except InputError as error:
                # The row outranks the options, so a way out that changes one of them would not work.
                ways = [way for way in error.ways_out if not way.changes]
                raise error.offering(ways).at(f"{owner.place}, {planned.layout.about.title}", "for") from None
        changes.append(checked[cells])
    return planned.with_changes(changes)


def _columns(abilities: Sequence[Ability]) -> list[str]:
    return sorted({name for ability in abilities for name in ability.cells})
