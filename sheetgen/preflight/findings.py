"""Holds what a check reports, and folds a fault that repeats into one finding with page ranges."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Finding:
    """A finding is one fault with all its pages, counted from 1. A fault of the whole file has none."""

    kind: str
    message: str
    pages: tuple[int, ...] = ()

    def __str__(self) -> str:
        if not self.pages:
            return f"whole file: {self.message}"
        return f"{'pages' if len(self.pages) > 1 else 'page'} {page_ranges(self.pages)}: {self.message}"


class Fault(NamedTuple):
    """A fault is seen on one page. The least `measure` on any page replaces `{}` in its message."""

    kind: str
    message: str
    measure: float | None = None


def fold_faults(faults: Iterable[tuple[int, Fault]]) -> list[Finding]:
    """Return one finding for each distinct fault. The faults come with their page numbers, in page order."""
    alike: dict[tuple[str, str], list[tuple[int, float | None]]] = {}
    for page, fault in faults:
        alike.setdefault((fault.kind, fault.message), []).append((page, fault.measure))
    findings = []
    for (kind, message), seen in alike.items():
        if measures := [measure for _, measure in seen if measure is not None]:
            message = message.format(f"{round(min(measures), 2):g}")
        findings.append(Finding(kind, message, tuple(dict.fromkeys(page for page, _ in seen))))
    return findings


def page_ranges(pages: Sequence[int]) -> str:
    """Return ascending page numbers in a short form, such as `1-3, 7, 10-98 (even)`."""
    ranges, start = [], 0
    while start < len(pages):
        run, alternate = _run_length(pages, start, 1), _run_length(pages, start, 2)
        first = pages[start]
        if alternate > 3:
            run = alternate
            ranges.append(f"{first}-{pages[start + run - 1]} ({'odd' if first % 2 else 'even'})")
        else:
            ranges.append(f"{first}-{first + run - 1}" if run > 1 else str(first))
        start += run
    return ", ".join(ranges)


def _run_length(pages: Sequence[int], start: int, step: int) -> int:
    end = start + 1
    while end < len(pages) and pages[end] == pages[end - 1] + step:
        end += 1
    return end - start
