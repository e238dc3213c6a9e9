"""What lies on the table. Equal pieces look alike, so each is drawn only once."""

from typing import NamedTuple

from play.engine import Card, Suit


class Face(NamedTuple):
    card: Card
    is_trump: bool

    @property
    def name(self) -> str:
        return self.card.name.capitalize() + (", trump" if self.is_trump else "")


class Choice(NamedTuple):
    value: str
    label: str
    is_legal: bool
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


class Seat(NamedTuple):
    name: str
    brief_name: str
    place: str
    total: str
    note: str
    is_partner: bool
    is_dealer: bool
    is_bidder: bool
    has_turn: bool
    bid: str
    shows_bid: bool
    backs: range | None
    open_cards: tuple[Face, ...]


class Spot(NamedTuple):
    """The place before a seat, for its bid and then for its card."""

    name: str
    place: str
    laid: Laid | None = None
    said: str = ""
    is_standing: bool = False
    is_latest: bool = False


class ScoreBar(NamedTuple):
    totals: tuple[tuple[str, str], ...]
    target: int | None
    """None marks the totals as those before a finished hand."""
    contract: str
    called: Card | None
    trump: Suit | None
    shows_trump: bool
