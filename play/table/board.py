"""The table as one seat sees it, laid out for the templates."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import NamedTuple

from play.engine import PASS, SUITS, Card, Phase, SeatView, Suit, Table, Trick, write_move
from play.engine.cards import Cards
from play.english import signed
from play.table import narration
from play.table.names import brief, columns_in_order, seat_name
from play.table.tally import ROOMY, Standing, tally

PARTS = frozenset({"score", "bids", "bidder", "trump", "winning", "tally", "last_trick"})
"""What a table can show. A lesson leaves out what it has not taught, or is asking for."""
PLACES = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
    5: ("bottom", "low-left", "high-left", "high-right", "low-right"),
    6: ("bottom", "low-left", "high-left", "top", "high-right", "low-right"),
    7: ("bottom", "low-left", "left", "high-left", "high-right", "right", "low-right"),
    8: ("bottom", "low-left", "left", "high-left", "top", "high-right", "right", "low-right"),
}
BAR_TOTALS = 3
"""More totals than this go on the players' name plates."""
ROW_OF_BIDS = 6
ROW_OF_CARDS = 7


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


@dataclass(frozen=True)
class Seat:
    name: str
    brief_name: str
    place: str
    total: str
    note: str
    is_partner: bool
    is_dealer: bool
    is_bidder: bool
    has_turn: bool
    just_moved: bool
    bid: str
    laid: Laid | None
    backs: range
    open_cards: tuple[Face, ...]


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

    @cached_property
    def has_backs(self) -> bool:
        """A bigger table has no room for them."""
        return not self.open_hands and self.table.rules.players <= 4

    @cached_property
    def shows_auction(self) -> bool:
        """The bids lie in the middle of the table until a card takes their place."""
        return not self.table.tricks_begun and "bids" in self.parts

    @property
    def trick(self) -> Trick | None:
        lingering = self.table.tricks[-1] if self.lingers and self.table.tricks else None
        return self.table.trick or lingering

    @cached_property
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

    def sort(self, cards: Iterable[Card]) -> tuple[Face, ...]:
        """Trumps first, then suits of alternating color, each from high to low."""
        table, faces = self.table, list(map(self.face, cards))
        first = table.trump if table.trump and "trump" in self.parts else Suit.SPADES
        suits = [Suit.JOKERS, *(SUITS * 2)[SUITS.index(first) :]]
        faces.sort(key=lambda f: (suits.index(table.suit_of(f.card)), -table.power(f.card)))
        return tuple(faces)

    @cached_property
    def seats(self) -> list[Seat]:
        """From this seat's left, which is the order in which a screen reader should meet them."""
        laid = self.lay(self.trick) if self.trick else {}
        seats = self.table.rules.seats_from(self.view.seat + 1)
        return [self._seat(seat, laid.get(seat)) for seat in seats]

    def _seat(self, seat: int, laid: Laid | None) -> Seat:
        table, view = self.table, self.view
        bid = table.bids_by_seat.get(seat) if "bids" in self.parts else None
        held = 0 if seat in table.out else table.cards_held(seat)
        has_own_total = table.rules.columns > BAR_TOTALS and "score" in self.parts
        knows_sides = table.rules.sides != "called" or table.partner is not None or table.tricks
        is_other = seat != view.seat
        return Seat(
            name=seat_name(view, seat),
            brief_name=brief(seat_name(view, seat)),
            place=self.place(seat),
            total=signed(table.scores[seat]) if has_own_total and is_other else "",
            note=self._note(seat),
            is_partner=is_other and view.is_friend(seat) and bool(knows_sides),
            is_dealer=seat == table.dealer and "bids" in self.parts,
            is_bidder=seat == table.bidder and bool(self.contract),
            has_turn=seat == table.turn and not table.is_over and self._shows_turn,
            just_moved=seat == self._last_mover,
            bid="" if bid is None else table.rules.bid_name(bid).capitalize(),
            laid=laid,
            backs=range(held if is_other and not self.open_hands else 0),
            open_cards=self.sort(self.open_hands[seat]) if is_other and self.open_hands else (),
        )

    @cached_property
    def _last_mover(self) -> int | None:
        table = self.table
        if table.tricks_begun:
            return table.tricks_begun[-1].plays[-1].seat
        return None if table.trump else next(reversed(table.bids_by_seat), None)

    def _note(self, seat: int) -> str:
        exchange = self.table.exchange
        if seat in self.table.out:
            return "out"
        is_drawn = exchange and exchange.is_drawn and exchange.rules.discard != "excess"
        return f"drew {exchange.wanted.get(seat, 0)}" if exchange and is_drawn else ""

    @cached_property
    def _shows_turn(self) -> bool:
        """The turn gives away who took the trick, or who won the bid."""
        is_bidders_turn = not self.is_auction and not self.table.tricks_begun
        return not self.taken_by and not (is_bidders_turn and "bidder" not in self.parts)

    @property
    def totals(self) -> list[tuple[str, str]]:
        names = columns_in_order(self.view).items()
        totals = [(name, signed(self.table.scores[column])) for column, name in names]
        return totals if len(totals) <= BAR_TOTALS else totals[:1]

    @cached_property
    def contract(self) -> str:
        table = self.table
        if table.bid == PASS or not {"bids", "bidder"} <= self.parts:
            return ""
        return f"{brief(seat_name(self.view, table.bidder))} bid {table.bid_name}"

    @property
    def is_discarding(self) -> bool:
        return self.view.is_my_turn and self.table.phase is Phase.DISCARD

    @cached_property
    def faces(self) -> tuple[Face, ...]:
        return self.sort(self.view.cards)

    @cached_property
    def hand(self) -> list[Choice]:
        legal = self.view.legal_moves if self.table.phase is Phase.PLAY else ()
        return [
            Choice(face.card.code, face.name, face.card in legal, face=face) for face in self.faces
        ]

    @property
    def cards_across(self) -> int:
        """How many of a big hand's cards go in a row on a phone, so that the rows are even."""
        rows = ceil(len(self.faces) / ROW_OF_CARDS)
        return ceil(len(self.faces) / rows)

    @property
    def is_playing(self) -> bool:
        return self.view.is_my_turn and self.table.phase is Phase.PLAY

    @cached_property
    def calls(self) -> list[Choice]:
        """The bids or the trump suits on offer, with the forbidden ones where there is room."""
        rules, legal = self.table.rules, self.view.legal_moves
        if legal and self.is_auction:
            return [
                Choice(write_move(rules, bid), rules.bid_name(bid).capitalize(), bid in legal)
                for bid in rules.bids
                if bid in legal or len(rules.bids) <= ROW_OF_BIDS
            ]
        if legal and self.table.phase is Phase.TRUMP:
            return [Choice(s.plural, s.plural.capitalize(), s in legal, suit=s) for s in SUITS]
        return []

    @cached_property
    def callable_cards(self) -> list[Choice]:
        """Each trump, the bidder's own too: calling one of those means playing alone."""
        if not self.view.is_my_turn or self.table.phase is not Phase.CALL:
            return []
        faces = map(self.face, self.table.trumps)
        return [Choice(f.card.code, f.card.name, True, f) for f in faces]

    @cached_property
    def tally(self) -> tuple[Standing, ...]:
        return tuple(tally(self.view))

    @property
    def is_tally_crowded(self) -> bool:
        return len(self.table.rules.points) > ROOMY

    @cached_property
    def last_trick(self) -> list[Laid]:
        is_shown = self.table.tricks and "last_trick" in self.parts
        return list(self.lay(self.table.tricks[-1]).values()) if is_shown else []

    @property
    def prompt(self) -> str:
        return narration.prompt(self.view)
