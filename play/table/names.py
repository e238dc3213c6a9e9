"""Seats and sides as one player would speak of them."""

from collections.abc import Iterable

from play.engine import SeatView


def seat_name(view: SeatView, seat: int) -> str:
    return "You" if seat == view.seat else view.table.rules.seat_names[seat]


def seat_does(view: SeatView, seat: int, verb: str) -> str:
    """As in "You play" and "West passes"."""
    ending = "" if seat == view.seat else "es" if verb.endswith("s") else "s"
    return f"{seat_name(view, seat)} {verb}{ending}"


def side_name(view: SeatView, side: int | None) -> str:
    if side is None:
        return "Nobody"
    if view.table.rules.sides == "solo":
        return seat_name(view, side)
    return "Us" if side == view.side else "Them"


def side_does(view: SeatView, side: int, plural: str, singular: str) -> str:
    """As in "We have", "You have" and "East has"."""
    name = side_name(view, side)
    subject = {"Us": "We", "Them": "They", "You": "You"}.get(name)
    return f"{subject} {plural}" if subject else f"{name} {singular}"


def sides_in_order(view: SeatView) -> dict[int, str]:
    """Each side's name, this seat's first and then to its left."""
    rules = view.table.rules
    sides = (rules.side_of(rules.left_of(view.seat, n)) for n in range(rules.side_count))
    return {side: side_name(view, side) for side in sides}


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def signed(number: int) -> str:
    """With a true minus sign, which is easier to see than a hyphen."""
    return str(number).replace("-", "−")
