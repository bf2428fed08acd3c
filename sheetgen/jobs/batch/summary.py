"""Reports on a batch: its notes, and the pages, paper and pouches that it takes."""

from collections import Counter

from sheetgen.base.names import aligned, counted, listed
from sheetgen.jobs.batch.plan import ALL, BatchPlan


def notes_of(plan: BatchPlan) -> list[str]:
    """Return the entries' notes, each said once with the first place that it applies to."""
    places: dict[str, list[str]] = {}
    for step in plan.steps:
        for note in step.outline.notes:
            places.setdefault(note, []).append(step.task.entry.place)
        for name, part in zip(step.pdfs, step.outline.parts, strict=True):
            if part.advice:
                places.setdefault(part.advice, []).append(name)
    return [
        f"{first}{f' and {len(others):,} more' * bool(others)}: {note}"
        for note, (first, *others) in places.items()
    ]


def table_of(plan: BatchPlan) -> str:
    """Return a line for each PDF, then the totals."""
    rows = [("File", "Pages", "Sides", "Paper", "Pouches")]
    for step in plan.steps:
        copies = plan.copies_of(step)
        for name, part in zip(step.pdfs, step.outline.parts, strict=True):
            rows.append((
                name,
                f"{part.pages:,}" + f" × {copies:,}" * (copies > 1),
                f"2, {part.duplex} edge" if part.duplex else "1",
                f"{part.new_paper * copies:,} {part.paper}",
                f"{part.pouches * copies:,} {part.pouch_size}" if part.pouches else "",
            ))  # fmt: skip
    total = f"{_entries(plan)}, {counted(plan.pages, 'page')} in {ALL}. {_needs(plan)}"
    if any(step.task.given.get("hints") or step.task.entry.command == "book" for step in plan.steps):
        total += " The pages of books and hints are estimates."
    return "\n".join([*aligned(rows), total])


def closing_line(plan: BatchPlan, fresh: int) -> str:
    kept, folder = len(plan.steps) - fresh, plan.folder.path
    opening = f"Wrote {folder}" if fresh else f"{folder} is up to date"
    entries = _entries(plan) + f" ({kept:,} already made)" * bool(fresh and kept)
    sentences = [f"{opening}: {entries}, {counted(plan.pages, 'page')} in {ALL}, seed {plan.seed}."]
    if edge := plan.edge:
        sentences.append(f"Print {ALL} on both sides, flipping on the {edge} edge.")
    return " ".join([*sentences, _needs(plan)])


def _entries(plan: BatchPlan) -> str:
    entries = counted(len(plan.steps), "entry", "entries")
    return f"{plan.sets:,} sets of {entries}" if plan.sets > 1 else entries


def _needs(plan: BatchPlan) -> str:
    paper, pouches = Counter[str](), Counter[str | None]()
    for step in plan.steps:
        for part in step.outline.parts:
            paper[part.paper] += part.new_paper * plan.copies_of(step)
            pouches[part.pouch_size] += part.pouches * plan.copies_of(step)
    needs = [f"{counted(number, 'sheet')} of {size}" for size, number in paper.items()]
    needs += [
        counted(number, f"{size} pouch", f"{size} pouches") for size, number in pouches.items() if number
    ]
    return f"Needs {listed(needs, 'and')}."
