"""Finished tricks laid out for study."""

from collections.abc import Sequence
from typing import NamedTuple

from play.engine import Table, Trick
from play.table.board import BAR_TOTALS, Board
from play.table.pieces import Laid
from play.wording.seats import brief, seat_name
from play.wording.sides import in_passing, sides_in_order


def piles(board: Board) -> list[tuple[str, list[list[Laid]]]]:
    """Lists each side's name with the tricks that it won."""
    return [
        (
            in_passing(name),
            [list(board.lay(trick).values()) for trick in board.table.tricks_of(side)],
        )
        for side, name in sides_in_order(board.view).items()
    ]


def piles_tell_all(table: Table) -> bool:
    """Whether a hand can be scored without a column for each seat."""
    rules = table.rules
    goes_by_seat = rules.sides == "called" or any(point.to_holder for point in rules.points)
    return not goes_by_seat and rules.columns <= BAR_TOTALS


class SeatHead(NamedTuple):
    name: str
    total: str
    """The seat's total, but only if the score bar has no room for it."""
    is_partner: bool
    """Whether to mark the seat as a partner, which is only where the seating does not tell."""


def seats_across(board: Board) -> dict[int, SeatHead]:
    table, view = board.table, board.view
    has_totals = table.rules.columns > BAR_TOTALS and "score" in board.parts
    marks_partners = table.rules.sides == "called" and bool(table.tricks)
    return {
        seat: SeatHead(
            brief(seat_name(view, seat)),
            board.total(seat) if has_totals else "",
            marks_partners and seat != view.seat and view.is_known_friend(seat),
        )
        for seat in table.rules.seats_from(view.seat)
    }


def line_rows(board: Board, tricks: Sequence[Trick]) -> list[list[Laid | None]]:
    """Lays tricks out in rows, with a column for each seat. A seat that is out leaves a gap."""
    rows = (board.lay(trick, is_gathered=True) for trick in tricks)
    return [list(map(row.get, seats_across(board))) for row in rows]
