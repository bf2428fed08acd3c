"""Checks a player's claim of bingo against the set's record."""

import re
from collections.abc import Sequence
from typing import Any

from sheetgen.base.errors import InputError
from sheetgen.base.messages import Message, mention
from sheetgen.base.names import counted, listed, quoted
from sheetgen.base.sheet import Sheet
from sheetgen.generators.bingo.wins import Call, Grid, Verdict, check, match_calls
from sheetgen.jobs.record import read_record
from sheetgen.readers.text import source_name

_DICE_TOTALS = range(1, 13)


def report_claim(source: str, card: str, calls: int | None, called: str | None) -> str:
    """Show the card's marks and the verdict. Give a number of `calls`, or the list `called`."""
    if (calls is None) == (called is None):
        raise InputError(Message("Give either {--calls:N}, for the printed call order, or {--called:LIST}."))
    name, sheets = source_name(source), read_record(source).sheets
    sheet = _card(sheets, card, name)
    order = next(
        (other.data["calls"] for other in sheets if "calls" in other.data and _set(other) == _set(sheet)),
        None,
    )
    if not _is_grid(sheet.data["grid"]) or not (order is None or _is_calls(order)):
        raise InputError(f"card {sheet.number} or its calls are not as sheetgen wrote them.", place=name)
    made = _calls_made(order, calls, called or "")
    verdict = check(sheet.data["grid"], made)
    of_set = f" of set {_set(sheet)}" if _set(sheet) else ""
    heading = f"Card {sheet.number}{of_set}, after {counted(len(made), 'call')}:"
    return "\n".join(
        [heading, "", *_drawn(sheet.data["grid"], verdict), "", _ruling(sheet.number, verdict, made)]
    )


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
    shaped = bool(grid) and (len(grid), len(grid[0])) in ((3, 3), (4, 4), (5, 5), (3, 9))
    return shaped and _is_calls([value for row in grid for value in row if value is not None])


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
