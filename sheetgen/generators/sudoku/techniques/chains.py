"""Chains and cycles: if this candidate is false that one is true, so the next is false, and so on.

A strong link joins the only two candidates of a field: if one is false, the other is true. A weak link
joins any two of a field: if one is true, the other is false. Sets of candidates are held a bit for each.
"""

from itertools import count
from typing import NamedTuple

from sheetgen.generators.sudoku.board import Board, Step, Steps
from sheetgen.generators.sudoku.geometry import bits, union


class _ChainKind(NamedTuple):
    in_cells: bool
    in_units: bool
    """Where its strong links lie."""
    cycle: str
    cycle_cost: int
    chain: str | None
    chain_cost: int = 0


_KINDS = (
    _ChainKind(False, True, "X-cycle", 0, "X-chain", 1),
    _ChainKind(True, False, "Y-cycle", 0, None),
    _ChainKind(True, True, "mixed cycle", 5, "mixed chain", 5),
)


def _length_cost(nodes: int) -> int:
    """Return a tenth for each of 4, 6, 8, 12, 16, 24... that the nodes between the two ends exceed."""
    cost = 0
    while nodes - 2 > (6 if cost % 2 else 4) << cost // 2:
        cost += 1
    return cost


class _Links:
    """The links of one kind, and all that follows from each candidate being false."""

    def __init__(self, board: Board, kind: _ChainKind, live: int, strong: dict[int, dict[int, int]]) -> None:
        self.board, self.kind, self.live, self.strong = board, kind, live, strong
        size, sight = board.size, board.geometry.sight
        own_cell = (1 << size) - 1 if kind.in_cells and kind.in_units else 0
        self.alike = {node: sight[node // size] << node % size & live for node in strong}
        """Weak links to the same digit elsewhere."""
        self.weak = {
            node: (alike | own_cell << node - node % size & live) & ~(1 << node)
            for node, alike in self.alike.items()
        }
        linked = union(1 << node for node in strong)
        onward = {node: [*bits(weak & linked)] for node, weak in self.weak.items()}
        self.next = {node: [far for near in ends for far in onward[near]] for node, ends in strong.items()}
        self.true = [{node: union(1 << end for end in ends) for node, ends in strong.items()}]
        """`true[n][node]`: what is true within n + 1 strong links, if the node is false."""
        self.false = {node: union(self.weak[end] for end in ends) for node, ends in strong.items()}
        """What is false within as many links as `true` has so far."""

    def lengthen(self) -> bool:
        """Follow one more strong link, and return whether that reaches anything new."""
        true, false = self.true[-1], self.false
        more_true, more_false = {}, {}
        for node, followers in self.next.items():
            on, off = true[node], false[node]
            for follower in followers:
                on |= true[follower]
                off |= false[follower]
            more_true[node], more_false[node] = on, off
        self.true.append(more_true)
        self.false = more_false
        return more_true != true

    def _path(self, start: int, end: int) -> list[int]:
        """Return a shortest chain from `start` false to `end` true."""
        links = next(links for links, true in enumerate(self.true) if true[start] >> end & 1)
        path = [start]
        for true in reversed(self.true[:links]):
            path += next(
                (near, far)
                for near in self.strong[path[-1]]
                for far in bits(self.weak[near])
                if true.get(far, 0) >> end & 1
            )
        return [*path, end]

    def _step(self, why: str, path: list[int], name: str, cost: int) -> Step:
        size = self.board.size
        facts = [self.strong[false][true] for false, true in zip(path[::2], path[1::2], strict=True)]
        cells = list(dict.fromkeys(node // size for node in path))
        digits = sorted({node % size for node in path})
        return Step(why, cells, digits, (), facts, chain=path, technique=name, rating=cost)

    def cycle(self, cost: int) -> Step | None:
        size, (before, true) = self.board.size, self.true[-2:]
        for start, alike in self.alike.items():
            for end in bits(true[start] & ~before[start] & alike):
                if alike & self.alike[end]:
                    path = self._path(start, end)
                    removed = union(self.alike[node] for node in path[::2])
                    removed &= union(self.alike[node] for node in path[1::2])
                    step = self._step("chain-cycle", path, self.kind.cycle, cost)
                    outside = [node for node in bits(removed) if node // size not in step.cells]
                    if outside and len(set(path)) == len(path):
                        return step._replace(removed=outside)
        return None

    def forced(self, name: str, cost: int) -> Step | None:
        """Return a candidate that would be true if it were false."""
        for node, true in self.true[-1].items():
            if true >> node & 1:
                return self._step("chain-forced", self._path(node, node), name, cost)._replace(placed=node)
        return None

    def refuted(self, name: str, cost: int) -> Step | None:
        """Return a candidate that is false whichever end of a chain is true."""
        targets = [
            (false & -false, node) for node, weak in self.weak.items() if (false := self.false[node] & weak)
        ]
        if not targets:
            return None
        target, start = min(targets)
        end = next(end for end in bits(self.true[-1][start]) if self.weak[end] & target)
        step = self._step("chain-ends", self._path(start, end), name, cost)
        return step._replace(removed=[target.bit_length() - 1])


def _strong_links(board: Board, kind: _ChainKind) -> dict[int, dict[int, int]]:
    """Return each candidate's strong links: the candidate at the other end, and the field that joins them."""
    geometry = board.geometry
    fields = list(board.marks) if kind.in_cells else [0] * geometry.area
    if kind.in_units:
        fields += [spots for places in board.spots for spots in places]
    strong: dict[int, dict[int, int]] = {}
    for field, held in enumerate(fields):
        if held.bit_count() == 2:
            members = geometry.fields[field]
            first, second = members[(held & -held).bit_length() - 1], members[held.bit_length() - 1]
            strong.setdefault(first, {}).setdefault(second, field)
            strong.setdefault(second, {}).setdefault(first, field)
    return strong


def chain(board: Board, only: str = "") -> Steps:
    """Yield the cheapest chain or cycle, and of equally cheap ones the shortest. `only` names one kind."""
    live = union(marks << cell * board.size for cell, marks in enumerate(board.marks))
    best: Step | None = None
    to_beat = (100, 0)
    for kind in _KINDS:
        if (kind.cycle_cost, 0) > to_beat:
            continue
        links = _Links(board, kind, live, _strong_links(board, kind))
        for nodes in count(4, 2):
            cost, longer_cost = _length_cost(nodes), _length_cost(nodes + 2)
            if (kind.cycle_cost + cost, nodes) >= to_beat or not links.lengthen():
                break
            found = [(links.cycle(kind.cycle_cost + cost), nodes)]
            if kind.chain:
                found.append((links.forced(kind.chain, kind.chain_cost + cost), nodes))
                found.append((links.refuted(kind.chain, kind.chain_cost + longer_cost), nodes + 2))
            for step, length in found:
                if step and only in ("", step.technique) and (step.rating, length) < to_beat:
                    best, to_beat = step, (step.rating, length)
    if best:
        yield best
