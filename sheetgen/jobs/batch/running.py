"""Makes what a plan's folder lacks."""

import json
from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import groupby

from sheetgen.base.errors import InputError
from sheetgen.base.workers import Workers, cores
from sheetgen.jobs.batch.fingerprint import inputs_of
from sheetgen.jobs.batch.joining import joined
from sheetgen.jobs.batch.ledger import MANIFEST, Made
from sheetgen.jobs.batch.manifest import manifest_of
from sheetgen.jobs.batch.plan import ALL, BatchPlan, BatchStep
from sheetgen.jobs.batch.tasks import EntryFiles, EntryOutline, EntryTask, checksum, make
from sheetgen.version import VERSION

_WORTH_SHARING = 8  # slow puzzles in one entry


def run_batch(plan: BatchPlan, workers: Workers, warn: Callable[[str], None]) -> tuple[BatchPlan, int]:
    """Returns the plan as it turned out, and how many entries had to be made."""
    ledger = plan.ledger
    with ledger.opened(plan.seed):
        entries, fresh = _make_entries(plan, workers, warn)
        plan = replace(
            plan,
            steps=[
                step._replace(outline=made.outline) for step, made in zip(plan.steps, entries, strict=True)
            ],
        )
        whole = _make_all(plan, entries, workers, warn)
        checksums = {name: digest for made in (*entries, whole) for name, digest in made.files.items()}
        content = manifest_of(plan, checksums)
        manifest = Made(MANIFEST, {MANIFEST: checksum(content)}, EntryOutline([]))
        if ledger.made.get(MANIFEST) != manifest or not ledger.is_whole(manifest):
            ledger.write(manifest, [content], warn)
        inputs = {path.resolve() for step in plan.steps for path in inputs_of(step.task)}
        ledger.close([*entries, whole, manifest], inputs, warn)
    return plan, fresh


def _make_entries(plan: BatchPlan, workers: Workers, warn: Callable[[str], None]) -> tuple[list[Made], int]:
    """Each entry is first made as if it stood alone, so that all can be made at once. One that
    repeats something of an earlier entry is then made again, knowing what is taken.
    """
    ledger = plan.ledger
    kept = [_on_disk(plan, step) for step in plan.steps]
    missing = [step for step, made in zip(plan.steps, kept, strict=True) if made is None]
    taken: set[Hashable] = set()
    entries, fresh = [], 0
    with closing(_products(missing, workers)) as products:
        for step, made in zip(plan.steps, kept, strict=True):
            if made is None or not _still_right(made, taken):
                product = next(products) if made is None else _make(step.task)
                avoided = ""
                if not taken.isdisjoint(product.used):
                    product, avoided = _make(step.task, None, taken), _digest(taken)
                files = dict(zip(step.files, map(checksum, product.contents), strict=True))
                made = Made(step.task.fingerprint, files, product.outline, frozenset(product.used), avoided)
                ledger.write(made, product.contents, warn)
                fresh += 1
            taken |= made.used
            entries.append(made)
            workers.progress(len(entries), len(plan.steps))
    return entries, fresh


def _on_disk(plan: BatchPlan, step: BatchStep) -> Made | None:
    made = plan.ledger.made.get(step.task.fingerprint)
    return made if made and list(made.files) == step.files and plan.ledger.is_whole(made) else None


def _still_right(made: Made, taken: set[Hashable]) -> bool:
    return made.avoided == _digest(taken) if made.avoided else taken.isdisjoint(made.used)


def _digest(taken: set[Hashable]) -> str:
    return checksum(repr(sorted(map(repr, taken))).encode())


def _products(steps: Sequence[BatchStep], workers: Workers) -> Generator[EntryFiles, None, None]:
    """Small entries get a core each. One with a large share of the puzzles gets them all."""
    share = sum(step.outline.puzzles for step in steps) / (2 * (workers.jobs or cores()))
    for big, group in groupby(steps, lambda step: step.outline.puzzles >= max(share, _WORTH_SHARING)):
        tasks = [step.task for step in group]
        if big or len(tasks) == 1:
            yield from (_make(task, workers) for task in tasks)
        else:
            yield from Workers(workers.jobs).map(_make, tasks)


def _make(task: EntryTask, workers: Workers | None = None, taken: Iterable[Hashable] = ()) -> EntryFiles:
    try:
        return make(task, workers, taken)
    except InputError as error:
        raise task.entry.mistake(error).error from None


def _make_all(
    plan: BatchPlan, entries: Sequence[Made], workers: Workers, warn: Callable[[str], None]
) -> Made:
    steps = [(step.task.copies, step.task.entry.name, step.task.entry.label) for step in plan.steps]
    sources = [(made.fingerprint, made.files) for made in entries]
    fingerprint = checksum(json.dumps([VERSION, plan.title, steps, sources]).encode())
    made = plan.ledger.made.get(fingerprint)
    if made is None or not plan.ledger.is_whole(made):
        content = joined(plan, workers.progress)
        made = Made(fingerprint, {ALL: checksum(content)}, EntryOutline([]))
        plan.ledger.write(made, [content], warn)
    return made
