"""Unicode's bidirectional algorithm (UAX #9), which puts mixed directions in the order that they print.

Each character gets a level: even runs left to right, and odd right to left. The comments give the
numbers of the standard's rules.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

_DEEPEST = 125
_MOST_OPEN_BRACKETS = 63
_ISOLATES = ("LRI", "RLI", "FSI")
_EMBEDDINGS = ("LRE", "RLE", "LRO", "RLO")
_REMOVED = (*_EMBEDDINGS, "PDF", "BN")
_NEUTRAL = ("B", "S", "WS", "ON", "PDI", *_ISOLATES)
_SIDES = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # Beside a neutral, a number counts as right to left.
_BRACKETS = (
    "()[]{}༺༻༼༽᚛᚜⁅⁆⁽⁾₍₎⌈⌉⌊⌋❨❩❪❫❬❭❮❯❰❱❲❳❴❵⟅⟆⟦⟧⟨⟩⟪⟫⟬⟭⟮⟯⦃⦄⦅⦆⦇⦈⦉⦊⦋⦌⦍⦐⦏⦎⦑⦒⦓⦔⦕⦖⦗⦘⧘⧙⧚⧛⧼⧽"
    "⸢⸣⸤⸥⸦⸧⸨⸩⹕⹖⹗⹘⹙⹚⹛⹜〈〉《》「」『』【】〔〕〖〗〘〙〚〛﹙﹚﹛﹜﹝﹞（）［］｛｝｟｠｢｣"
)
_CLOSER_OF = dict(zip(_BRACKETS[::2], _BRACKETS[1::2], strict=True))


def paragraph_level(text: str) -> int:
    """Return 1 if the first letter outside any isolate runs right to left, and else 0."""
    return _first_strong(_types(text))


def levels_of(text: str, base: int) -> list[int | None]:
    """Return each character's level on one line. It is None for the controls that take no place."""
    original = _types(text)
    types = list(original)
    explicit = _explicit_levels(types, base)
    kept = [at for at, kind in enumerate(original) if kind not in _REMOVED]
    levels: list[int | None] = [None] * len(text)
    for places, before, after in _sequences(kept, original, explicit, base):
        level, kinds = explicit[places[0]], [types[at] for at in places]
        _resolve_weak(kinds, before)
        _resolve_brackets(kinds, [text[at] for at in places], before, _side(level))
        _resolve_neutrals(kinds, before, after, _side(level))
        for at, kind in zip(places, kinds, strict=True):  # I1, I2
            levels[at] = level + (kind != "R" if level % 2 else {"L": 0, "R": 1}.get(kind, 2))
    is_trailing = True
    for at in reversed(kept):  # L1
        is_trailing = original[at] in ("S", "B") or (
            is_trailing and original[at] in ("WS", "PDI", *_ISOLATES)
        )
        if is_trailing:
            levels[at] = base
    return levels


def visual_order(levels: Sequence[int]) -> list[int]:
    """Return the indexes of things with these levels, from left to right (L2)."""
    order = list(range(len(levels)))
    for least in range(max(levels, default=0), 0, -1):
        runs = groupby(order, lambda at: levels[at] >= least)  # noqa: B023 - it is used up within the turn
        order = [at for is_turned, run in runs for at in (reversed([*run]) if is_turned else run)]
    return order


def _types(text: str) -> list[str]:
    return [unicodedata.bidirectional(char) or "ON" for char in text]  # The newest emoji have no type yet.


def _side(level: int) -> str:
    return "R" if level % 2 else "L"


def _first_strong(types: Sequence[str], is_isolated: bool = False) -> int:
    depth = 0
    for kind in types:  # P2, P3
        if kind == "PDI" and not depth and is_isolated:
            break
        depth = max(0, depth + (kind in _ISOLATES) - (kind == "PDI"))
        if not depth and kind in ("L", "R", "AL"):
            return int(kind != "L")
    return 0


def _explicit_levels(types: list[str], base: int) -> list[int]:
    """Return the levels that the controls set, and apply their overrides to `types` (X1 to X8)."""
    stack = [(base, "", False)]  # Each holds a level, its override, and whether an isolate opened it.
    levels, lost_isolates, lost_embeddings = [], 0, 0
    for at, kind in enumerate(types):
        if kind == "PDI" and lost_isolates:
            lost_isolates -= 1
        elif kind == "PDI" and any(entry[2] for entry in stack):
            lost_embeddings = 0
            while not stack.pop()[2]:
                pass
        elif kind == "PDF" and not lost_isolates:
            if lost_embeddings:
                lost_embeddings -= 1
            elif len(stack) > 1 and not stack[-1][2]:
                stack.pop()
        level, override, _ = stack[-1]
        levels.append(base if kind == "B" else level)
        types[at] = override or kind
        if kind in _ISOLATES or kind in _EMBEDDINGS:
            is_rtl = _first_strong(types[at + 1 :], True) if kind == "FSI" else kind[0] == "R"
            deeper = (level + 1) | 1 if is_rtl else (level + 2) & ~1
            if deeper <= _DEEPEST and not lost_isolates and not lost_embeddings:
                stack.append((deeper, kind[0] if kind[2] == "O" else "", kind in _ISOLATES))
            elif kind in _ISOLATES:
                lost_isolates += 1
            elif not lost_isolates:
                lost_embeddings += 1
    return levels


def _sequences(
    kept: list[int], types: list[str], levels: list[int], base: int
) -> Iterator[tuple[list[int], str, str]]:
    """Yield the runs of one level, joined across isolates, and the directions at their two ends (X10)."""
    opener_of, unclosed = {}, []
    for at in kept:
        if types[at] in _ISOLATES:
            unclosed.append(at)
        elif types[at] == "PDI" and unclosed:
            opener_of[at] = unclosed.pop()
    by_last: dict[int, list[int]] = {}
    for _, group in groupby(kept, levels.__getitem__):
        run = list(group)
        by_last[run[-1]] = by_last.pop(opener_of.get(run[0], -1), []) + run
    around = [base, *(levels[at] for at in kept), base]
    rank = {at: index for index, at in enumerate(kept)}
    for last, places in by_last.items():
        before, after = around[rank[places[0]]], base if types[last] in _ISOLATES else around[rank[last] + 2]
        yield places, _side(max(before, levels[last])), _side(max(after, levels[last]))


def _resolve_weak(kinds: list[str], before: str) -> None:
    strong = previous = before
    for at, kind in enumerate(kinds):  # W1 to W3
        if kind == "NSM":
            kind = "ON" if previous in ("PDI", *_ISOLATES) else previous
        previous, strong = kind, kind if kind in ("L", "R", "AL") else strong
        kinds[at] = "AN" if kind == "EN" and strong == "AL" else "R" if kind == "AL" else kind
    for at in range(1, len(kinds) - 1):  # W4
        if kinds[at - 1] == kinds[at + 1] and kinds[at] + kinds[at + 1] in ("ESEN", "CSEN", "CSAN"):
            kinds[at] = kinds[at + 1]
    for start, end in _stretches(kinds, ("ET", "EN")):  # W5
        if "EN" in kinds[start:end]:
            kinds[start:end] = ["EN"] * (end - start)
    strong = before
    for at, kind in enumerate(kinds):  # W6, W7
        strong = kind if kind in ("L", "R") else strong
        kinds[at] = "ON" if kind in ("ES", "ET", "CS") else "L" if kind == "EN" and strong == "L" else kind


def _resolve_brackets(kinds: list[str], chars: list[str], before: str, own: str) -> None:
    """Give both brackets of a pair one direction, by what is inside them and what comes before (N0)."""
    for start, end in _bracket_pairs(kinds, chars):
        if not (inside := {_SIDES[kind] for kind in kinds[start:end] if kind in _SIDES}):
            continue
        earlier = next((_SIDES[kinds[at]] for at in reversed(range(start)) if kinds[at] in _SIDES), before)
        for at in (start, end):
            kinds[at] = side = own if own in inside else earlier
            while (at := at + 1) < len(chars) and unicodedata.bidirectional(chars[at]) == "NSM":
                kinds[at] = side


def _bracket_pairs(kinds: list[str], chars: list[str]) -> list[tuple[int, int]]:
    pairs: list[tuple[int, int]] = []
    awaited: list[tuple[str, int]] = []
    for at in (at for at, kind in enumerate(kinds) if kind == "ON"):  # BD16
        char = unicodedata.normalize("NFC", chars[at])  # Angle brackets have two spellings.
        if char in _CLOSER_OF:
            if len(awaited) == _MOST_OPEN_BRACKETS:
                return []
            awaited.append((_CLOSER_OF[char], at))
        elif depths := [depth for depth, (closer, _) in enumerate(awaited) if closer == char]:
            pairs.append((awaited[depths[-1]][1], at))
            del awaited[depths[-1] :]
    return sorted(pairs)


def _resolve_neutrals(kinds: list[str], before: str, after: str, own: str) -> None:
    for start, end in _stretches(kinds, _NEUTRAL):  # N1, N2
        first = _SIDES[kinds[start - 1]] if start else before
        second = _SIDES[kinds[end]] if end < len(kinds) else after
        kinds[start:end] = [first if first == second else own] * (end - start)


def _stretches(kinds: list[str], wanted: tuple[str, ...]) -> list[tuple[int, int]]:
    """Return where each unbroken run of the wanted kinds starts and ends."""
    runs = (list(run) for is_in, run in groupby(range(len(kinds)), lambda at: kinds[at] in wanted) if is_in)
    return [(run[0], run[-1] + 1) for run in runs]
