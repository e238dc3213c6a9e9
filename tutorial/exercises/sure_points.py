"""The points that a hand takes on any deal."""

from itertools import takewhile

from play.engine import SUITS, SeatView, Suit
from play.wording.points import point_title


def sure_points(view: SeatView) -> list[str]:
    """The points that a bidder with these cards takes on any deal, by leading the top trumps."""

    def titles(suit: Suit) -> list[str]:
        run = list(takewhile(view.cards.__contains__, view.table.rules.trump_power[suit]))
        return [
            point_title(view.table.rules, point)
            for point in view.table.rules.points
            if (point.name == "high" and run) or point.card(suit) in run
        ]

    return max(map(titles, SUITS), key=lambda found: len(found))
