"""Why a bot made a bid that its cards do not explain."""

from dataclasses import replace

from play.bots.club import opinions
from play.engine import PASS, SeatView

CLEARLY = 0.1
"""In quarters of a hand: how much worse than the best a bid must be, to need explaining."""


def blocked_column(view: SeatView, bid: int) -> int | None:
    """The rival whom this bid is meant to stop going out, if the cards are too poor for it."""
    table, rules = view.table, view.table.rules
    to_speak = rules.seats_from(view.seat)[1 : rules.players - len(table.bids)]
    rivals = [
        s for s in (*[table.bidder] * (table.bid != PASS), *to_speak) if not view.is_friend(s)
    ]
    near = (
        c
        for c in map(rules.column_of, rivals)
        if table.scores[c] + rules.hand_points >= rules.target
    )
    column = next(near, None)
    if column is None or bid == PASS or PASS not in view.legal_moves:
        return None
    # On its merits a bid is judged as if the game had just begun.
    fresh = replace(view, table=replace(table, scores=(0,) * rules.columns))
    liked = {line[0]: opinion.liking for line, opinion in opinions(fresh).items()}
    is_poor = liked[bid] < min(liked[PASS], max(liked.values()) - CLEARLY)
    return column if is_poor else None
