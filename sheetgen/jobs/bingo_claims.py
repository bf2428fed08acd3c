"""Checks a player's claim of bingo against the set's record."""

import re
from collections.abc import Sequence
from typing import Any

from sheetgen.base.errors import InputError
from sheetgen.base.messages import Message, mention
from sheetgen.base.names import counted, listed, quoted
from sheetgen.base.sheet import Sheet
from sheetgen.generators.base import Values
from sheetgen.generators.bingo.cards import SIZES
from sheetgen.generators.bingo.wins import Call, Grid, Verdict, check, match_calls, prize_squares, prizes_of
from sheetgen.generators.bingo.wording import prize_name
from sheetgen.jobs.record import read_record
from sheetgen.readers.text import source_name

_DICE_TOTALS = range(1, 13)
_SHAPES = ((3, 9), *((side, side) for side in range(SIZES[0], SIZES[1] + 1)))


def report_claim(source: str, card: str, calls: int | None, called: str | None, round_: int = 1) -> str:
    """Show the card's marks and the verdict. Give a number of `calls`, or the list `called`."""
    if (calls is None) == (called is None):
        raise InputError(Message("Give either {--calls:N}, for the printed call order, or {--called:LIST}."))
    name, sheets = source_name(source), read_record(source).sheets
    sheet = _card(sheets, card, name)
    rounds = [other.data for other in sheets if "calls" in other.data and _set(other) == _set(sheet)]
    if round_ > max(1, len(rounds)):
        problem = f"this set has only {counted(max(1, len(rounds)), 'round')}."
        raise InputError(problem, "round", place=mention("round", round_))
    grid, caller = sheet.data["grid"], rounds[round_ - 1] if rounds else {}
    order = caller.get("calls")
    if not _is_grid(grid) or not (order is None or _is_calls(order)) or not _has_sound_prizes(caller, grid):
        raise InputError(f"card {sheet.number} or its calls are not as sheetgen wrote them.", place=name)
    made = _calls_made(order, calls, called or "")
    verdict = check(grid, made)
    whose = f" ({sheet.name})" if sheet.name else ""
    of_set = f" of set {_set(sheet)}" if _set(sheet) else ""
    in_round = f" of round {round_}" if len(rounds) > 1 else ""
    heading = f"Card {sheet.number}{whose}{of_set}, after {counted(len(made), 'call')}{in_round}:"
    rulings = [_ruling(sheet.number, verdict, made)]
    if "play_for" in caller:
        # Who came first is known only if the calls were the printed ones.
        firsts = caller["prizes"] if order and made == order[: len(made)] else []
        rulings = [_prize_ruling(sheet, prize, made, firsts) for prize in caller["play_for"]]
    return "\n".join([heading, "", *_drawn(grid, verdict), "", *rulings])


def _set(sheet: Sheet) -> Any:
    return sheet.data.get("set")


def _card(sheets: Sequence[Sheet], card: str, name: str) -> Sheet:
    cards = [sheet for sheet in sheets if "grid" in sheet.data and (_set(sheet) or "bingo" in sheet.game)]
    if not cards:
        raise InputError(
            Message("{name} has no bingo cards. Save a set's record with {--record:FILE}.", name=name)
        )
    # "7", "Card 7", or with the set's code where the record has several sets: "4TPA-7".
    typed = re.fullmatch(r"(?:card|ticket|no\.?|#|(\w{4})[-/ ])?\s*0*(\d{1,9})", card.strip(), re.I)
    found = [sheet for sheet in cards if sheet.id == card] or [
        sheet
        for sheet in cards
        if typed and sheet.number == int(typed[2]) and (typed[1] or "").upper() in ("", _set(sheet))
    ]
    if not found:
        raise InputError(
            f"{name} has no card {quoted(card)}. They run from 1 to {max(sheet.number for sheet in cards)}."
        )
    if len(found) > 1:
        choices = listed(f"{_set(sheet)}-{sheet.number}" for sheet in found)
        raise InputError(f"{name} has several sets. Name the card as {choices}.")
    return found[0]


def _is_calls(values: Any) -> bool:
    return isinstance(values, list) and all(isinstance(value, int | str) for value in values)


def _is_grid(grid: Any) -> bool:
    if not isinstance(grid, list) or not all(
        isinstance(row, list) and len(row) == len(grid[0]) for row in grid
    ):
        return False
    shaped = bool(grid) and (len(grid), len(grid[0])) in _SHAPES
    return shaped and _is_calls([value for row in grid for value in row if value is not None])


def _has_sound_prizes(caller: Values, grid: Grid) -> bool:
    if "play_for" not in caller:
        return True
    prizes, firsts, known = caller["play_for"], caller.get("prizes"), prizes_of(len(grid), len(grid[0]))
    if not isinstance(prizes, list) or not isinstance(firsts, list) or not all(it in known for it in prizes):
        return False
    return all(
        isinstance(it, dict) and "prize" in it and all(type(it.get(key)) is int for key in ("card", "call"))
        for it in firsts
    )


def _calls_made(order: Sequence[Call] | None, calls: int | None, called: str) -> Sequence[Call]:
    if calls is None:
        known = order or _DICE_TOTALS
        if all(isinstance(call, int) for call in known):
            return match_calls(re.findall(r"(?:[BINGObingo][ -]?)?[^\s,;]+", called), known)
        return match_calls(_words(called, known), known)
    if order is None:
        problem = Message(
            "This game has no call order. List the rolls with {--called}, as in {--called:4,7,2}."
        )
        raise InputError(problem, "calls")
    if calls > len(order):
        raise InputError(f"this set has only {len(order)} calls.", "calls", place=mention("calls", calls))
    return order[:calls]


def _words(called: str, known: Sequence[Call]) -> list[str]:
    """Split at commas, except inside an entry that has one."""
    whole = [re.escape(str(call)) for call in known if "," in str(call)]
    pattern = "".join(rf"\s*{entry}\s*(?=,|$)|" for entry in sorted(whole, key=len, reverse=True)) + "[^,\n]+"
    return [word for word in re.findall(pattern, called, re.I) if word.strip()]


def _drawn(grid: Grid, verdict: Verdict) -> list[str]:
    def shown(value: Call | None, marked: bool) -> str:
        text = str(value) if value is not None else "free" if marked else "·"
        return f"[{text}]" if marked else f" {text} "

    rows = [list(map(shown, values, marks)) for values, marks in zip(grid, verdict.marks, strict=True)]
    width = max(len(text) for row in rows for text in row)
    return [" ".join(text.center(width) for text in row).rstrip() for row in rows]


def _ruling(number: int, verdict: Verdict, made: Sequence[Call]) -> str:
    if verdict.call is None:
        return f"Card {number} has not won."
    lines = listed((line.name for line in verdict.lines), "and")
    call = f"call {verdict.call} ({made[verdict.call - 1]})"
    return f"Card {number} has won, with {verdict.prize} on {call}: {lines}."


def _prize_ruling(card: Sheet, prize: str, made: Sequence[Call], firsts: Sequence[Values]) -> str:
    grid = card.data["grid"]
    name = prize_name(prize, len(grid) != len(grid[0]))
    called_at = {call: number for number, call in reversed(list(enumerate(made, 1)))}
    ways = [
        [called_at.get(grid[row][col], 0) for row, col in way] for way in prize_squares(grid, prize) if way
    ]
    if missing := min((way.count(0) for way in ways), default=1):
        return f"{name}: card {card.number} has not won. It needs {counted(missing, 'more square')}."
    call = min(max(way) for way in ways if all(way))
    when, firsts = f"on call {call} ({made[call - 1]})", [it for it in firsts if it["prize"] == prize]
    others = listed((f"card {it['card']}" for it in firsts if it["card"] != card.number), "and")
    if firsts and all(it["card"] != card.number for it in firsts):
        return f"{name}: complete {when}, but the prize goes to {others}, on call {firsts[0]['call']}."
    shared = f" It shares the prize with {others}." if len(firsts) > 1 else ""
    return f"{name}: card {card.number} has won, {when}.{shared}"
