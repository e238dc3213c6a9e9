"""Why a trick is won, lost or still in doubt, from what one seat can see."""

from play.engine import Card, SeatView, Trick
from play.engine.legality import playable
from play.wording.cards import off_suit, owned
from play.wording.english import sentence
from play.wording.seats import seat_name


def why_it_loses(view: SeatView, trick: Trick, card: Card) -> str:
    table, best = view.table, trick.best.card
    winner = owned(view, *trick.best)
    if table.suit_of(card) is table.suit_of(best):
        return f"The {card} is lower than {winner}.{off_suit(view, best) or off_suit(view, card)}"
    if table.suit_of(card) is trick.led:
        beaten = f"The {card} follows suit, but {winner} is a trump, and any trump beats it."
        return beaten + off_suit(view, best)
    if trick.led is table.trump:
        return f"The {card} is not a trump, so it cannot win."
    if any(map(table.is_trump, (*trick.cards, *view.cards))):
        return f"The {card} is neither a trump nor a {trick.led.singular}, so it cannot win."
    return f"The {card} is not a {trick.led.singular}, the suit led, so it cannot win."


def why_it_wins(view: SeatView, trick: Trick) -> str:
    winner = sentence(owned(view, *trick.best))
    if not view.table.is_trump(trick.best.card):
        return f"{winner} is the highest {trick.led.singular} in the trick."
    if sum(map(view.table.is_trump, trick.cards)) == 1:
        return f"{winner} is the only trump in the trick.{off_suit(view, trick.best.card)}"
    return f"{winner} is the highest trump in the trick.{off_suit(view, trick.best.card)}"


def doubt(view: SeatView) -> str | None:
    """Why the latest trick may not go to this seat's side. None if it surely does."""
    table = view.table
    trick = table.tricks_begun[-1]
    if not view.is_friend(trick.winner):
        own = next(card for seat, card in trick.plays if seat == view.seat)
        return why_it_loses(view, trick, own)
    for seat in view.still_to_play:
        threats = [card for card in view.might_hold(seat) if table.beats(card, trick.best.card)]
        if threats and not view.is_known_friend(seat):
            who = seat_name(view, seat)
            who += "" if view.knows_side_of(seat) else ", whose side is not yet known,"
            return f"{who} still has to play, and {_threat(view, seat, threats)}."
    return None


def _threat(view: SeatView, seat: int, threats: list[Card]) -> str:
    trick = view.table.tricks_begun[-1]
    suit_of = view.table.suit_of
    if higher := [card for card in threats if suit_of(card) is suit_of(trick.best.card)]:
        return f"may hold the {max(higher, key=view.table.power)}"
    followers = [card for card in view.might_hold(seat) if suit_of(card) is trick.led]
    if followers and threats[0] in playable(view.table, (threats[0], followers[0])):
        return f"may trump even while holding a {trick.led.singular}"
    return "may trump"


def certainty(view: SeatView) -> str:
    """Why the latest trick surely goes to this seat's side."""
    trick = view.table.tricks_begun[-1]
    rivals = [seat for seat in view.still_to_play if not view.is_known_friend(seat)]
    if not rivals:
        return why_it_wins(view, trick)
    if view.table.is_trump(trick.best.card):
        return f"No opponent can beat {owned(view, *trick.best)}."
    return f"{seat_name(view, rivals[0])} has no trump left to beat {owned(view, *trick.best)}."
