"""The command that each layout becomes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from sheetgen import generators
from sheetgen.base import limits
from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError, located
from sheetgen.base.sheet import Sheet
from sheetgen.generators.base import TextGenerator
from sheetgen.jobs import settings
from sheetgen.jobs.command import Command, Context
from sheetgen.jobs.record import Record
from sheetgen.jobs.sheets import deal, filling_a_page, order_for, planned, sample_of, settle_seed
from sheetgen.layout.load import Layout
from sheetgen.render.document import Document
from sheetgen.schema.options import Option

if TYPE_CHECKING:
    from sheetgen.layout.rules.card import Card

_COMMAND_LINE_ONLY = ("output", "format", "jobs", "layouts", "record", "help", "game", "answers")
_REHEARSED_FROM = 50  # sheets: fewer are made so soon that a trial would save nothing


def sheet_command(layout: Layout) -> Command:
    printing = _settings_of(layout)
    common = (settings.COUNT, settings.SEED)
    taken = {*_COMMAND_LINE_ONLY, *(option.name for option in common + printing)}
    if clash := next((option.name for option in layout.options if option.name in taken), None):
        raise InputError(
            f"every sheet has --{clash} already. Choose another name.",
            place=f"{layout.path}, [options.{clash}]",
        )
    return Command(
        name=layout.name,
        summary=layout.about.summary or layout.about.title,
        own_options=(*layout.options, *common),
        settings=printing,
        generate=partial(_generate, layout),
        compose=partial(_compose, layout),
        text=partial(_as_text, layout) if generators.traits(layout.about.generator).writes_text else None,
        examples=layout.about.examples,
    )


def card_of(layout: Layout, catalogue: Catalogue) -> "Card | None":
    """The card that the layout names, else the one that shares its name or an ancestor's."""
    from sheetgen.layout.rules.card_file import load_card

    if layout.about.rules:
        with located(f"{layout.path}, key rules"):
            path = catalogue.find("rules", layout.about.rules)
        return load_card(path)
    paths = [path for name in (layout.name, *layout.ancestors) for path in catalogue.versions("rules", name)]
    return load_card(paths[0]) if paths else None


def _settings_of(layout: Layout) -> tuple[Option, ...]:
    answers = settings.ANSWERS._replace(choices=(*settings.ANSWERS.choices, *layout.about.answers))
    has_answers = any(view.settings.section == "answers" for view in layout.views)
    return (
        *([answers] if has_answers else []),
        *(settings.PAPER, settings.LANDSCAPE, settings.PER_PAGE, settings.COPIES),
        *(*settings.LOOK, settings.LAMINATE, settings.RULES, settings.FLIP),
    )


def _generate(layout: Layout, values: Mapping[str, Any], context: Context) -> Record:
    chosen = settings.settled(values, _settings_of(layout))
    settings.setup_for(chosen, context.catalogue)
    seed = settle_seed(values["seed"])
    order = order_for(layout, values, seed, context)
    if chosen["copies"] == 1:
        order = filling_a_page(layout, order, chosen["per-page"])
    count = planned(layout, order)
    _check(chosen, count)
    if context.rehearse and count >= _REHEARSED_FROM:
        sample = Record(layout.name, seed, {**chosen, "copies": 1}, deal(layout, sample_of(order), seed))
        context.rehearse(_compose(layout, sample, context.catalogue))
    return Record(layout.name, seed, chosen, deal(layout, order, seed, context.position))


def _check(chosen: Mapping[str, Any], count: int) -> None:
    if chosen["rules"] == "back" and chosen.get("answers") == "back":
        raise InputError("The rules and the answers cannot both go on the back. Try --answers end.", "rules")
    if count * chosen["copies"] > limits.COUNT:
        message = (
            f"{count * chosen['copies']:,} sheets is over the limit of {limits.COUNT:,}. Print them in parts."
        )
        raise InputError(message, "copies")


def _compose(layout: Layout, record: Record, catalogue: Catalogue) -> list[Document]:
    from sheetgen.compose.loose import compose_loose
    from sheetgen.compose.run import PageIndex, SheetRun

    chosen = record.settings
    _check(chosen, sum(sheet.role == "sheet" for sheet in record.sheets))
    _refuse_mixed(layout, record.sheets)
    setup = settings.setup_for(chosen, catalogue)
    run = SheetRun(
        layout, card_of(layout, catalogue), record.sheets, setup, PageIndex(), chosen.get("answers", "none")
    )
    # Pages are numbered only where one refers to another, and a laminated sheet outlives the rest of its job.
    answered = run.answers in ("end", "separate") and any(
        view.settings.role == "sheet" for view in run.views("answers")
    )
    if (answered or run.views("hints")) and not setup.look.laminate:
        run = replace(run, setup=replace(setup, folios=True))
    return compose_loose(run, chosen["per-page"], chosen["copies"], chosen["flip"], chosen["rules"] == "back")


def _refuse_mixed(layout: Layout, sheets: Sequence[Sheet]) -> None:
    if other := next((sheet for sheet in sheets if sheet.game != layout.name), None):
        raise InputError(
            f'The record is of {layout.name}, but sheet "{other.id}" is {other.game}. Split it in two.'
        )
    if not any(sheet.role == "sheet" for sheet in sheets):
        raise InputError("The record has no sheets to print.")


def _as_text(layout: Layout, record: Record, catalogue: Catalogue) -> str:
    generator = cast(TextGenerator, generators.load(layout.about.generator))
    return "".join(f"{generator.as_text(sheet.data)}\n" for sheet in record.sheets)
