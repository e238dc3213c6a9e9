"""The points that a hand takes on any deal."""

from dataclasses import replace
from itertools import takewhile

from play.engine import SUITS, Point, SeatView, Suit


def sure_points(view: SeatView) -> list[Point]:
    """Lists the points that a bidder surely takes by leading the top trumps, or by holding them."""
    rules = view.table.rules

    def with_trump(suit: Suit) -> list[Point]:
        order = rules.trump_power[suit]
        run = list(takewhile(view.cards.__contains__, order))
        cards = {"high": next(iter(order)), "low": replace(view.table, trump=suit).lowest(order)}
        return [
            point
            for point in rules.points
            if (point.card(suit) or cards.get(point.name))
            in (view.cards if point.to_holder else run)
        ]

    return max(map(with_trump, SUITS), key=lambda found: sum(point.value for point in found))
