"""The points of a hand, whether the bid is made, and the new totals."""

from dataclasses import dataclass
from typing import NamedTuple

from play.engine.cards import Card, Cards, count_points
from play.engine.errors import PitchError
from play.engine.points import Point
from play.engine.rules import Rules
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
    """A scored hand. A side is a column of the score sheet, unless partners are called."""

    awards: tuple[Award, ...]
    card_points: tuple[int, ...]
    """By side."""
    taken: tuple[int, ...]
    """By side."""
    made: bool
    change: tuple[int, ...]
    """By column."""
    scores: tuple[int, ...]
    """By column."""
    winner: int | None
    """The column that has won the game."""


def card_points(table: Table) -> tuple[int, ...]:
    """Each side's count for Game, from finished tricks."""
    counts = [0] * table.side_count
    for trick in table.tricks:
        counts[table.side_of(trick.winner)] += trick.points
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
    extremes = {"high": max(trumps, key=table.power, default=None), "low": table.lowest(trumps)}

    def award(point: Point) -> Award:
        if point.name == "game":
            counts = card_points(table)
            most, second = sorted(counts, reverse=True)[:2]
            left = count_points(unplayed)
            side = counts.index(most) if most > second else None
            return Award(point, None, side, settled=left == 0 or most - second > left)
        named = point.card(table.trump) if table.trump else None
        card = named if named in trumps else extremes.get(point.name)
        if card is None or card not in won:
            return Award(point, card, None, settled=card is None)
        holder, taker = won[card]
        return Award(point, card, table.side_of(holder if point.to_holder else taker), True)

    return tuple(map(award, rules.points))


def bid_is_made(table: Table, unplayed: Cards = ()) -> bool | None:
    """True or False once the bid's fate is certain, and None while `unplayed` can change it."""
    side, points = table.bidding_side, awards(table, unplayed)
    sure = sum(award.point.value for award in points if award.settled and award.side == side)
    open_ = sum(award.point.value for award in points if not award.settled)
    is_smudge = table.bid_name == "smudge"
    needed = min(table.bid, table.rules.hand_points)
    if sure + open_ < needed or (is_smudge and len(table.tricks_of(side)) < len(table.tricks)):
        return False
    return True if sure >= needed and (table.is_over or not is_smudge) else None


def made_bid_scores(rules: Rules, bid: int, taken: int) -> int:
    """What a side adds for making `bid` with `taken` points."""
    return bid if rules.scoring == "bid" or rules.bid_name(bid) == "smudge" else taken


def score(table: Table) -> Result:
    if not table.is_over:
        raise PitchError("A hand is scored only when its last trick is played.")
    rules, nothing = table.rules, (0,) * table.side_count
    if table.is_thrown_in:
        return Result((), nothing, nothing, False, (0,) * rules.columns, table.scores, None)
    points, made = awards(table), bool(bid_is_made(table))
    taken = tuple(
        sum(award.point.value for award in points if award.side == side)
        for side in range(table.side_count)
    )
    change = tuple(_change(table, column, taken, made) for column in range(rules.columns))
    scores = tuple(total + gain for total, gain in zip(table.scores, change, strict=True))
    winner = _winner(table, points, made, scores)
    return Result(points, card_points(table), taken, made, change, scores, winner)


def _bidding_columns(table: Table) -> list[int]:
    """The bidder's column, then a called partner's."""
    partner = [] if table.partner is None else [table.partner]
    return [table.rules.column_of(table.bidder), *partner]


def _change(table: Table, column: int, taken: tuple[int, ...], made: bool) -> int:
    # A column has the number of its first seat.
    total, points = table.scores[column], taken[table.side_of(column)]
    if column not in _bidding_columns(table):
        return points
    if not made:
        return -min(table.bid, max(total, 0)) if table.rules.floor == "zero" else -table.bid
    if table.bid_name == "moon" and total < 0:
        return -total
    return made_bid_scores(table.rules, table.bid, points)


def _winner(
    table: Table, points: tuple[Award, ...], made: bool, scores: tuple[int, ...]
) -> int | None:
    rules, bidders = table.rules, _bidding_columns(table)
    if table.bid_name == "moon":
        return (bidders[0] if table.scores[bidders[0]] >= 0 else None) if made else 1 - bidders[0]
    there = [column for column, total in enumerate(scores) if total >= rules.target]
    if rules.finish == "higher":
        there = [column for column in there if scores[column] == max(scores)]
    elif made and set(bidders) & set(there):
        return next(column for column in bidders if column in there)
    elif rules.finish == "must_bid":
        return None
    elif rules.finish == "count_order":
        return _first_to_count_out(table, points)
    # A side that is set never wins on that hand.
    return there[0] if len(there) == 1 and (made or there[0] not in bidders) else None


def _first_to_count_out(table: Table, points: tuple[Award, ...]) -> int | None:
    totals, target = list(table.scores), table.rules.target
    already = [n for n, total in enumerate(totals) if total >= target and n != table.bidding_side]
    if len(already) == 1:  # only a chosen starting score can bring this about
        return already[0]
    for award in points:
        if award.side is not None and award.side != table.bidding_side:
            totals[award.side] += award.point.value
            if totals[award.side] >= target:
                return award.side
    return None


def why_not_won(table: Table, column: int) -> str | None:
    """For a total that ends a hand on the target without winning, the rule that stops it."""
    rules, result, bidders = table.rules, score(table), _bidding_columns(table)
    if result.scores[column] < rules.target or result.winner == column:
        return None
    if table.is_thrown_in:
        return "nobody wins on a hand that is not played"
    if table.bid_name == "moon":
        return "a moon overrules the totals"
    if column in bidders and not result.made:
        return "a side that is set cannot win on that hand"
    if rules.finish == "higher":
        return "the highest total wins, and a tie plays on"
    if rules.finish == "must_bid" and column not in bidders:
        return "only a side that bids and makes it can win"
    if result.winner in bidders:
        return f"the {'bidder' if result.winner == bidders[0] else 'bidding side'} goes out first"
    if rules.finish == "count_order":
        return "points count in order, and the first side to get there wins"
    return "when several are there, only a made bid settles it"
