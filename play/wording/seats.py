"""Seats, as one player would speak of them."""

import re
from dataclasses import dataclass

from play.engine import SeatView
from play.engine.notation import initials
from play.engine.options import COMPASS

RESERVED = {word.casefold() for word in (*COMPASS, "You", "Us", "We", "Them", "They", "Nobody")}
COMPASS_WORD = re.compile(rf"\b({'|'.join(COMPASS)})\b")
ROOM_FOR_A_NAME = 8
ROOM_ON_A_PLATE = 11


@dataclass(frozen=True, slots=True)
class NamedView(SeatView):
    """A seat's view at a table where people go by their names."""

    names: tuple[str, ...] = ()


def names_at(view: SeatView) -> tuple[str, ...]:
    return view.names if isinstance(view, NamedView) else view.table.rules.seat_names


def is_reserved(name: str) -> bool:
    return name.casefold() in RESERVED


def seat_name(view: SeatView, seat: int) -> str:
    return "You" if seat == view.seat else names_at(view)[seat]


def with_names(view: SeatView, text: str) -> str:
    """Puts people's names into a text from the engine or the coach, which know only the compass."""
    names = dict(zip(view.table.rules.seat_names, names_at(view), strict=True))
    return COMPASS_WORD.sub(lambda found: names.get(found[0], found[0]), text)


def brief(name: str) -> str:
    """Shortens a name where there is no room for more, such as Northwest to NW."""
    if len(name) <= ROOM_FOR_A_NAME:
        return name
    if name in COMPASS:
        return initials(name)
    # The end is what tells Christina from Christine, and Robert B from Robert C.
    return f"{name[: ROOM_FOR_A_NAME - 2].rstrip()}…{name[-1]}"


def on_a_plate(name: str) -> str:
    """Shortens a name for a wide name plate, which has room for the whole of Christopher."""
    return name if len(name) <= ROOM_ON_A_PLATE and name not in COMPASS else brief(name)


def seat_does(view: SeatView, seat: int, verb: str) -> str:
    """Joins a seat and a verb, as in "You play" and "West passes"."""
    ending = "" if seat == view.seat else "es" if verb.endswith("s") else "s"
    return f"{seat_name(view, seat)} {verb}{ending}"
