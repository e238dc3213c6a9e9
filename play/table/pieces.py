"""What lies on the table. Equal pieces look alike, so each is drawn only once."""

from typing import NamedTuple

from play.engine import Card, Suit
from play.engine.cards import JACK, KING, QUEEN


class Face(NamedTuple):
    """A card, face up."""

    card: Card
    is_trump: bool
    printed: str
    """Tells a plain joker from the ranked one that it equals."""

    @classmethod
    def of(cls, card: Card, is_trump: bool = False) -> "Face":
        return cls(card, is_trump, card.face)

    @property
    def name(self) -> str:
        return self.card.name.capitalize() + (", trump" if self.is_trump else "")

    @property
    def is_court(self) -> bool:
        return self.card.rank in (JACK, QUEEN, KING)


class MoveButton(NamedTuple):
    """A bid, a suit or a card that the player can press."""

    value: str
    label: str
    is_offered: bool
    """Whether it looks as if it may be pressed."""
    face: Face | None = None
    suit: Suit | None = None
    look: str = ""
    """Its CSS class."""


class Laid(NamedTuple):
    """A card in a trick."""

    who: str
    face: Face
    is_best: bool
    is_lead: bool

    @property
    def spoken(self) -> str:
        led = ", led" if self.is_lead else ""
        winning = ", winning" if self.is_best else ""
        return f"{self.who}: {self.face.name}{led}{winning}"


class Seat(NamedTuple):
    """A player's name plate, and their cards."""

    name: str
    brief_name: str
    place: str
    total: str
    note: str
    mark: str
    is_partner: bool
    is_dealer: bool
    is_bidder: bool
    has_turn: bool
    bid: str
    shows_bid: bool
    backs: range | None
    open_cards: tuple[Face, ...]

    @property
    def did(self) -> str:
        """Says "passed" or "bid 3", once the bids have left the middle of the table."""
        would_say_passed_out = self.bid == "Pass" and self.note == "out"
        if not (self.bid and self.shows_bid) or would_say_passed_out:
            return ""
        return "passed" if self.bid == "Pass" else f"bid {self.bid.lower()}"


class TrickPlace(NamedTuple):
    """The place before a seat, for its bid and then for its card."""

    name: str
    place: str
    laid: Laid | None = None
    said: str = ""
    is_standing: bool = False
    is_latest: bool = False


class ScoreBar(NamedTuple):
    totals: tuple[tuple[str, str], ...]
    how_far: str
    """How far the game has to go. If empty, the totals are those before a finished hand."""
    contract: str
    called: Card | None
    trump: Suit | None
    shows_trump: bool

    @property
    def has_facts(self) -> bool:
        return bool(self.totals or self.contract or self.trump)
