"""Picks things to draw, for cutting out as cards."""

from sheetgen.base import limits
from sheetgen.base.errors import InputError, advice, trying
from sheetgen.base.messages import Message
from sheetgen.base.names import counted
from sheetgen.generators.base import GeneratedSheet, GeneratorInput
from sheetgen.generators.sharing import least_used

WORDS_AT = "data", "prompts"  # A sheet keeps its words there, for a later job to avoid.


def plan(inputs: GeneratorInput) -> int:
    _wanted(inputs)
    return inputs.count or 1


def generate(inputs: GeneratorInput) -> list[GeneratedSheet]:
    """Return sheets with no data, then one of role `prompts` with `data.prompts`, if any are wanted."""
    sheets = [GeneratedSheet({}) for _ in range(plan(inputs))]
    if wanted := _wanted(inputs):
        entries = inputs.words()
        if inputs.options["own-words"] and wanted < len(entries):
            note = "The cards use {used:,} of your {total:,} entries. Leave out {--prompts} to use them all."
            inputs.warn(Message(note, used=wanted, total=len(entries)))
        prompts = least_used(entries, wanted, inputs.random("prompts"), inputs.avoided.uses)
        sheets.append(GeneratedSheet({"prompts": prompts}, role="prompts"))
    return sheets


def _wanted(inputs: GeneratorInput) -> int:
    wanted = inputs.number("prompts", 0, limits.ENTRIES) if inputs.options["prompts"] else 0
    if not wanted:
        return len(inputs.words()) if inputs.options["own-words"] else 0
    if wanted > (have := len(inputs.words())):
        has = counted(have, "entry", "entries")
        problem = f"{wanted:,} prompts need {wanted:,} different entries, and the list has {has}."
        raise InputError(problem, "prompts", ways_out=[advice("use a longer list"), trying("prompts", have)])
    return wanted
