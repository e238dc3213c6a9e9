"""The rule options, and what follows from them: the deck, the trumps, the bids and the seats."""

# ruff: noqa: RUF009 (`option` returns a dataclass field, and not a shared default)

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeVar

from play.engine.cards import DECK, JACK, JOKERS, PLAIN_JOKERS, SUITS, Card, Cards, PlainJoker, Suit
from play.engine.points import RANKS, Point
from play.engine.stages import RuleStage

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
FOUR_POINTS = (Point("high"), Point("low"), Point("J"), Point("game"))
Sides = Literal["teams", "solo", "called", "pairs"]
DealerMatch = Literal["always", "never", "below_top", "top_only"]
Follow = Literal["or_trump", "strict", "must_trump", "free", "trump_only"]
Finish = Literal["must_bid", "bidder_first", "count_order", "higher", "higher_then_bidder"]
Value = TypeVar("Value")


def option(default: Value, stage: RuleStage, *others: RuleStage) -> Value:
    """Declares an option, with its value in classic and every stage that it can change."""
    return field(default=default, metadata={"stages": (stage, *others)})


@dataclass(frozen=True, kw_only=True)
class Options:
    """A value for each rule option, in the order of a hand. The defaults are classic Pitch.

    The values may not be playable together. `Rules` is the class that checks them.
    """

    players: int = option(4, RuleStage.DEAL, RuleStage.PLAY)
    sides: Sides = option("teams", RuleStage.PLAY, RuleStage.SCORING)
    removed_ranks: frozenset[str] = option(frozenset(), RuleStage.DEAL, RuleStage.PLAY)
    off_cards: frozenset[str] = option(frozenset(), RuleStage.PLAY)
    jokers: int = option(0, RuleStage.DEAL, RuleStage.PLAY)
    joker_rank: Literal["above_ten", "bottom"] = option("above_ten", RuleStage.PLAY)
    joker_tie: Literal["ranked", "first", "last"] = option("ranked", RuleStage.TIES)

    deal: int = option(6, RuleStage.DEAL, RuleStage.EXCHANGE)
    kitty: int = option(0, RuleStage.DEAL, RuleStage.EXCHANGE)
    misdeal: Literal["none", "redeal", "new_hand"] = option("none", RuleStage.DEAL)

    auction: Literal["once", "rounds"] = option("once", RuleStage.AUCTION)
    min_bid: int = option(2, RuleStage.AUCTION)
    dealer_match: DealerMatch = option("always", RuleStage.AUCTION)
    all_pass: Literal["stick", "redeal", "next_dealer"] = option("stick", RuleStage.AUCTION)
    stuck_bid: Literal["min"] | int = option("min", RuleStage.AUCTION)
    slam: Literal["smudge", "moon", "none"] = option("smudge", RuleStage.SLAM)
    slam_pays: Literal["usual", "game"] | int = option("usual", RuleStage.SLAM)

    trump_by: Literal["lead", "name", "name_after_kitty"] = option("lead", RuleStage.TRUMP)
    discard: Literal["excess", "choice", "non_trumps", "any"] = option("excess", RuleStage.EXCHANGE)
    discards_face: Literal["down", "up"] = option("down", RuleStage.EXCHANGE)
    stock: Literal["aside", "bidder", "dealer"] = option("aside", RuleStage.EXCHANGE)
    hand_size: int = option(6, RuleStage.DEAL, RuleStage.EXCHANGE, RuleStage.PLAY)

    first_lead: Literal["trump", "any"] = option("trump", RuleStage.PLAY)
    follow: Follow = option("or_trump", RuleStage.PLAY)

    points: tuple[Point, ...] = option(FOUR_POINTS, RuleStage.POINTS)
    game_tie: Literal["nobody", "joker"] = option("nobody", RuleStage.TIES)
    scoring: Literal["taken", "bid"] = option("taken", RuleStage.SCORING)
    floor: Literal["none", "zero"] = option("none", RuleStage.SCORING)

    target: int = option(21, RuleStage.END)
    hands: int = option(0, RuleStage.END)
    finish: Finish = option("must_bid", RuleStage.END)

    @cached_property
    def deck(self) -> Cards:
        suited = (card for card in DECK if card.face not in self.removed_ranks)
        return (*suited, *(PLAIN_JOKERS if self.jokers_look_alike else JOKERS)[: self.jokers])

    @cached_property
    def jokers_look_alike(self) -> bool:
        return self.joker_tie != "ranked"

    def as_printed(self, card: Card) -> Card:
        """Returns the deck's own copy of a card. A joker may have no "big" or "little" on it."""
        return PlainJoker(*card) if card.is_joker and self.jokers_look_alike else card

    @property
    def stock_size(self) -> int:
        return len(self.deck) - self.players * self.deal - self.kitty

    @property
    def has_exchange(self) -> bool:
        """Whether cards change hands between the auction and the play."""
        is_plain = (self.discard, self.stock, self.kitty) == ("excess", "aside", 0)
        return not is_plain or self.deal > self.hand_size

    @property
    def chooses_discards(self) -> bool:
        """Whether a player may keep plain cards through a draw."""
        return self.discard in ("choice", "any")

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
        return [self.as_printed(card) for card in order if card in self.deck]

    @cached_property
    def hand_points(self) -> int:
        """The sum of the points in a hand, which is also the highest numbered bid."""
        return sum(point.value for point in self.points)

    @property
    def top_bid(self) -> int:
        """The highest bid. A smudge or a moon stands as one more than the points in a hand."""
        return self.hand_points + (self.slam != "none")

    @property
    def bottom_bid(self) -> int:
        """The lowest bid that any seat can make, which a stuck dealer alone may be allowed."""
        return min(self.min_bid, self.least_stuck_bid)

    @property
    def bids(self) -> tuple[int, ...]:
        return (PASS, *range(self.bottom_bid, self.top_bid + 1))

    @property
    def least_stuck_bid(self) -> int:
        return self.min_bid if self.stuck_bid == "min" else self.stuck_bid

    @property
    def slam_decides_game(self) -> bool:
        return self.slam_pays == "game" or (self.slam, self.slam_pays) == ("moon", "usual")

    def bid_name(self, bid: int) -> str:
        return "pass" if bid == PASS else self.slam if bid > self.hand_points else str(bid)

    @property
    def seat_names(self) -> tuple[str, ...]:
        """The names of the seats, clockwise. A seat is its place in this list."""
        return SEAT_NAMES[self.players]

    def left_of(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.players

    def seats_from(self, seat: int) -> list[int]:
        """Lists every seat once, clockwise from this one."""
        first = seat % self.players
        return [*range(first, self.players), *range(first)]

    @property
    def columns(self) -> int:
        """How many totals the score sheet keeps: one for each team, pair or player."""
        if self.sides == "teams":
            return 2
        return self.players // 2 if self.sides == "pairs" else self.players

    @property
    def side_count(self) -> int:
        """How many sides take points in a hand."""
        return 2 if self.sides == "called" else self.columns

    @property
    def partners(self) -> int:
        """How many partners each player has. A bidder who calls one may turn out to have none."""
        return 1 if self.sides == "called" else self.players // self.columns - 1

    @property
    def has_fixed_partners(self) -> bool:
        return self.sides in ("teams", "pairs")

    @property
    def column_names(self) -> tuple[str, ...]:
        """The score sheet's headings. Past four players, each team goes by its first seat."""
        is_four = self.sides == "teams" and self.players == 4
        return ("NS", "EW") if is_four else self.seat_names[: self.columns]

    def column_of(self, seat: int) -> int:
        return seat % self.columns
