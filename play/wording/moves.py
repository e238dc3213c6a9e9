"""Bids and other moves: as a noun, as an order, and as a thing that a seat does."""

from play.engine import PASS, Card, Phase, SeatView, Suit, Table, Word
from play.engine.moves import Choice
from play.wording.english import listed
from play.wording.seats import brief, seat_does, seat_name


def named(view: SeatView, move: Choice) -> str:
    """Words a move as a noun, as in "the K♥", "a bid of 3" and "a pass"."""
    if isinstance(move, frozenset):
        kept = sorted(set(view.cards) - move, key=lambda card: (card.suit, -card.rank))
        plain = [card for card in kept if not view.table.is_trump(card)]
        return f"keeping the {listed(plain)}" if plain else "keeping only trumps"
    if isinstance(move, Card):
        return f"the {move}"
    if isinstance(move, Suit):
        return move.plural
    assert isinstance(move, int)
    name = view.table.rules.bid_name(move)
    return f"a bid of {name}" if move != PASS and name.isdecimal() else f"a {name}"


def order(view: SeatView, choice: Choice) -> str:
    """Words a move as an order, as in "Play the 3♥" and "Bid 3"."""
    table = view.table
    if isinstance(choice, frozenset):
        return f"Discard the {listed(sorted(choice))}" if choice else "Discard nothing"
    if isinstance(choice, int):
        return f"Bid {table.rules.bid_name(choice)}" if choice != PASS else "Pass"
    if isinstance(choice, Suit):
        return f"Name {choice.plural}"
    verb = "Call" if table.phase is Phase.CALL else "Play" if table.trick else "Lead"
    return f"{verb} the {choice}"


def move_made(view: SeatView, seat: int, choice: Choice, after: Table) -> str:
    """Says that a seat makes a move, as in "West passes." and "You play the 3♥."."""
    if isinstance(choice, frozenset):
        verb, what = "discard", f"the {listed(sorted(choice))}" if choice else "nothing"
    elif isinstance(choice, int):
        verb, what = ("pass", "") if choice == PASS else ("bid", after.rules.bid_name(choice))
    elif isinstance(choice, Suit):
        verb, what = "name", choice.plural
    elif choice is Word.OUT:
        verb, what = "drop", "out"
    else:
        verb, what = "play" if after.plays else "call", f"the {choice}"
    return f"{seat_does(view, seat, verb)} {what}".strip() + "."


def contract(view: SeatView, is_brief: bool = False) -> str:
    """Says who has the bid, as in "West bid 3"."""
    name = seat_name(view, view.table.bidder)
    return f"{brief(name) if is_brief else name} bid {view.table.bid_name}"
