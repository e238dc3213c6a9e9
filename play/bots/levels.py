"""The three levels."""

from dataclasses import replace
from enum import StrEnum

from play.bots import beginner, club, expert
from play.bots.validation import check_view
from play.engine import Move, SeatView


class Level(StrEnum):
    BEGINNER = "beginner"
    CLUB = "club"
    EXPERT = "expert"

    def turn(self, view: SeatView) -> tuple[Move, ...]:
        """Chooses the seat's next move, and any settled on with it, such as further discards."""
        if len(legal := view.legal_moves) == 1:
            return legal
        if self is Level.BEGINNER:
            return (beginner.choose_move(view),)
        return club.choose_turn(view) if self is Level.CLUB else expert.choose_turn(view)


def choose_move(view: SeatView, level: Level | str = Level.CLUB) -> Move:
    """Chooses a legal move for the seat on turn. The same view always gets the same move."""
    check_view(view)
    level = Level(level.lower())
    return _next_discard(view, level) or level.turn(view)[0]


def _next_discard(view: SeatView, level: Level) -> Move | None:
    """Chooses one discard, from the set that the level chose when its turn began."""
    exchange = view.table.exchange
    if not (exchange and exchange.is_mid_turn):
        return None
    size = exchange.discards[-1].size
    earlier, thrown = view.discarded[:-size], view.discarded[-size:]
    if len(thrown) < size:
        return None
    table = replace(view.table, exchange=replace(exchange, discards=exchange.discards[:-1]))
    plan = level.turn(SeatView(table, view.seat, view.cards + thrown, earlier))
    return plan[size] if len(plan) > size and plan[:size] == thrown else None
