"""Spots a bid made on poor cards, to stop a rival going out."""

from dataclasses import replace
from typing import NamedTuple

from play.bots.club import opinions
from play.bots.rule_based.bidding import still_to_bid
from play.engine import PASS, SeatView

CLEARLY = 0.1
"""In quarters of a hand: how much worse than a lower bid a bid must be, to need explaining."""


def blocked_column(view: SeatView, bid: int) -> int | None:
    """Finds the rival whom a bid is meant to stop going out, if the cards are too poor for it."""
    table, rules = view.table, view.table.rules
    seats = [table.bidder] if table.bid != PASS else []
    seats += still_to_bid(table)
    rivals = (rules.column_of(seat) for seat in seats if not view.is_friend(seat))
    column = next((c for c in rivals if table.scores[c] + rules.hand_points >= rules.target), None)
    if column is None or rules.hands or bid == PASS or PASS not in view.legal_moves:
        return None
    # On its merits a bid is judged as if the game had just begun.
    fresh = replace(view, table=replace(table, scores=(0,) * rules.columns))
    liked = {line[0]: opinion.liking for line, opinion in opinions(fresh).items()}
    best = max(liked.values())
    is_poor = liked[PASS] == best or liked[bid] < min(liked[PASS], best - CLEARLY)
    return column if is_poor else None


class Block(NamedTuple):
    """A bid on poor cards, made to stop a column going out."""

    seat: int
    bid: int
    column: int
