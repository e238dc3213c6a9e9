"""The rules of one table, as a frozen value that is checked when it is made."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, NamedTuple, get_args

from play.engine.errors import Unplayable, quoted

PASS = 0
MAX_TARGET = 999
POINT_TITLES = {"high": "High", "low": "Low", "J": "Jack", "game": "Game"}
SEAT_NAMES = {
    2: ("North", "South"),
    3: ("North", "East", "South"),
    4: ("North", "East", "South", "West"),
}


class Point(NamedTuple):
    """Something that scores. It goes to the side that wins its card, or else to its holder."""

    name: str
    value: int = 1
    to_holder: bool = False

    @property
    def title(self) -> str:
        return POINT_TITLES[self.name]

    def __str__(self) -> str:
        value = f":{self.value}" if self.value != 1 else ""
        return self.name + value + ("/h" if self.to_holder else "")


@dataclass(frozen=True)
class Rules:
    """The defaults are classic Pitch."""

    players: int = 4
    sides: Literal["teams", "solo"] = "teams"
    points: tuple[Point, ...] = tuple(map(Point, POINT_TITLES))
    min_bid: int = 2
    dealer_match: Literal["always", "never", "below_top", "top_only"] = "always"
    slam: Literal["smudge", "none"] = "smudge"
    trump_by: Literal["lead", "name"] = "lead"
    first_lead: Literal["trump", "any"] = "trump"
    follow: Literal["or_trump", "strict", "must_trump", "free"] = "or_trump"
    scoring: Literal["taken", "bid"] = "taken"
    floor: Literal["none", "zero"] = "none"
    target: int = 21
    finish: Literal["must_bid", "bidder_first", "count_order", "higher"] = "must_bid"

    def __post_init__(self) -> None:
        for option, values in CHOICES.items():
            if getattr(self, option) not in values:
                raise Unplayable(option, f"{option} must be one of: {', '.join(values)}.")
        if self.players not in SEAT_NAMES:
            raise Unplayable("players", "A table seats 2, 3 or 4 players.")
        if self.sides == "teams" and self.players != 4:
            raise Unplayable("sides", "Two equal teams need 4 players.")
        self._check_points()
        if self.min_bid < 1:
            raise Unplayable("min_bid", "The lowest bid must be 1 or more.")
        if self.min_bid > self.hand_points:
            raise Unplayable(
                "min_bid",
                f"The lowest bid is {self.min_bid}, but a hand has only {self.hand_points} points.",
            )
        if self.trump_by == "lead" and self.first_lead == "any":
            raise Unplayable("first_lead", "The first lead sets trump, so it is always a trump.")
        if not 1 <= self.target <= MAX_TARGET:
            raise Unplayable("target", f"The target must be from 1 to {MAX_TARGET}.")

    def _check_points(self) -> None:
        names = [point.name for point in self.points]
        if not set(names) <= set(POINT_TITLES):
            raise Unplayable("points", f"The points are: {', '.join(POINT_TITLES)}.")
        if not names or len(set(names)) < len(names) or min(p.value for p in self.points) < 1:
            raise Unplayable("points", "List at least one point, each once, each worth 1 or more.")
        if any(point.name == "game" and point.to_holder for point in self.points):
            raise Unplayable("points", "Game is counted from aces, faces and tens won in tricks.")

    @property
    def hand_size(self) -> int:
        return 6

    @property
    def hand_points(self) -> int:
        """Every point in a hand, and so the highest numbered bid."""
        return sum(point.value for point in self.points)

    @property
    def smudge(self) -> int | None:
        """The number that stands for a smudge, which is also what it wins or loses."""
        return self.hand_points + 1 if self.slam == "smudge" else None

    @property
    def top_bid(self) -> int:
        return self.smudge or self.hand_points

    @property
    def bids(self) -> tuple[int, ...]:
        return (PASS, *range(self.min_bid, self.top_bid + 1))

    def bid_name(self, bid: int) -> str:
        return "pass" if bid == PASS else "smudge" if bid == self.smudge else str(bid)

    @property
    def seat_names(self) -> tuple[str, ...]:
        """Clockwise. A seat is its place in this list."""
        return SEAT_NAMES[self.players]

    @property
    def side_names(self) -> tuple[str, ...]:
        return ("NS", "EW") if self.sides == "teams" else self.seat_names

    @property
    def side_count(self) -> int:
        return 2 if self.sides == "teams" else self.players

    def side_of(self, seat: int) -> int:
        return seat % self.side_count

    def left_of(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.players

    def options(self) -> dict[str, str]:
        """Every option as text, in the form that `changed` reads."""
        written = {field.name: str(getattr(self, field.name)) for field in fields(self)}
        return written | {"points": ",".join(map(str, self.points))}

    def changed(self, options: Mapping[str, str]) -> "Rules":
        """These rules with some options set from text."""
        return replace(self, **{name: _read_option(name, text) for name, text in options.items()})


CHOICES: dict[str, tuple[str, ...]] = {
    field.name: get_args(field.type)
    for field in fields(Rules)
    if getattr(field.type, "__origin__", None) is Literal
}


def _read_option(name: str, text: str) -> Any:
    if name in CHOICES:
        return text
    if name == "points":
        return tuple(map(_read_point, text.split(",")))
    if name not in {field.name for field in fields(Rules)}:
        raise Unplayable(name, f"There is no option {quoted(name)}.")
    if not re.fullmatch(r"-?[0-9]{1,6}", text):
        raise Unplayable(name, f"{name} must be a whole number, not {quoted(text)}.")
    return int(text)


def _read_point(text: str) -> Point:
    found = re.fullmatch(r"(\w+)(?::([0-9]))?(/h)?", text)
    if not found:
        raise Unplayable("points", f"{quoted(text)} is not a point. Write it as low, low/h or J:2.")
    name, value, to_holder = found.groups()
    return Point("J" if name == "j" else name, int(value or 1), bool(to_holder))
