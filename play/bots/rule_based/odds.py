"""The chances of cards that a seat cannot see."""

from math import comb

from play.engine import SeatView


def chance_of_none(wanted: int, drawn: int, pool: int) -> float:
    """The chance that `drawn` cards from a pool miss all `wanted` ones."""
    if wanted == 0:
        return 1.0
    return comb(pool - wanted, drawn) / comb(pool, drawn) if drawn + wanted <= pool else 0.0


def buried(view: SeatView) -> int:
    """How many of the unseen cards are face-down discards, and so certainly not trumps."""
    exchange = view.table.exchange
    if exchange is None:
        return 0
    thrown = sum(turn.size for turn in exchange.discards) - len(view.table.face_up)
    own = sum(not view.table.is_trump(card) for card in view.discarded)
    return thrown - (exchange.shortfall or len(view.table.plain_face_up) or own)


def chance_out_of_play(view: SeatView, trumps: int) -> float:
    """The chance that no other seat holds any of this many unseen trumps."""
    table = view.table
    others = (seat for seat in range(table.rules.players) if seat != view.seat)
    held = sum(map(table.cards_held, others))
    return chance_of_none(trumps, held, len(view.unseen) - buried(view))
