"""Why a trick is won, lost or still in doubt, from what one seat can see."""

from play.engine import Card, SeatView, Trick
from play.engine.cards import Cards
from play.engine.legality import playable
from play.facts import Facts
from play.wording.cards import off_suit, owned
from play.wording.english import sentence
from play.wording.seats import seat_name


def why_it_loses(view: SeatView, trick: Trick, card: Card) -> str:
    """Says why a card in the trick is not the one that is winning it."""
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
    """Says why the best card in the trick is the best."""
    winner = sentence(owned(view, *trick.best))
    if not view.table.is_trump(trick.best.card):
        return f"{winner} is the highest {trick.led.singular} in the trick."
    if sum(map(view.table.is_trump, trick.cards)) == 1:
        return f"{winner} is the only trump in the trick.{off_suit(view, trick.best.card)}"
    return f"{winner} is the highest trump in the trick.{off_suit(view, trick.best.card)}"


def doubt(view: SeatView) -> str | None:
    """Says why the latest trick may not go to this seat's side, or gives None if it surely does."""
    facts, trick = Facts(view), view.table.tricks_begun[-1]
    state = facts.state
    if state.is_sure:
        return None
    if not (state.is_ahead or state.covered_by):
        return why_it_loses(view, trick, dict(trick.plays)[view.seat])
    seat, threats = next(iter(state.threats.items()))
    who = seat_name(view, seat)
    if seat not in facts.opponents:
        who += ", whose side is not yet known,"
    return f"{who} still has to play, and {_threat(facts, seat, threats)}."


def _threat(facts: Facts, seat: int, threats: Cards) -> str:
    """Says how that seat could take the trick."""
    table, trick = facts.table, facts.trick
    if higher := [c for c in threats if table.suit_of(c) is table.suit_of(trick.best.card)]:
        return f"may hold the {max(higher, key=table.power)}"
    followers = [card for card in facts.may_hold[seat] if table.suit_of(card) is trick.led]
    if followers and threats[0] in playable(table, (threats[0], followers[0])):
        return f"may trump even while holding a {trick.led.singular}"
    return "may trump"


def certainty(view: SeatView) -> str:
    """Says why the latest trick surely goes to this seat's side."""
    facts, trick = Facts(view), view.table.tricks_begun[-1]
    if called := facts.state.covered_by:
        return f"{sentence(why_the_call_wins(called))}."
    if not (view.table.trick and facts.rivals_to_play):
        return why_it_wins(view, trick)
    best = owned(view, *trick.best)
    if view.table.is_trump(trick.best.card):
        return f"No opponent can beat {best}."
    return f"{seat_name(view, facts.rivals_to_play[0])} has no trump left to beat {best}."


def why_the_call_wins(called: Card) -> str:
    """Tells the bidder, in a clause, why the first trick is safe."""
    return f"your partner must play the called {called}, which no opponent beats"
