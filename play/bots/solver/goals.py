"""What a side can be asked to achieve with every card face up.

A goal's `progress` is all that its fate can depend on besides the cards still held.
"""

from collections.abc import Hashable
from dataclasses import dataclass

from play.engine import Award, Hand
from play.engine.scoring import awards, bid_is_made, card_points, jokers_for_game


@dataclass(frozen=True)
class TakePoint:
    side: int
    name: str

    def award(self, hand: Hand) -> Award:
        points = awards(hand.table, hand.unplayed)
        return next(award for award in points if award.point.name == self.name)

    def is_reached(self, hand: Hand) -> bool | None:
        award = self.award(hand)
        return award.side == self.side if award.settled else None

    def progress(self, hand: Hand) -> Hashable:
        return _game_lead(hand) if self.name == "game" else self.award(hand).side


@dataclass(frozen=True)
class DecideBid:
    """Make the bid if this side holds it, and otherwise set it."""

    side: int

    def is_reached(self, hand: Hand) -> bool | None:
        made = bid_is_made(hand.table, hand.unplayed)
        return None if made is None else made == (self.side == hand.table.bidding_side)

    def progress(self, hand: Hand) -> Hashable:
        table = hand.table
        takers = tuple(award.side for award in awards(table, hand.unplayed))
        swept = len(table.tricks_of(table.bidding_side)) == len(table.tricks)
        return takers, _game_lead(hand), swept and table.bid_name == "smudge"


@dataclass(frozen=True)
class TakeTricks:
    """Take `count` of the tricks numbered from `first` up to `stop`, counting from 0."""

    side: int
    count: int
    first: int
    stop: int

    def taken(self, hand: Hand) -> int:
        tricks = hand.table.tricks[self.first : self.stop]
        return sum(hand.table.side_of(trick.winner) == self.side for trick in tricks)

    def is_reached(self, hand: Hand) -> bool | None:
        left = 0 if hand.table.is_over else max(0, self.stop - len(hand.table.tricks))
        taken = self.taken(hand)
        return True if taken >= self.count else False if taken + left < self.count else None

    def progress(self, hand: Hand) -> Hashable:
        return self.taken(hand)


def _game_lead(hand: Hand) -> tuple[int, ...]:
    counts = card_points(hand.table)
    return (*(count - counts[0] for count in counts), *jokers_for_game(hand.table))


Goal = TakePoint | DecideBid | TakeTricks
