"""Which cards may bring a point, as far as one seat can tell."""

from play.engine import Card, Point, SeatView, Table
from play.engine.cards import TEN

SMALL = 6
"""A higher trump than this is too seldom Low to be played for."""


def low_so_far(view: SeatView) -> Card | None:
    seen = (*view.cards, *(play.card for play in view.table.plays))
    return view.table.lowest(filter(view.table.is_trump, seen))


def named_point(table: Table, card: Card) -> Point | None:
    """The point that goes with this very card, whatever else is in play."""
    named = (p for p in table.rules.points if table.trump and p.card(table.trump) == card)
    return next(named, None)


def worth_to_capture(table: Table, card: Card) -> int:
    point = named_point(table, card)
    return point.value if point and not point.to_holder else 0


def scores(view: SeatView, card: Card) -> str | None:
    """The name of the point that the card may bring to whoever wins it. A ten brings Game."""
    table = view.table
    prizes = {point.name: point for point in table.rules.points if not point.to_holder}
    for name, point in prizes.items():
        if table.trump and point.card(table.trump) == card:
            return name
    if "low" in prizes and card == low_so_far(view) and card.rank <= SMALL:
        return "low"
    return "game" if "game" in prizes and card.rank == TEN else None


def is_feed(view: SeatView, card: Card) -> bool:
    """Whether it puts a scoring card under partner's."""
    winner = view.after(card).table.tricks_begun[-1].winner
    return winner != view.seat and view.is_friend(winner) and scores(view, card) is not None
