"""Finds South, where the player always sits, and turns a hand to put a seat there."""

from dataclasses import replace

from play.engine import Hand, Rules
from play.engine.game import start_at


def players_seat(rules: Rules) -> int:
    return rules.seat_names.index("South")


def turned_to_south(hand: Hand, seat: int | None = None) -> Hand:
    """Turns a hand's table so that this seat, or else the one on turn, is South."""
    table, rules = hand.table, hand.table.rules
    steps = players_seat(rules) - (table.turn if seat is None else seat)
    dealt = (hand.dealt[rules.left_of(place, -steps)] for place in range(rules.players))
    scores = [table.scores[rules.column_of(column - steps)] for column in range(rules.columns)]
    turned = replace(
        table,
        dealer=rules.left_of(table.dealer, steps),
        scores=tuple(scores),
        misdeals=tuple(m._replace(seat=rules.left_of(m.seat, steps)) for m in table.misdeals),
    )
    return start_at(turned, dealt, hand.kitty).play(*hand.moves)
