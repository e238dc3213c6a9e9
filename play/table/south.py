"""Finds South, where the player always sits, and turns a hand to put a seat there."""

from dataclasses import replace

from play.engine import Hand, Rules, Table
from play.engine.game import start_at


def players_seat(rules: Rules) -> int:
    return rules.seat_names.index("South")


def turned_table(table: Table, seat: int) -> Table:
    """Turns the dealer, the totals and any misdeals so that this seat is South."""
    rules = table.rules
    steps = players_seat(rules) - seat
    scores = [table.scores[rules.column_of(column - steps)] for column in range(rules.columns)]
    return replace(
        table,
        dealer=rules.left_of(table.dealer, steps),
        scores=tuple(scores),
        misdeals=tuple(m._replace(seat=rules.left_of(m.seat, steps)) for m in table.misdeals),
    )


def turned_to_south(hand: Hand, seat: int | None = None) -> Hand:
    """Turns a hand's table so that this seat, or else the one on turn, is South."""
    table, rules = hand.table, hand.table.rules
    seat = table.turn if seat is None else seat
    steps = players_seat(rules) - seat
    dealt = (hand.dealt[rules.left_of(place, -steps)] for place in range(rules.players))
    return start_at(turned_table(table, seat), dealt, hand.kitty).play(*hand.moves)
