"""Things to draw, for cutting out as cards."""

from sheetgen.base import limits
from sheetgen.base.errors import InputError, advice, trying
from sheetgen.base.messages import Message
from sheetgen.base.names import counted
from sheetgen.generators.base import GeneratedSheet, GeneratorInput
from sheetgen.generators.entries import entries_of


def plan(order: GeneratorInput) -> int:
    _wanted(order)
    return order.count or 1


def generate(order: GeneratorInput) -> list[GeneratedSheet]:
    """Sheets with no data, then one of role `prompts` with `data.prompts`, if any are wanted."""
    deals = [GeneratedSheet({}) for _ in range(plan(order))]
    if wanted := _wanted(order):
        entries = entries_of(order)
        if order.options["own-words"] and wanted < len(entries):
            note = "The cards use {used:,} of your {total:,} entries. Leave out {--prompts} to use them all."
            order.warn(Message(note, used=wanted, total=len(entries)))
        deals.append(
            GeneratedSheet({"prompts": order.random("prompts").sample(entries, wanted)}, role="prompts")
        )
    return deals


def _wanted(order: GeneratorInput) -> int:
    wanted = order.number("prompts", 0, limits.ENTRIES) if order.options["prompts"] else 0
    if not wanted:
        return len(entries_of(order)) if order.options["own-words"] else 0
    if wanted > (have := len(entries_of(order))):
        raise InputError(
            f"{wanted:,} prompts need {wanted:,} different entries, and the list has "
            f"{counted(have, 'entry', 'entries')}.",
            "prompts",
            ways_out=[advice("use a longer list"), trying("prompts", have)],
        )
    return wanted
