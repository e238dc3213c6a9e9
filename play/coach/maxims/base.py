"""What a piece of advice is, and the pieces from which its choice is made."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from play.bots import guide
from play.engine import PASS, Card, Move, Phase
from play.facts import Facts

MovePair = tuple[list[Move], list[Move]] | None
"""The moves that follow the advice and those that go against it, the most natural of each first.
None where it does not apply."""
Chooser = Callable[[Facts], MovePair]
Picker = Callable[[Facts], list[Card]]
"""Lists the cards that a piece of advice is about, of those that may be played."""


class Maxim(NamedTuple):
    """A piece of advice, with the preset in which it was tried."""

    says: str
    gist: str
    """What follows "The usual advice is to"."""
    choice: Chooser
    rules: str = "classic"


def pair(advised: Iterable[Move], others: Iterable[Move]) -> MovePair:
    """Sets the advised moves against the others, if there are some of each."""
    both = list(advised), list(others)
    return both if all(both) else None


def bids(facts: Facts, applies: bool, advised: int, other: int) -> MovePair:
    """Sets one bid against another, if the advice applies and both are allowed."""
    is_open = facts.table.phase is Phase.AUCTION and {advised, other} <= set(facts.view.legal_moves)
    return ([advised], [other]) if applies and is_open else None


def count(facts: Facts) -> int:
    """What the bidding guide counts for the seat's best suit."""
    suit = guide.best_suit(facts.view)
    return guide.count_suit(facts.view, suit) if suit else 0


def playable(facts: Facts) -> tuple[Card, ...]:
    """The cards that may be played, or none until trump is known."""
    return facts.view.legal_cards if facts.table.phase is Phase.PLAY and facts.table.trump else ()


def by_cost(facts: Facts, is_trump: bool) -> list[Card]:
    """The legal trumps or plain cards that score nothing, the cheapest first."""
    table = facts.table
    cards = (card for card in playable(facts) if table.is_trump(card) == is_trump)
    idle = (card for card in cards if not facts.point_won_with(card))
    return sorted(idle, key=lambda card: (card.points, table.power(card)))


def spare(facts: Facts) -> list[Card]:
    """The legal cards that score nothing, the plain ones first."""
    return by_cost(facts, False) + by_cost(facts, True)


def losers(facts: Facts, cards: Iterable[Card]) -> list[Card]:
    """Those of the cards that leave an opponent winning the trick."""
    return [card for card in cards if not facts.is_ahead(card)]


def feed(prizes: Picker) -> Chooser:
    """Advises putting one of these cards on a partner's sure trick."""

    def choice(facts: Facts) -> MovePair:
        fed = (card for card in prizes(facts) if facts.is_feed(card) and facts.is_sure(card))
        return pair(fed, spare(facts))

    return choice


def guard(prizes: Picker) -> Chooser:
    """Advises keeping these cards off an opponent's trick."""
    return lambda facts: pair(losers(facts, spare(facts)), losers(facts, prizes(facts)))


def block(is_worth_it: Callable[[Facts], bool]) -> Chooser:
    """Advises taking a bid that would win the opponents the game, as cheaply as the rules allow."""

    def choice(facts: Facts) -> MovePair:
        allowed = facts.view.legal_bids
        applies = allowed and guide.would_win_it(facts.view) and is_worth_it(facts)
        return ([allowed[0]], [PASS]) if applies else None

    return choice
