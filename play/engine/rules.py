"""The rules of one table, as a frozen value that is checked when it is made."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Literal, get_args

from play.engine.cards import DECK, JACK, JOKERS, SUITS, Card, Cards, Suit
from play.engine.errors import Unplayable, quoted
from play.engine.playability import faults
from play.engine.points import OFF_RANKS, POINT_TITLES, RANKS, Point

PASS = 0
COMPASS = ("North", "Northeast", "East", "Southeast", "South", "Southwest", "West", "Northwest")
SEAT_NAMES = {
    2: ("North", "South"),
    3: ("North", "East", "South"),
    4: COMPASS[::2],
    5: ("Northeast", "Southeast", "South", "Southwest", "Northwest"),
    6: ("North", "Northeast", "Southeast", "South", "Southwest", "Northwest"),
    7: COMPASS[1:],
    8: COMPASS,
}


@dataclass(frozen=True)
class Rules:
    """The defaults are classic Pitch."""

    players: int = 4
    sides: Literal["teams", "solo", "called"] = "teams"
    removed_ranks: frozenset[str] = frozenset()
    off_cards: frozenset[str] = frozenset()
    jokers: int = 0
    joker_rank: Literal["above_ten", "bottom"] = "above_ten"
    deal: int = 6
    hand_size: int = 6
    kitty: int = 0
    points: tuple[Point, ...] = (Point("high"), Point("low"), Point("J"), Point("game"))
    min_bid: int = 2
    dealer_match: Literal["always", "never", "below_top", "top_only"] = "always"
    all_pass: Literal["stick", "redeal", "next_dealer"] = "stick"
    slam: Literal["smudge", "moon", "none"] = "smudge"
    trump_by: Literal["lead", "name", "name_after_kitty"] = "lead"
    discard: Literal["excess", "choice", "non_trumps"] = "excess"
    stock: Literal["aside", "bidder"] = "aside"
    first_lead: Literal["trump", "any"] = "trump"
    follow: Literal["or_trump", "strict", "must_trump", "free", "trump_only"] = "or_trump"
    scoring: Literal["taken", "bid"] = "taken"
    floor: Literal["none", "zero"] = "none"
    target: int = 21
    finish: Literal["must_bid", "bidder_first", "count_order", "higher"] = "must_bid"

    def __post_init__(self) -> None:
        for option, values in CHOICES.items():
            if getattr(self, option) not in values:
                raise Unplayable(option, f"{option} must be one of: {', '.join(values)}.")
        for option, reason in faults(self):
            raise Unplayable(option, reason)

    @cached_property
    def deck(self) -> Cards:
        suited = (card for card in DECK if card.face not in self.removed_ranks)
        return (*suited, *JOKERS[: self.jokers])

    @property
    def stock_size(self) -> int:
        return len(self.deck) - self.players * self.deal - self.kitty

    @property
    def has_exchange(self) -> bool:
        """Whether cards change hands between the auction and the play."""
        is_plain = (self.discard, self.stock, self.kitty) == ("excess", "aside", 0)
        return not is_plain or self.deal > self.hand_size

    @cached_property
    def trump_power(self) -> Mapping[Suit | None, Mapping[Card, int]]:
        """For each suit, its trumps from the highest down, each with a number that ranks it."""
        orders = {suit: self._trump_order(suit) for suit in SUITS}
        powers: dict[Suit | None, Mapping[Card, int]] = {None: {}}
        for suit, order in orders.items():
            powers[suit] = {card: len(order) - place for place, card in enumerate(order)}
        return powers

    def _trump_order(self, suit: Suit) -> list[Card]:
        order = []
        for face, rank in RANKS.items():
            order.append(Card(rank, suit))
            if face in self.off_cards:
                order.append(Card(rank, suit.sister))
            if rank == (JACK if self.joker_rank == "above_ten" else 2):
                order += JOKERS
        return [card for card in order if card in self.deck]

    @cached_property
    def hand_points(self) -> int:
        """Every point in a hand, and so the highest numbered bid."""
        return sum(point.value for point in self.points)

    @property
    def top_bid(self) -> int:
        """A smudge or a moon stands as one more than the points in a hand."""
        return self.hand_points + (self.slam != "none")

    @property
    def bids(self) -> tuple[int, ...]:
        return (PASS, *range(self.min_bid, self.top_bid + 1))

    def bid_name(self, bid: int) -> str:
        return "pass" if bid == PASS else self.slam if bid > self.hand_points else str(bid)

    @property
    def seat_names(self) -> tuple[str, ...]:
        """Clockwise. A seat is its place in this list."""
        return SEAT_NAMES[self.players]

    def left_of(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.players

    def seats_from(self, seat: int) -> list[int]:
        """Every seat once, clockwise from this one."""
        return [self.left_of(seat, steps) for steps in range(self.players)]

    @property
    def columns(self) -> int:
        """How many totals the score sheet keeps: one for each team, or for each player."""
        return 2 if self.sides == "teams" else self.players

    @property
    def column_names(self) -> tuple[str, ...]:
        """A team of three or four goes by its first seat."""
        is_pairs = self.sides == "teams" and self.players == 4
        return ("NS", "EW") if is_pairs else self.seat_names[: self.columns]

    def column_of(self, seat: int) -> int:
        return seat % self.columns

    def options(self) -> dict[str, str]:
        """Every option as text, in the form that `changed` reads."""
        written = {field.name: str(getattr(self, field.name)) for field in fields(self)}
        return written | {
            "removed_ranks": _write_list(face for face in RANKS if face in self.removed_ranks),
            "off_cards": _write_list(face for face in OFF_RANKS if face in self.off_cards),
            "points": _write_list(self.points),
        }

    def differences(self, base: "Rules") -> dict[str, str]:
        """The options that turn `base` into these rules."""
        theirs = base.options()
        return {name: text for name, text in self.options().items() if text != theirs[name]}

    def changed(self, options: Mapping[str, str]) -> "Rules":
        """These rules with some options set from text."""
        return replace(self, **{name: _read_option(name, text) for name, text in options.items()})


CHOICES: dict[str, tuple[str, ...]] = {
    field.name: get_args(field.type)
    for field in fields(Rules)
    if getattr(field.type, "__origin__", None) is Literal
}
_POINT_NAMES = {name.lower(): name for name in POINT_TITLES} | {"t": "10", "jack": "J"}


def _write_list(items: Iterable[object]) -> str:
    return ",".join(map(str, items)) or "none"


def _read_option(name: str, text: str) -> Any:
    items = [] if text in ("", "none") else text.split(",")
    if name in CHOICES:
        return text
    if name == "points":
        return tuple(map(_read_point, items))
    if name in ("removed_ranks", "off_cards"):
        return frozenset(item.upper().replace("T", "10") for item in items)
    if name not in {field.name for field in fields(Rules)}:
        raise Unplayable(name, f"There is no option {quoted(name)}.")
    if not re.fullmatch(r"-?[0-9]{1,6}", text):
        raise Unplayable(name, f"{name} must be a whole number, not {quoted(text)}.")
    return int(text)


def _read_point(text: str) -> Point:
    found = re.fullmatch(r"(\w+)(?::(-?[0-9]{1,6}))?(/h)?", text.lower())
    if not found or found[1] not in _POINT_NAMES:
        raise Unplayable("points", f"{quoted(text)} is not a point. Write it as low, low/h or 3:3.")
    return Point(_POINT_NAMES[found[1]], int(found[2] or 1), bool(found[3]))
