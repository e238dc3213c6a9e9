"""Cards, as they stand in a sentence."""

from dataclasses import replace

from play.engine import Card, SeatView, Suit
from play.wording.seats import seat_name


def owned(view: SeatView, seat: int, card: Card) -> str:
    """As in "your K♥" and "West's 4♠"."""
    return f"your {card}" if seat == view.seat else f"{seat_name(view, seat)}'s {card}"


def off_suit(view: SeatView, card: Card) -> str:
    """A sentence to add, for a trump that is not printed as one."""
    table, trumps = view.table, view.table.trumps
    if not table.is_trump(card) or card.suit is table.trump:
        return ""
    if card.is_joker and table.rules.jokers_look_alike:
        higher = "first" if table.rules.joker_tie == "first" else "second"
        return f" A joker is a trump here, and of the two the {higher} played is higher."
    place = trumps.index(card)
    return f" The {card} is a trump here{f', just below the {trumps[place - 1]}' * (place > 0)}."


def holding(view: SeatView, suit: Suit) -> str:
    """As a player writes it: A-J-7."""
    trumps = (card for card in replace(view.table, trump=suit).trumps if card in view.cards)
    return "-".join(card.face if card.suit is suit else str(card) for card in trumps) or "none"
