"""Sides and score columns, as one player would speak of them."""

from collections.abc import Sequence

from play.engine import Rules, SeatView
from play.engine.notation import initials
from play.engine.options import COMPASS
from play.wording.pronouns import ALONE, TOGETHER, score_pronouns, side_pronouns
from play.wording.seats import names_at, seat_name

PAIRED = "–"


def side_name(view: SeatView, side: int | None) -> str:
    if side is None:
        return "Nobody"
    if side_pronouns(view.table.rules) is ALONE:
        return seat_name(view, side)
    if side == view.side:
        return "Us"
    rules = view.table.rules
    return pair_name(rules, side, names_at(view)) if rules.sides == "pairs" else "Them"


def pair_name(rules: Rules, column: int, names: Sequence[str] = ()) -> str:
    """Names a pair of partners, as in "NE–SW"."""
    pair = (names or rules.seat_names)[column :: rules.columns]
    return PAIRED.join(initials(name) if name in COMPASS else name[:3] for name in pair)


def column_name(view: SeatView, column: int) -> str:
    is_team = score_pronouns(view.table.rules) is TOGETHER
    return side_name(view, column) if is_team else seat_name(view, column)


def does(name: str, plural: str, singular: str) -> str:
    """Joins a side's name and a verb, as in "We have", "You have" and "East has"."""
    subject = {"Us": "We", "Them": "They", "You": "You"}.get(name, name if PAIRED in name else "")
    return f"{subject} {plural}" if subject else f"{name} {singular}"


def in_passing(words: str) -> str:
    """Fits words into the middle of a sentence, where only a name keeps its capital."""
    is_name = words.startswith((*COMPASS, "Game")) or PAIRED in words[:3]
    return words if is_name else words[:1].lower() + words[1:]


def side_does(view: SeatView, side: int, plural: str, singular: str) -> str:
    return does(side_name(view, side), plural, singular)


def sides_in_order(view: SeatView) -> dict[int, str]:
    """Names each side, starting with this seat's and going to its left."""
    count = view.table.side_count
    sides = ((view.side + steps) % count for steps in range(count))
    return {side: side_name(view, side) for side in sides}


def columns_in_order(view: SeatView) -> dict[int, str]:
    count = view.table.rules.columns
    columns = ((view.column + steps) % count for steps in range(count))
    return {column: column_name(view, column) for column in columns}
