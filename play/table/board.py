"""The table as one seat sees it, laid out for the templates."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from play.engine import PASS, Card, Phase, SeatView, Suit, Table, Trick, write_move
from play.engine.cards import Cards
from play.engine.scoring import awards, card_points
from play.table import narration
from play.table.names import seat_name, side_name, sides_in_order, signed

PARTS = frozenset({"score", "bids", "bidder", "trump", "winning", "tally", "last_trick"})
"""What a table can show. A lesson leaves out what it has not taught, or is asking for."""
PLACES = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
}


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


class Laid(NamedTuple):
    """A card in a trick."""

    who: str
    face: Face
    is_best: bool
    is_lead: bool


@dataclass
class Seat:
    name: str
    place: str
    is_partner: bool
    is_dealer: bool
    is_bidder: bool
    has_turn: bool
    just_moved: bool
    bid: str
    laid: Laid | None
    backs: range
    open_cards: list[Face]


@dataclass(frozen=True)
class Board:
    view: SeatView
    parts: frozenset[str] = PARTS
    open_hands: tuple[Cards, ...] = ()
    """Every seat's cards, where an exercise lays them face up."""
    lingers: bool = False
    """Whether a trick that has just ended stays on the table."""

    @property
    def table(self) -> Table:
        return self.view.table

    @cached_property
    def shows(self) -> dict[str, bool]:
        return dict.fromkeys(self.parts, True)

    @property
    def is_auction(self) -> bool:
        return self.table.phase is Phase.AUCTION

    @property
    def shows_auction(self) -> bool:
        """The bids lie in the middle of the table until a card takes their place."""
        return not self.table.tricks_begun and "bids" in self.parts

    @property
    def trick(self) -> Trick | None:
        lingering = self.table.tricks[-1] if self.lingers and self.table.tricks else None
        return self.table.trick or lingering

    @property
    def taken_by(self) -> str:
        """The place to which a finished trick is gathered."""
        return self.place(self.trick.winner) if self.trick and not self.table.trick else ""

    def place(self, seat: int) -> str:
        players = self.table.rules.players
        return PLACES[players][(seat - self.view.seat) % players]

    def face(self, card: Card) -> Face:
        return Face(card, "trump" in self.parts and self.table.is_trump(card))

    def lay(self, trick: Trick) -> dict[int, Laid]:
        return {
            seat: Laid(
                seat_name(self.view, seat),
                self.face(card),
                is_best=seat == trick.winner and "winning" in self.parts,
                is_lead=turn == 0,
            )
            for turn, (seat, card) in enumerate(trick.plays)
        }

    def sort(self, cards: Iterable[Card]) -> list[Face]:
        """Trumps first, then suits of alternating color, each from high to low."""
        faces = list(map(self.face, cards))
        first = next((face.card.suit for face in faces if face.is_trump), Suit.SPADES)
        suits = [*Suit, *Suit][list(Suit).index(first) :]
        return sorted(faces, key=lambda face: (suits.index(face.card.suit), -face.card.rank))

    @cached_property
    def seats(self) -> list[Seat]:
        """From this seat's left, which is the order in which a screen reader should meet them."""
        rules = self.table.rules
        return [self._seat(rules.left_of(self.view.seat, n + 1)) for n in range(rules.players)]

    def _seat(self, seat: int) -> Seat:
        table, view = self.table, self.view
        bid = table.bids_by_seat.get(seat) if "bids" in self.parts else None
        movers = [play.seat for play in table.plays] or [*table.bids_by_seat]
        held = table.rules.hand_size - sum(play.seat == seat for play in table.plays)
        is_other = seat != view.seat
        return Seat(
            name=seat_name(view, seat),
            place=self.place(seat),
            is_partner=is_other and view.is_friend(seat),
            is_dealer=seat == table.dealer and "bids" in self.parts,
            is_bidder=seat == table.bidder and bool(self.contract),
            has_turn=seat == table.turn and not table.is_over and self._shows_turn,
            just_moved=movers[-1:] == [seat] and bool(table.plays or not table.trump),
            bid="" if bid is None else table.rules.bid_name(bid).capitalize(),
            laid=self.lay(self.trick).get(seat) if self.trick else None,
            backs=range(held if is_other and not self.open_hands else 0),
            open_cards=self.sort(self.open_hands[seat]) if is_other and self.open_hands else [],
        )

    @property
    def _shows_turn(self) -> bool:
        """The turn gives away who took the trick, or who won the bid."""
        is_bidders_turn = not self.is_auction and not self.table.tricks_begun
        return not self.taken_by and not (is_bidders_turn and "bidder" not in self.parts)

    @property
    def totals(self) -> list[tuple[str, str]]:
        sides = sides_in_order(self.view)
        return [(name, signed(self.table.scores[side])) for side, name in sides.items()]

    @cached_property
    def contract(self) -> str:
        table = self.table
        if table.bid == PASS or not {"bids", "bidder"} <= self.parts:
            return ""
        return f"{seat_name(self.view, table.bidder)} bid {table.rules.bid_name(table.bid)}"

    @property
    def hand(self) -> list[Choice]:
        legal = self.view.legal_moves
        return [
            Choice(face.card.code, face.name, face.card in legal, face=face)
            for face in self.sort(self.view.cards)
        ]

    @property
    def calls(self) -> list[Choice]:
        """The bids or the trump suits on offer, with the forbidden ones too."""
        rules, legal = self.table.rules, self.view.legal_moves
        if not legal or self.table.phase is Phase.PLAY:
            return []
        if self.is_auction:
            return [
                Choice(write_move(rules, bid), rules.bid_name(bid).capitalize(), bid in legal)
                for bid in rules.bids
            ]
        return [Choice(s.plural, s.plural.capitalize(), s in legal, suit=s) for s in Suit]

    @property
    def tally(self) -> list[dict[str, object]]:
        """Who has each point so far."""
        counts = card_points(self.table)
        game = "–".join(str(counts[side]) for side in sides_in_order(self.view))
        return [
            {
                "title": award.point.title,
                "card": award.card,
                "count": game if award.point.name == "game" else "",
                "side": "" if award.side is None else side_name(self.view, award.side),
                "is_ours": award.side == self.view.side,
            }
            for award in awards(self.table)
        ]

    @property
    def last_trick(self) -> list[Laid]:
        is_shown = self.table.tricks and "last_trick" in self.parts
        return list(self.lay(self.table.tricks[-1]).values()) if is_shown else []

    @property
    def prompt(self) -> str:
        return narration.prompt(self.view)
