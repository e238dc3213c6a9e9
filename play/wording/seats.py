"""Seats, as one player would speak of them."""

from play.engine import SeatView
from play.engine.notation import initials


def seat_name(view: SeatView, seat: int) -> str:
    return "You" if seat == view.seat else view.table.rules.seat_names[seat]


def brief(name: str) -> str:
    """NW for Northwest, where there is no room for more."""
    return initials(name) if name.startswith(("North", "South")) and name[5:] else name


def seat_does(view: SeatView, seat: int, verb: str) -> str:
    """As in "You play" and "West passes"."""
    ending = "" if seat == view.seat else "es" if verb.endswith("s") else "s"
    return f"{seat_name(view, seat)} {verb}{ending}"
