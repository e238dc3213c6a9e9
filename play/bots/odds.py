"""The chances of cards that a seat cannot see."""

from math import comb

from play.engine import SeatView


def chance_of_none(wanted: int, drawn: int, pool: int) -> float:
    """The chance that `drawn` cards from a pool miss all `wanted` ones."""
    return comb(pool - wanted, drawn) / comb(pool, drawn) if drawn <= pool else 0.0


def hidden_cards(view: SeatView) -> int:
    """How many cards the other seats still hold."""
    rules = view.table.rules
    return rules.players * rules.hand_size - len(view.table.plays) - len(view.cards)


def chance_undealt(view: SeatView, count: int) -> float:
    """The chance that no other seat holds any of `count` unseen cards."""
    return chance_of_none(count, hidden_cards(view), len(view.unseen))
