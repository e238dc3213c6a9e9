"""The points of a hand, whether the bid is made, and the new totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from play.engine.cards import JOKERS, Card, Cards, count_points
from play.engine.contract import Stakes
from play.engine.errors import PitchError
from play.engine.points import Point
from play.engine.rules import Rules
from play.engine.table import Table
from play.engine.winning import bidding_columns, lifts_to_zero, obstacle, winner_of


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


class Settlement(NamedTuple):
    """The part of a `Result` that needs no cards."""

    taken: tuple[int, ...]
    made: bool
    change: tuple[int, ...]
    scores: tuple[int, ...]
    winner: int | None


def card_points(table: Table) -> tuple[int, ...]:
    """Counts each side's card points for Game, from finished tricks."""
    counts = [0] * table.side_count
    for trick in table.tricks:
        counts[table.side_of(trick.winner)] += trick.points
    return tuple(counts)


def awards(table: Table, unplayed: Cards = ()) -> tuple[Award, ...]:
    """Says which side has each point so far.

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
            return _award_game(table, point, unplayed)
        named = point.card(table.trump) if table.trump else None
        if named in JOKERS and rules.jokers_look_alike:  # the first one played, or the second
            jokers = [card for card in trumps if card.is_joker]
            named = next(iter(jokers[JOKERS.index(named) :]), None)
        card = named if named in trumps else extremes.get(point.name)
        if card is None or card not in won:
            return Award(point, card, None, settled=card is None)
        holder, taker = won[card]
        return Award(point, card, table.side_of(holder if point.to_holder else taker), True)

    return tuple(map(award, rules.points))


def _award_game(table: Table, point: Point, unplayed: Cards) -> Award:
    claims = list(zip(card_points(table), jokers_for_game(table), strict=True))
    best, second = sorted(claims, reverse=True)[:2]
    lead, left = best[0] - second[0], count_points(unplayed)
    may_tip = table.rules.game_tie == "joker" and any(card.is_joker for card in unplayed)
    side = claims.index(best) if best > second else None
    return Award(point, None, side, settled=lead > left or not (left or may_tip))


def jokers_for_game(table: Table) -> tuple[int, ...]:
    """Counts the jokers that each side has won, where those break a tie for Game."""
    counts = [0] * table.side_count
    for trick in table.tricks if table.rules.game_tie == "joker" else ():
        counts[table.side_of(trick.winner)] += sum(card.is_joker for card in trick.cards)
    return tuple(counts)


def bid_is_made(table: Table, unplayed: Cards = ()) -> bool | None:
    """Says whether the bid is made, or gives None while `unplayed` can still change that."""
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
    is_paid = bid > rules.hand_points and isinstance(rules.slam_pays, int)
    is_fixed = is_paid or rules.scoring == "bid" or rules.bid_name(bid) == "smudge"
    return stake(rules, bid) if is_fixed else taken


def stake(rules: Rules, bid: int) -> int:
    """What a side subtracts for being set on `bid`."""
    pay = rules.slam_pays
    return pay if bid > rules.hand_points and isinstance(pay, int) else bid


def settle(stakes: Stakes, counted: Sequence[tuple[int, int]], swept: bool) -> Settlement:
    """Turns the points taken into new totals, for a played hand and for the score pad alike.

    `counted` has each point's side and value, in counting order. `swept` is whether the bidders
    took every trick.
    """
    rules = stakes.rules
    taken = tuple(
        sum(value for taker, value in counted if taker == side) for side in range(rules.side_count)
    )
    if stakes.is_thrown_in:
        return Settlement(taken, False, (0,) * rules.columns, stakes.scores, None)
    has_enough = taken[stakes.bidding_side] >= min(stakes.bid, rules.hand_points)
    made = has_enough and (swept or stakes.bid_name != "smudge")
    change = tuple(_change(stakes, column, taken, made) for column in range(rules.columns))
    scores = tuple(total + gain for total, gain in zip(stakes.scores, change, strict=True))
    return Settlement(taken, made, change, scores, winner_of(stakes, counted, made, scores))


def score(table: Table) -> Result:
    if not table.is_over:
        raise PitchError("A hand is scored only when its last trick is played.")
    points = () if table.is_thrown_in else awards(table)
    counted = [(award.side, award.point.value) for award in points if award.side is not None]
    swept = len(table.tricks_of(table.bidding_side)) == len(table.tricks)
    return Result(points, card_points(table), *settle(table, counted, swept))


def _change(stakes: Stakes, column: int, taken: tuple[int, ...], made: bool) -> int:
    # A column has the number of its first seat.
    total, points = stakes.scores[column], taken[stakes.side_of(column)]
    if column not in bidding_columns(stakes):
        return points
    if not made:
        loss = stake(stakes.rules, stakes.bid)
        return -min(loss, max(total, 0)) if stakes.rules.floor == "zero" else -loss
    if lifts_to_zero(stakes):
        return -total
    return made_bid_scores(stakes.rules, stakes.bid, points)


def why_not_won(table: Table, column: int) -> str | None:
    """Names the rule that stops a total from winning, where it looks enough to win."""
    result = score(table)
    return obstacle(table, result.made, result.scores, result.winner, column)
