"""From a layout and its options to sheets of data."""

import random
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, cast

from sheetgen import generators
from sheetgen.base.errors import InputError, quiet
from sheetgen.base.sheet import Sheet
from sheetgen.generators.base import GeneratedSheet, GeneratorInput, PuzzlePool, SlowGenerator
from sheetgen.jobs.command import Context
from sheetgen.layout.load import Layout
from sheetgen.schema.options import SOURCE_KINDS, Option

_SEED_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that can be misread from paper
_SAMPLE = 2


class _GeneratorOptions(dict[str, Any]):
    """A user's layout may name a generator without declaring all that it reads."""

    def __init__(self, values: Mapping[str, Any], place: str) -> None:
        super().__init__(values)
        self._place = place

    def __missing__(self, name: str) -> Any:
        raise InputError(
            f'its generator needs the option "{name}". '
            f"Add [options.{name}], or extend a built-in layout that uses this generator.",
            place=self._place,
        )


def settle_seed(seed: str | None) -> str:
    """The user's seed, or a fresh one."""
    if seed and seed.strip():
        return seed.strip()
    letters = "".join(random.SystemRandom().choices(_SEED_LETTERS, k=8))
    return f"{letters[:4]}-{letters[4:]}"


def order_for(layout: Layout, values: Mapping[str, Any], seed: str, context: Context) -> GeneratorInput:
    """Reads the files that the options name. `values` has the layout's options, and perhaps `count`."""
    options = {option.name: _read(option, values[option.name], context) for option in layout.options}
    category = next((option.name for option in layout.options if option.kind == "category"), None)
    if "words" in options:
        options["own-words"] = options["words"] is not None
        if category and options[category] and not options["own-words"]:
            from sheetgen.readers.words import read_words

            path = context.catalogue.find("words", options[category], category)
            options["words"] = read_words(path, context.warn)
    # A restyled layout deals what its parent deals.
    game = [layout.name, *layout.ancestors][-1]
    stream = f"{seed.casefold()}/{game}/{context.position}"
    told = _GeneratorOptions({**layout.fixed, **options}, str(layout.path))
    count = values.get("count")
    return GeneratorInput(
        told, count, stream, context.workers.map, context.warn, context.taken, context.stand_ins
    )


def planned(layout: Layout, order: GeneratorInput) -> int:
    """How many players' sheets the order makes. It is checked, but nothing is generated."""
    if not layout.about.generator:
        return order.count or 1
    return generators.load(layout.about.generator).plan(order)


def stock_of(layout: Layout, options: Mapping[str, Any]) -> PuzzlePool | None:
    """What the sheets of an accepted order are drawn from, if it can run out."""
    if not generators.traits(layout.about.generator).slow:
        return None
    return cast(SlowGenerator, generators.load(layout.about.generator)).pool({**layout.fixed, **options})


def typical_sheets(layout: Layout, order: GeneratorInput) -> list[Sheet]:
    """A few of a slow generator's, made quickly, by which to judge the room that the whole order needs."""
    few = cast(SlowGenerator, generators.load(layout.about.generator)).sample(order)
    # The stream is their own, so that the same sheets judge a job whatever its seed.
    return deal(layout, replace(sample_of(few, few.count or 1), stream="typical", stand_ins=False), "")


def filling_a_page(layout: Layout, order: GeneratorInput, per_page: int | None) -> GeneratorInput:
    """With a `per_page` and no count, one full page of sheets, unless the user's file sets the number."""
    if order.count or not per_page or _counted_by_a_file(layout, order):
        return order
    return replace(order, count=max(per_page, planned(layout, order)))


def _counted_by_a_file(layout: Layout, order: GeneratorInput) -> bool:
    if order.options.get("own-words") and generators.traits(layout.about.generator).counts_words:
        return True
    return any(order.options[option.name] for option in layout.options if option.kind == "puzzles")


def sample_of(order: GeneratorInput, count: int = _SAMPLE) -> GeneratorInput:
    """The order cut down to a few sheets, which use nothing up."""
    return replace(order, count=count, map=GeneratorInput({}).map, warn=quiet, taken=set())


def deal(layout: Layout, order: GeneratorInput, seed: str, position: int = 0) -> list[Sheet]:
    count = planned(layout, order)
    deals = _deals(layout.about.generator, order, count)
    kept = {option.name: _kept(option, order) for option in layout.options}
    prefix = "-".join([layout.name, seed, *([f"e{position}"] if position else [])])
    return [
        Sheet(
            layout.name,
            f"{prefix}-{number if dealt.role == 'sheet' else dealt.role}",
            kept,
            dealt.data,
            dealt.answer,
            seed,
            number,
            count,
            dealt.role,
        )
        for number, dealt in enumerate(deals, 1)
    ]


def _deals(generator: str, order: GeneratorInput, count: int) -> list[GeneratedSheet]:
    if not generator:
        return [GeneratedSheet({})] * count
    if order.stand_ins and generators.traits(generator).slow and count > _SAMPLE:
        few = generators.load(generator).generate(sample_of(order))
        return [few[index * len(few) // count] for index in range(count)]
    return generators.load(generator).generate(order)


def _kept(option: Option, order: GeneratorInput) -> Any:
    """Of a word list or puzzle file, only whether there was one: what was drawn from it is in the data."""
    if option.kind == "words":
        return bool(order.options.get("own-words"))
    value = order.options[option.name]
    return value is not None if option.kind == "puzzles" else value


def _read(option: Option, value: Any, context: Context) -> Any:
    if value is None or option.kind not in SOURCE_KINDS:
        return value
    try:
        if option.kind == "puzzles":
            from sheetgen.readers.puzzles import read_puzzles

            if value == []:
                raise option.error("is an empty list. Name a puzzle file, or leave it out.")
            if isinstance(value, list):
                return [puzzle for source in value for puzzle in read_puzzles(source, context.warn)]
            return read_puzzles(value, context.warn)
        from sheetgen.readers.words import read_words

        words = read_words(value, context.warn, names=option.kind == "names")
        if option.kind == "names" and len(words) > option.range[1]:
            raise option.error(f"takes at most {option.range[1]} names, and there are {len(words):,}.")
        return words
    except InputError as error:
        raise InputError(str(error), option.name) from None
