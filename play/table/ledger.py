"""Finished tricks laid out for study."""

from collections.abc import Sequence

from play.engine import Trick
from play.table.board import Board, Laid
from play.table.names import brief, seat_name, sides_in_order


def piles(board: Board) -> list[tuple[str, list[list[Laid]]]]:
    """Each side's name and the tricks that it won."""
    return [
        (name, [list(board.lay(trick).values()) for trick in board.table.tricks_of(side)])
        for side, name in sides_in_order(board.view).items()
    ]


def seats_across(board: Board) -> dict[int, str]:
    seats = board.table.rules.seats_from(board.view.seat)
    return {seat: brief(seat_name(board.view, seat)) for seat in seats}


def line_rows(board: Board, tricks: Sequence[Trick]) -> list[list[Laid | None]]:
    """A row for each trick, with a column for each seat. A seat that is out leaves a gap."""
    return [list(map(board.lay(trick).get, seats_across(board))) for trick in tricks]
