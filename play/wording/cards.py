"""Cards, as they stand in a sentence."""

from collections.abc import Sequence

from play.engine import Card, SeatView, Suit
from play.engine.cards import PlainJoker
from play.wording.english import listed
from play.wording.seats import seat_name


def owned(view: SeatView, seat: int, card: Card) -> str:
    """Names a card with its holder, as in "your K♥" and "West's 4♠"."""
    return f"your {card}" if seat == view.seat else f"{seat_name(view, seat)}'s {card}"


def off_suit(view: SeatView, card: Card) -> str:
    """Gives a sentence to add for a trump that is not printed as one, and otherwise nothing."""
    table, trumps = view.table, view.table.trumps
    if not table.is_trump(card) or card.suit is table.trump:
        return ""
    if card.is_joker and table.rules.jokers_look_alike:
        higher = "first" if table.rules.joker_tie == "first" else "second"
        return f" A joker is a trump here, and of the two the {higher} played is higher."
    place = trumps.index(card)
    rank = f", just below the {trumps[place - 1]}" if place else ""
    return f" The {card} is a trump here{rank}."


def holding(view: SeatView, suit: Suit) -> str:
    """Writes a seat's trumps as a player would: "A-J-7", or "A-7 with the J♦ and a joker"."""
    trumps = [card for card in view.table.rules.trump_power[suit] if card in view.cards]
    suited = "-".join(card.face for card in trumps if card.suit is suit)
    if others := [card for card in trumps if card.suit is not suit]:
        return f"{suited} with {the(others)}" if suited else f"only {the(others)}"
    return suited or "none"


def the(cards: Sequence[Card], joiner: str = "and") -> str:
    """Lists cards, as in "the A♥ and K♥". Jokers that look alike are "a joker" or "both jokers"."""
    jokers = [card for card in cards if card.is_joker]
    if jokers[1:]:
        last = "both jokers" if joiner == "and" else "either joker"
    elif jokers and isinstance(jokers[0], PlainJoker):
        last = "a joker"
    else:
        return f"the {listed(cards, joiner)}"
    suited = [card for card in cards if not card.is_joker]
    return f"the {listed([*suited, last], joiner)}" if suited else last
