"""What a check reports, with repeats folded into page ranges."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Finding:
    """One fault and all the pages that have it, counted from 1. A fault of the whole file has no pages."""

    kind: str
    message: str
    pages: tuple[int, ...] = ()

    def __str__(self) -> str:
        if not self.pages:
            return f"whole file: {self.message}"
        return f"{'pages' if len(self.pages) > 1 else 'page'} {page_ranges(self.pages)}: {self.message}"


class Fault(NamedTuple):
    """A fault on one page. Where it has a `measure`, the least of them all replaces `{}` in the message."""

    kind: str
    message: str
    measure: float | None = None


class Tally:
    """Gathers faults, which must come in page order."""

    def __init__(self) -> None:
        self._pages: dict[tuple[str, str], list[int]] = {}
        self._least: dict[tuple[str, str], float] = {}

    def add(self, fault: Fault, page: int) -> None:
        key = fault.kind, fault.message
        pages = self._pages.setdefault(key, [])
        if page not in pages[-1:]:
            pages.append(page)
        if fault.measure is not None:
            self._least[key] = min(fault.measure, self._least.get(key, fault.measure))

    def findings(self) -> list[Finding]:
        return [Finding(key[0], self._message(key), tuple(pages)) for key, pages in self._pages.items()]

    def _message(self, key: tuple[str, str]) -> str:
        return key[1].format(f"{round(self._least[key], 2):g}") if key in self._least else key[1]


def page_ranges(pages: Sequence[int]) -> str:
    """`1-3, 7, 10-98 (even)`, from ascending page numbers."""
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
