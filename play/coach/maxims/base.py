"""What a piece of advice is, and the pieces from which its choice is made."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from play.bots import guide
from play.coach.scoring_cards import scores
from play.coach.trick_reasons import doubt
from play.engine import Card, Move, Phase, SeatView

MovePair = tuple[list[Move], list[Move]] | None
"""The moves that follow the advice and those that go against it, the most natural of each first.
None where it does not apply."""
Chooser = Callable[[SeatView], MovePair]


class Maxim(NamedTuple):
    says: str
    gist: str
    """What follows "The usual advice is to"."""
    choice: Chooser
    rules: str = "classic"


def pair(advised: Iterable[Move], others: Iterable[Move]) -> MovePair:
    both = list(advised), list(others)
    return both if all(both) else None


def bids(view: SeatView, applies: bool, advised: int, other: int) -> MovePair:
    is_open = view.table.phase is Phase.AUCTION and {advised, other} <= set(view.legal_moves)
    return ([advised], [other]) if applies and is_open else None


def count(view: SeatView) -> int:
    suit = guide.best_suit(view)
    return guide.count_suit(view, suit) if suit else 0


def playable(view: SeatView) -> tuple[Card, ...]:
    """Once trump is known."""
    return view.legal_cards if view.table.phase is Phase.PLAY and view.table.trump else ()


def by_cost(view: SeatView, is_trump: bool) -> list[Card]:
    """The legal trumps or plain cards that score nothing, the cheapest first."""
    table = view.table
    cards = (c for c in playable(view) if table.is_trump(c) == is_trump and not scores(view, c))
    return sorted(cards, key=lambda card: (card.points, table.power(card)))


def can_be_beaten(view: SeatView, card: Card) -> bool:
    return any(view.table.beats(other, card) for other in view.unseen)


def is_ours_with(view: SeatView, card: Card) -> bool:
    return not doubt(view.after(card))


def is_lost_with(view: SeatView, card: Card) -> bool:
    return not view.is_friend(view.after(card).table.tricks_begun[-1].winner)
