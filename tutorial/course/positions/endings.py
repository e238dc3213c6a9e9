"""Finished hands, with the bid and the totals chosen to show how a score is kept and a game won."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from play.engine import Hand, Record, score
from tutorial.course.positions.samples import Finder, Samples, either, rebid, seen_from

Bid = Callable[[Hand, int], int | None]
"""Given the points that the bidders took, the bid that they are to have made, if one will do."""


def made(hand: Hand, taken: int) -> int | None:
    return taken if taken >= hand.table.bid else None


def overmade(hand: Hand, taken: int) -> int | None:
    return hand.table.bid if taken > hand.table.bid else None


def set_by_one(hand: Hand, taken: int) -> int | None:
    return max(taken + 1, hand.table.bid) if 0 < taken < hand.table.rules.hand_points else None


def failed_slam(hand: Hand, taken: int) -> int | None:
    rules = hand.table.rules
    return rules.top_bid if rules.hand_points / 2 < taken < rules.hand_points else None


def any_bid(hand: Hand, taken: int) -> int | None:
    return hand.table.bid


def _hands(samples: Samples, bid: Bid) -> Iterator[Hand]:
    """Yields finished hands, played for this bid, with a defender on the bidder's left."""
    for *_, hand in samples.hands(bid):
        table = hand.table
        is_defender = table.side_of(table.rules.left_of(table.bidder)) != table.bidding_side
        if is_defender and (amount := bid(hand, score(table).taken[table.bidding_side])):
            yield rebid(hand, amount)


def _at(hand: Hand, scores: list[int], hands_played: int = 0) -> Hand:
    return replace(hand, table=replace(hand.table, scores=tuple(scores), hands_played=hands_played))


def early(bid: Bid, ours: Callable[[Hand], int], is_shared: bool = False) -> Finder:
    """Makes a finder in which the learner bid from this total. If shared, the next seat scored."""

    def find(samples: Samples) -> Iterator[Record]:
        rules = samples.rules
        for hand in _hands(samples, bid):
            bidder = hand.table.bidder
            scores = [rules.target // 5] * rules.columns
            scores[rules.column_of(bidder)] = min(ours(hand), rules.target - 1)
            hand = _at(hand, scores)
            if not is_shared or score(hand.table).change[rules.column_of(bidder + 1)]:
                yield seen_from(hand, bidder)

    return find


def any_last_hand(samples: Samples) -> Iterator[Record]:
    rules = samples.rules
    for hand in _hands(samples, any_bid):
        yield seen_from(_at(hand, [0] * rules.columns, rules.hands - 1), hand.table.bidder)


def _can_pay(hand: Hand) -> int:
    return hand.table.bid + 2


def _cannot_pay(hand: Hand) -> int:
    return hand.table.bid - 1


@dataclass(frozen=True)
class Finish:
    """A hand near the end of a game, between the learner and the player to the left."""

    bidder: Literal["we", "they"]
    bid: Bid
    ours: int
    """Where this total is to end, from the target. A side that is set starts there."""
    theirs: int
    winner: Literal["we", "they", "nobody", "anyone"]
    hands_left: int = 0

    def __call__(self, samples: Samples) -> Iterator[Record]:
        rules = samples.rules
        for hand in _hands(samples, self.bid):
            seat = rules.left_of(hand.table.bidder, 0 if self.bidder == "we" else -1)
            we, they = rules.column_of(seat), rules.column_of(seat + 1)
            if placed := self._placed(hand, {we: self.ours, they: self.theirs}):
                winner = score(placed.table).winner
                wanted = {"we": we, "they": they, "nobody": None}.get(self.winner, winner)
                are_rivals = hand.table.side_of(seat) != hand.table.side_of(rules.left_of(seat))
                if winner == wanted and are_rivals:
                    yield seen_from(placed, seat)

    def _placed(self, hand: Hand, ends: dict[int, int]) -> Hand | None:
        rules, change = hand.table.rules, score(hand.table).change
        goal = rules.hands * rules.hand_points // 2 if rules.hands else rules.target
        scores = (
            [0] * rules.columns if goal < 3 * rules.hand_points else [goal // 3] * rules.columns
        )
        for column, end in ends.items():
            scores[column] = max(0, goal + end - max(0, change[column]))
        may_start_there = rules.hands or rules.finish == "must_bid"
        if self.hands_left >= rules.hands > 0 or (max(scores) >= goal and not may_start_there):
            return None
        hand = _at(hand, scores, rules.hands and rules.hands - 1 - self.hands_left)
        after = score(hand.table).scores
        is_as_wanted = all(
            after[column] < goal if end < 0 else after[column] == goal + end and change[column]
            for column, end in ends.items()
            if change[column] >= 0
        )
        return hand if is_as_wanted else None


FINDERS: dict[str, Finder] = {
    "set": either(early(set_by_one, _can_pay, is_shared=True), early(set_by_one, _can_pay)),
    "overmade": early(overmade, lambda hand: hand.table.rules.target // 4),
    "set-near-zero": early(set_by_one, _cannot_pay),
    "failed-slam": early(failed_slam, lambda hand: hand.table.rules.target // 2),
    "any-score": early(any_bid, _can_pay),
    "we-defend-in-vain": Finish("they", made, 0, -3, "nobody"),
    "we-defend-to-it": Finish("they", made, 0, -3, "we"),
    "we-bid-to-it": either(
        Finish("we", made, 0, -3, "we"), Finish("we", any_bid, -1, -1, "anyone")
    ),
    "we-are-set-short-of-it": Finish("we", set_by_one, -1, -3, "nobody"),
    "we-are-set-past-it": Finish("we", set_by_one, 2, -3, "nobody"),
    "both-reach-it": either(
        Finish("they", made, 1, 0, "anyone"), Finish("they", made, 0, 0, "anyone")
    ),
    "they-pass-us": Finish("they", made, 1, 0, "they"),
    "both-land-on-it": Finish("they", made, 0, 0, "anyone"),
    "last-hand": either(Finish("they", made, 1, 0, "we"), any_last_hand),
    "last-hand-is-tied": Finish("they", made, 0, 0, "nobody"),
}
