"""The points of a hand, whether the bid is made, and whether the game is won."""

from dataclasses import dataclass
from typing import NamedTuple

from play.engine.cards import JACK, Card, Cards, count_points
from play.engine.errors import PitchError
from play.engine.rules import Point, Rules
from play.engine.table import Table


class Award(NamedTuple):
    point: Point
    card: Card | None
    """The card that earns the point. None for Game, and for a card that is not in play."""
    side: int | None
    settled: bool
    """Whether the cards still to be played can no longer change `side`."""


@dataclass(frozen=True)
class Result:
    """A scored hand. Each tuple of numbers has one entry for each side."""

    awards: tuple[Award, ...]
    card_points: tuple[int, ...]
    taken: tuple[int, ...]
    made: bool
    change: tuple[int, ...]
    scores: tuple[int, ...]
    winner: int | None


def card_points(table: Table) -> tuple[int, ...]:
    """Each side's count for Game, from finished tricks."""
    counts = [0] * table.rules.side_count
    for trick in table.tricks:
        counts[table.rules.side_of(trick.winner)] += count_points(trick.cards)
    return tuple(counts)


def awards(table: Table, unplayed: Cards = ()) -> tuple[Award, ...]:
    """Who has each point so far.

    With `unplayed`, the cards in play that are in no finished trick, a point waits for its card.
    """
    rules = table.rules
    won = {
        play.card: (play.seat, trick.winner)
        for trick in table.tricks
        for play in trick.plays
        if table.is_trump(play.card)
    }
    trumps = [*won, *filter(table.is_trump, unplayed)]
    earners = {
        "high": max(trumps, default=None),
        "low": min(trumps, default=None),
        "J": next((card for card in trumps if card.rank == JACK), None),
    }

    def award(point: Point) -> Award:
        if point.name == "game":
            counts = card_points(table)
            most, second = sorted(counts, reverse=True)[:2]
            left = count_points(unplayed)
            side = counts.index(most) if most > second else None
            return Award(point, None, side, settled=left == 0 or most - second > left)
        card = earners[point.name]
        if card is None or card not in won:
            return Award(point, card, None, settled=card is None)
        holder, taker = won[card]
        return Award(point, card, rules.side_of(holder if point.to_holder else taker), True)

    return tuple(map(award, rules.points))


def bid_is_made(table: Table, unplayed: Cards = ()) -> bool | None:
    """True or False once the bid's fate is certain, and None while `unplayed` can change it."""
    side, points = table.bidding_side, awards(table, unplayed)
    sure = sum(award.point.value for award in points if award.settled and award.side == side)
    open_ = sum(award.point.value for award in points if not award.settled)
    is_smudge = table.bid == table.rules.smudge
    needed = table.rules.hand_points if is_smudge else table.bid
    if sure + open_ < needed or (is_smudge and len(table.tricks_of(side)) < len(table.tricks)):
        return False
    return True if sure >= needed and (table.is_over or not is_smudge) else None


def made_bid_scores(rules: Rules, bid: int, taken: int) -> int:
    """What a side adds for making `bid` with `taken` points."""
    return bid if rules.scoring == "bid" or bid == rules.smudge else taken


def score(table: Table) -> Result:
    if not table.is_over:
        raise PitchError("A hand is scored only when its last trick is played.")
    rules, bidders, points = table.rules, table.bidding_side, awards(table)
    taken = tuple(
        sum(award.point.value for award in points if award.side == side)
        for side in range(rules.side_count)
    )
    made = bool(bid_is_made(table))
    change = list(taken)
    if made:
        change[bidders] = made_bid_scores(rules, table.bid, taken[bidders])
    elif rules.floor == "zero":
        change[bidders] = -min(table.bid, max(table.scores[bidders], 0))
    else:
        change[bidders] = -table.bid
    scores = tuple(total + gain for total, gain in zip(table.scores, change, strict=True))
    winner = _winner(table, points, made, scores)
    return Result(points, card_points(table), taken, made, tuple(change), scores, winner)


def _winner(
    table: Table, points: tuple[Award, ...], made: bool, scores: tuple[int, ...]
) -> int | None:
    rules, bidders = table.rules, table.bidding_side
    there = [side for side, total in enumerate(scores) if total >= rules.target]
    if rules.finish == "higher":
        there = [side for side in there if scores[side] == max(scores)]
    elif made and bidders in there:
        return bidders
    elif rules.finish == "must_bid":
        return None
    elif rules.finish == "count_order":
        return _first_to_count_out(table, points)
    # A side that is set never wins on that hand.
    return there[0] if len(there) == 1 and (made or there[0] != bidders) else None


def _first_to_count_out(table: Table, points: tuple[Award, ...]) -> int | None:
    totals = list(table.scores)
    for award in points:
        if award.side is not None and award.side != table.bidding_side:
            totals[award.side] += award.point.value
            if totals[award.side] >= table.rules.target:
                return award.side
    return None


def why_not_won(table: Table, side: int) -> str | None:
    """For a side that ends a hand on the target without winning, the rule that stops it."""
    rules, result = table.rules, score(table)
    if result.scores[side] < rules.target or result.winner == side:
        return None
    if side == table.bidding_side and not result.made:
        return "a side that is set cannot win on that hand"
    if rules.finish == "must_bid":
        return "only a side that bids and makes it can win"
    if rules.finish == "higher":
        return "the highest total wins, and a tie plays on"
    if result.winner == table.bidding_side:
        return "the bidder goes out first"
    if rules.finish == "count_order":
        return "points count in order, and the first side to get there wins"
    return "when several sides are there, only a made bid settles it"
