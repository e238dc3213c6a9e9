"""Deals practice hands: from a chosen seat and score, and for a lesson with chosen cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from play.engine import SUITS, Hand, Rules, Table, read_card
from play.engine.game import deal_to
from play.table.south import players_seat

Holdings = Mapping[str, str]
"""By seat name, ranks such as "A J 2". All are dealt in one suit, which is picked at random."""


@dataclass(frozen=True)
class Practice:
    turn_to_bid: int = 1
    """The player's turn in the bidding, counted from 1."""
    scores: Sequence[int] = ()
    """The totals before the hand, with the player's side first."""
    holdings: Holdings = field(default_factory=dict)
    lesson: str = ""

    def moved_to(self, rules: Rules) -> "Practice":
        """Adapts a practice hand that was written for classic's table to other rules.

        The dealer stays the dealer, each total stays as far from the target, and West is the player
        to the left.
        """
        classic, seat = Rules(), players_seat(rules)
        names = dict(zip(("South", "West"), rules.seats_from(seat), strict=False))
        holdings = {
            rules.seat_names[names[name]] if name in names else name: " ".join(
                [rank for rank in ranks.split() if rank not in rules.removed_ranks][: rules.deal]
            )
            for name, ranks in self.holdings.items()
        }
        totals = [max(0, total - classic.target + rules.target) for total in self.scores]
        return replace(
            self,
            turn_to_bid=max(1, self.turn_to_bid - classic.players + rules.players)
            if self.turn_to_bid > 1
            else 1,
            scores=totals and [*totals, *[rules.target // 2] * (rules.columns - len(totals))],
            holdings=holdings,
        )

    def deal(self, rules: Rules, rng: Random) -> Hand:
        seat, scores = players_seat(rules), self.scores or (0,) * rules.columns
        by_column = [scores[(column - seat) % rules.columns] for column in range(rules.columns)]
        dealer = rules.left_of(seat, -self.turn_to_bid)
        return stacked_deal(Table(rules, dealer, tuple(by_column)), self.holdings, rng)


def stacked_deal(table: Table, holdings: Holdings, rng: Random) -> Hand:
    """Deals anew with this table's dealer and score, giving each seat its `holdings` first."""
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
