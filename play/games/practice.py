"""Practice hands: from a chosen seat and score, and for a lesson with chosen cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from play.engine import SUITS, Hand, Rules, Table, read_card
from play.engine.game import deal_to
from play.table.south import players_seat

Holdings = Mapping[str, str]
"""By seat name, ranks such as "A J 2". All are dealt in one suit, which is picked at random."""


@dataclass(frozen=True)
class Practice:
    turn_to_bid: int = 1
    """The player's, from 1."""
    scores: Sequence[int] = ()
    """The player's side first."""
    holdings: Holdings = field(default_factory=dict)
    lesson: str = ""

    def deal(self, rules: Rules, rng: Random) -> Hand:
        seat, scores = players_seat(rules), self.scores or (0,) * rules.columns
        by_column = [scores[(column - seat) % rules.columns] for column in range(rules.columns)]
        dealer = rules.left_of(seat, -self.turn_to_bid)
        return stacked_deal(Table(rules, dealer, tuple(by_column)), self.holdings, rng)


def stacked_deal(table: Table, holdings: Holdings, rng: Random) -> Hand:
    """A new deal from this table's dealer, at its point in the game."""
    if not holdings:
        return deal_to(table, rng)
    rules, suit = table.rules, rng.choice(SUITS)
    ranks = (holdings.get(name, "").split() for name in rules.seat_names)
    hands = [[read_card(rank + suit) for rank in held] for held in ranks]
    rest = [card for card in rules.deck if not any(card in hand for hand in hands)]
    rng.shuffle(rest)
    for hand in hands:
        hand += [rest.pop() for _ in range(rules.deal - len(hand))]
    return Hand.start(rules, table.dealer, table.scores, hands, rest[: rules.kitty])
