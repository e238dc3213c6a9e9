"""Finished tricks laid out for study."""

from collections.abc import Sequence

from play.engine import Trick
from play.table.board import Board, Laid
from play.table.names import sides_in_order


def piles(board: Board) -> list[tuple[str, list[list[Laid]]]]:
    """Each side's name and the tricks that it won."""
    return [
        (name, [list(board.lay(trick).values()) for trick in board.table.tricks_of(side)])
        for side, name in sides_in_order(board.view).items()
    ]


def line_rows(board: Board, tricks: Sequence[Trick]) -> list[list[Laid]]:
    """A row for each trick, with each seat's cards in a column of their own."""
    rules = board.table.rules
    seats = [rules.left_of(board.view.seat, steps) for steps in range(rules.players)]
    return [[board.lay(trick)[seat] for seat in seats] for trick in tricks]
