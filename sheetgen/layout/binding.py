"""A part's section of a layout, worked out for every sheet of a run."""

from collections.abc import Mapping, Sequence
from typing import Any

from sheetgen.layout.parts import Part
from sheetgen.schema.expressions import Formula, Scope
from sheetgen.schema.expressions.budget import BUDGET, Budget
from sheetgen.schema.fields import build

_PER_SHEET = frozenset(["data", "answer", "sheet", "items", "first", "last"])


class BoundPart:
    """The part as each sheet has it, and whether its drawing can be shared among them."""

    def __init__(self, parts: Sequence[Part], varying: frozenset[str] = frozenset()) -> None:
        self.parts = parts
        """One for each sheet, or a single one if it is the same on all."""
        self.samples = [parts[0]]
        """The ones that fitting measures. It adds any that then prove too large."""
        self.varying = varying
        """The keys that differ from sheet to sheet."""

    @classmethod
    def of(cls, part: Part) -> "BoundPart":
        return cls([part])

    @property
    def shares_drawing(self) -> bool:
        return self.varying <= self.parts[0].FILLED_IN

    def on_sheet(self, index: int, page: Scope) -> Part:
        return self.parts[index if len(self.parts) > 1 else 0]


class _QuotingPages(BoundPart):
    """Page numbers are known only once everything is fitted, so these keys are worked out again then."""

    def __init__(
        self,
        bound: BoundPart,
        values: Sequence[dict[str, Any]],
        late: Mapping[str, Formula],
        scopes: Sequence[Scope],
        place: str,
    ) -> None:
        super().__init__(bound.parts, bound.varying | frozenset(late))
        self._values, self._late, self._scopes, self._place = values, late, scopes, place

    def on_sheet(self, index: int, page: Scope) -> Part:
        scope = {**self._scopes[index], "page": page, BUDGET: Budget()}
        values = self._values[index if len(self._values) > 1 else 0]
        late = {key: formula(scope) for key, formula in self._late.items()}
        return build(type(self.parts[0]), values | late, self._place)


def bind(kind: type[Part], formulas: Mapping[str, Formula], scopes: Sequence[Scope], place: str) -> BoundPart:
    """Each scope's `page` holds stand-in numbers, at least as wide as the real ones."""
    first = {key: formula(scopes[0]) for key, formula in formulas.items()}
    differing = {}
    for key, formula in formulas.items():
        if formula.names & _PER_SHEET:
            results = [first[key], *map(formula, scopes[1:])]
            if any(result != first[key] for result in results):
                differing[key] = results
    values = [
        first | {key: results[index] for key, results in differing.items()}
        for index in range(len(scopes) if differing else 1)
    ]
    bound = BoundPart([build(kind, table, place) for table in values], frozenset(differing))
    late = {key: formula for key, formula in formulas.items() if "page" in formula.names}
    return _QuotingPages(bound, values, late, scopes, place) if late else bound
