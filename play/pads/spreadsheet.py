"""Writes a pad as CSV."""

import csv
from io import StringIO

from play.pads.ledger import Adjusted, Ledger, Line, title_of
from play.wording.outcomes import made_or_set
from play.wording.points import point_title

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def as_csv(ledger: Ledger) -> str:
    rules, text = ledger.rules, StringIO()
    head: list[str | int] = ["Hand", "Dealer", "Bidder", "Partner", "Bid", "Taken", "Result"]
    head += [point_title(rules, point) for point in rules.points]
    head += [f"{name}: {what}" for what in ("change", "total") for name in ledger.columns]
    if len(ledger.sheet) > len(ledger.lines):
        head.append("Note")
    rows = [head]
    for line in ledger.sheet:
        row = _hand_row(ledger, line) if isinstance(line, Line) else _adjustment_row(ledger, line)
        rows.append(row + [""] * (len(head) - len(row)))
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    return text.getvalue()


def _adjustment_row(ledger: Ledger, line: Adjusted) -> list[str | int]:
    rules = ledger.rules
    fate = line.entry["kind"] if line.scores else "not counted"
    totals = (*line.change, *line.scores) if line.scores else [""] * (2 * rules.columns)
    opening: list[str | int] = [line.entry.get("hands_played", ""), "", "", "", ""]
    return [*opening, "", fate, *[""] * len(rules.points), *totals, title_of(line.entry)]


def _hand_row(ledger: Ledger, line: Line) -> list[str | int]:
    names, contract, result = ledger.pad.names, line.reported.contract, line.result
    bidder = "" if contract.is_thrown_in else names[contract.bidder]
    partner = "" if contract.partner is None else names[contract.partner]
    fate = "not counted" if not result else made_or_set(result.made) if bidder else "thrown in"
    sides = (line.reported.takers.get(point.name) for point in ledger.rules.points)
    takers = ("" if side is None else ledger.sides[side] for side in sides)
    totals = (*result.change, *result.scores) if result else ()
    taken = line.reported.settled().taken[contract.bidding_side] if bidder else ""
    opening = [line.number, names[contract.dealer], bidder, partner, contract.bid_name]
    return [*opening, taken, fate, *takers, *totals]


def _as_text(cell: str | int) -> str | int:
    """Escapes a name such as =A1, which a spreadsheet would run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell
