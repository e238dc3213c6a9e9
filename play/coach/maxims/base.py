"""What a piece of advice is, and the pieces from which its choice is made."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from play.bots import guide
from play.engine import PASS, Move, Phase
from play.facts import Facts

MovePair = tuple[list[Move], list[Move]] | None
"""The moves that follow the advice and those that go against it, the most natural of each first.
None where it does not apply."""
Chooser = Callable[[Facts], MovePair]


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


def block(is_worth_it: Callable[[Facts], bool]) -> Chooser:
    """Advises taking a bid that would win the opponents the game, as cheaply as the rules allow."""

    def choice(facts: Facts) -> MovePair:
        allowed = facts.view.legal_bids
        applies = allowed and guide.would_win_it(facts.view) and is_worth_it(facts)
        return ([allowed[0]], [PASS]) if applies else None

    return choice
