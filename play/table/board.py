"""The table as one seat sees it, laid out for the templates."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from play.engine import PASS, SUITS, Card, Move, Phase, SeatView, Suit, Table, Trick, write_move
from play.engine.cards import Cards
from play.table import narration
from play.table.help import Help
from play.table.pieces import Face, Laid, MoveButton, ScoreBar, Seat, TrickPlace
from play.table.tally import Standing, tally
from play.wording.english import signed
from play.wording.moves import contract
from play.wording.outcomes import how_far
from play.wording.seats import brief, on_a_plate, seat_does, seat_name
from play.wording.sides import columns_in_order

PARTS = frozenset({"score", "bids", "bidder", "trump", "winning", "tally", "last_trick", "sides"})
"""What a table can show. A lesson leaves out what it has not taught, or is asking for."""
HELPING_PARTS = {"winning": Help.WINNER, "tally": Help.POINTS, "legend": Help.VALUES}
"""The parts that are a kind of help, and go when it does."""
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
WITH_WIDE_PLATES = 5
"""More players than this have narrower name plates."""
AT_A_SQUARE = 4
"""More players sit in a ring, which has no room for the backs of their cards."""
MOST_BACKS = 9
ROW_OF_BIDS = 6
ROW_OF_CARDS = 7


@dataclass(frozen=True)
class Board:
    view: SeatView
    parts: frozenset[str] = PARTS
    open_hands: tuple[Cards, ...] = ()
    """Every seat's cards, where an exercise lays them face up."""
    lingers: bool = False
    """Whether a trick that has just ended stays on the table."""
    lands: bool = False
    """Whether the latest card is shown arriving."""
    advised: str = ""
    """The move that the coach points to."""
    marks: tuple[str, ...] = ()
    """By seat, a word for its plate at a shared table."""
    help: Help = Help.ALL

    @property
    def table(self) -> Table:
        return self.view.table

    @cached_property
    def shows(self) -> dict[str, bool]:
        return {part: HELPING_PARTS.get(part, Help.NONE) in self.help for part in self.parts}

    @cached_property
    def marks_trumps(self) -> bool:
        return "trump" in self.parts and Help.TRUMPS in self.help

    @cached_property
    def grays(self) -> bool:
        return Help.GRAY in self.help

    @property
    def is_auction(self) -> bool:
        return self.table.phase is Phase.AUCTION

    @cached_property
    def _shows_auction(self) -> bool:
        """Whether the bids lie in the middle of the table, as they do until a card is played."""
        return not self.table.tricks_begun and "bids" in self.parts

    @property
    def trick(self) -> Trick | None:
        lingering = self.table.tricks[-1] if self.lingers and self.table.tricks else None
        return self.table.trick or lingering

    @cached_property
    def taken_by(self) -> str:
        """Names the place to which a finished trick is gathered."""
        return self.place(self.trick.winner) if self.trick and not self.table.trick else ""

    @property
    def shape(self) -> str:
        """Gives the felt's CSS classes."""
        players = self.table.rules.players
        ring = " ring" if players > AT_A_SQUARE else ""
        return f"seats-{players}{ring}{' open' if self.open_hands else ''}"

    def place(self, seat: int) -> str:
        players = self.table.rules.players
        return PLACES[players][(seat - self.view.seat) % players]

    def face(self, card: Card) -> Face:
        return Face.of(card, self.marks_trumps and self.table.is_trump(card))

    def lay(self, trick: Trick, is_gathered: bool = False) -> dict[int, Laid]:
        """Lays a trick's cards out by seat. Everyone saw who gathered one, so that is no help."""
        shows_best = is_gathered or self.shows.get("winning", False)
        return {
            seat: Laid(
                seat_name(self.view, seat),
                self.face(card),
                is_best=seat == trick.winner and shows_best,
                is_lead=turn == 0,
            )
            for turn, (seat, card) in enumerate(trick.plays)
        }

    def sort(self, cards: Iterable[Card]) -> tuple[Face, ...]:
        """Orders cards for display: suits of alternating color, each from the top.

        Trumps come first if they are marked. Otherwise every card goes by what is printed on it.
        """
        table = self.table
        trump = table.trump if self.marks_trumps else None
        suits = [Suit.JOKERS, *(SUITS * 2)[SUITS.index(trump or Suit.SPADES) :]]

        def place(card: Card) -> tuple[int, int]:
            if trump:
                return suits.index(table.suit_of(card)), -table.power(card)
            return suits.index(card.suit), -card.rank

        return tuple(map(self.face, sorted(cards, key=place)))

    @cached_property
    def seats(self) -> list[Seat]:
        return list(map(self._seat, self._from_the_left))

    @property
    def _from_the_left(self) -> Iterable[int]:
        """Lists the seats from the left, the order in which a screen reader should meet them."""
        return self.table.rules.seats_from(self.view.seat + 1)

    def _seat(self, seat: int) -> Seat:
        table, view, name = self.table, self.view, seat_name(self.view, seat)
        held = 0 if seat in table.out else table.cards_held(seat)
        has_own_total = table.rules.columns > BAR_TOTALS and "score" in self.parts
        is_shown = "sides" in self.parts and (table.partner is not None or table.tricks)
        knows_sides = table.rules.sides != "called" or is_shown
        is_other = seat != view.seat
        has_backs = is_other and not self.open_hands and table.rules.players <= AT_A_SQUARE
        return Seat(
            name=name,
            brief_name=on_a_plate(name) if table.rules.players <= WITH_WIDE_PLATES else brief(name),
            place=self.place(seat),
            total=self.total(seat) if has_own_total and is_other else "",
            note=self._note(seat),
            mark=self.marks[seat] if self.marks else "",
            is_partner=is_other and view.is_friend(seat) and bool(knows_sides),
            is_dealer=seat == table.dealer and "bids" in self.parts,
            is_bidder=seat == table.bidder and bool(self.contract),
            has_turn=seat == table.turn and not table.is_over and self._shows_turn,
            bid=self._bid(seat),
            shows_bid=not self._shows_auction,
            backs=range(min(held, MOST_BACKS)) if has_backs else None,
            open_cards=self.sort(self.open_hands[seat]) if is_other and self.open_hands else (),
        )

    def total(self, seat: int) -> str:
        return signed(self.table.scores[self.table.rules.column_of(seat)])

    def _bid(self, seat: int) -> str:
        bid = self.table.bids_by_seat.get(seat) if "bids" in self.parts else None
        return "" if bid is None else self.table.rules.bid_name(bid).capitalize()

    @property
    def spots(self) -> Iterator[TrickPlace]:
        laid = self.lay(self.trick) if self.trick else {}
        for seat, plate in zip(self._from_the_left, self.seats, strict=True):
            spot, just_moved = TrickPlace(plate.name, plate.place), seat == self._last_mover
            if seat in laid:
                yield spot._replace(laid=laid[seat], is_latest=just_moved and self.lands)
            elif self._shows_auction and plate.bid:
                yield spot._replace(
                    said=plate.bid, is_standing=plate.is_bidder, is_latest=just_moved
                )
            elif not self._shows_auction and seat not in self.table.out:
                yield spot

    @cached_property
    def _last_mover(self) -> int | None:
        table = self.table
        if table.tricks_begun:
            return table.tricks_begun[-1].plays[-1].seat
        return table.bidding[-1][0] if table.bids and not table.trump else None

    def _note(self, seat: int) -> str:
        exchange = self.table.exchange
        if seat in self.table.out:
            return "out"
        if not (exchange and exchange.is_drawn) or exchange.rules.discard == "excess":
            return ""
        if "bids" not in self.parts:  # a lesson that comes before the bidding and the draw
            return ""
        is_robber = exchange.rules.stock == "dealer" and seat == exchange.robber
        doubt = "?" if exchange.is_assumed(seat) else ""
        return "took deck" if is_robber else f"drew {exchange.wanted.get(seat, 0)}{doubt}"

    @cached_property
    def _shows_turn(self) -> bool:
        """Whether to mark the turn, which gives away who took the trick or who won the bid."""
        is_bidders_turn = not self.is_auction and not self.table.tricks_begun
        return not self.taken_by and not (is_bidders_turn and "bidder" not in self.parts)

    @property
    def bar(self) -> ScoreBar:
        table, shows_trump = self.table, "trump" in self.parts
        names = columns_in_order(self.view).items() if "score" in self.parts else ()
        totals = tuple((name, signed(table.scores[column])) for column, name in names)
        totals = totals if len(totals) <= BAR_TOTALS else totals[:1]
        trump = table.trump if shows_trump else None
        called = table.called if "bidder" in self.parts or not table.tricks else None
        return ScoreBar(totals, how_far(table), self.contract, called, trump, shows_trump)

    @cached_property
    def contract(self) -> str:
        table = self.table
        if table.bid == PASS or not {"bids", "bidder"} <= self.parts:
            return ""
        return contract(self.view, is_brief=True)

    @property
    def is_discarding(self) -> bool:
        return self.view.is_my_turn and self.table.phase is Phase.DISCARD

    @cached_property
    def faces(self) -> tuple[Face, ...]:
        return self.sort(self.view.cards)

    @property
    def hand(self) -> list[MoveButton]:
        offered = self._offered(self.view.cards) if self.is_playing else ()
        return [self._button(f.card.code, f.name, f.card in offered, face=f) for f in self.faces]

    def _offered(self, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        """Lists the moves that look open. With nothing gray, the forbidden ones do too."""
        return self.view.legal_moves if self.grays else moves

    def _button(
        self,
        value: str,
        label: str,
        is_offered: bool,
        face: Face | None = None,
        suit: Suit | None = None,
    ) -> MoveButton:
        if is_offered:
            look = "advised" if value == self.advised else ""
        else:
            look = "barred" if self.is_playing else ""
        return MoveButton(value, label, is_offered, face, suit, look)

    @property
    def hand_shape(self) -> str:
        """Gives the hand's CSS classes. On a phone, a big one goes in rows of even length."""
        held = len(self.faces)
        if held < ROW_OF_CARDS:
            return "hand"
        return f"hand many across-{ceil(held / ceil(held / ROW_OF_CARDS))}"

    @property
    def is_playing(self) -> bool:
        return self.view.is_my_turn and self.table.phase is Phase.PLAY

    @cached_property
    def calls(self) -> list[MoveButton]:
        """Makes buttons for the bids or trump suits, with forbidden ones where there is room."""
        rules, has_move = self.table.rules, bool(self.view.legal_moves)
        if has_move and self.is_auction:
            bids = self._offered(rules.bids)
            return [
                self._button(write_move(rules, bid), rules.bid_name(bid).capitalize(), bid in bids)
                for bid in rules.bids
                if bid in bids or len(rules.bids) <= ROW_OF_BIDS
            ]
        if has_move and self.table.phase is Phase.TRUMP:
            suits = self._offered(SUITS)
            return [
                self._button(s.plural, s.plural.capitalize(), s in suits, suit=s) for s in SUITS
            ]
        return []

    @cached_property
    def callable_cards(self) -> list[MoveButton]:
        """Makes a button for each trump that can be called. Calling one's own means going alone."""
        if not self.view.is_my_turn or self.table.phase is not Phase.CALL:
            return []
        faces = self.sort(self.view.legal_cards)
        return [self._button(face.card.code, face.card.name, True, face) for face in faces]

    @property
    def own_calls(self) -> Cards:
        """Lists the cards to gray among those that can be called."""
        return self.view.cards if self.grays else ()

    @cached_property
    def shown(self) -> list[tuple[str, tuple[Face, ...]]]:
        """Lists the cards shown to everyone: worthless hands, and discards that go face up."""
        table, view = self.table, self.view
        piles = [(seat_does(view, s, "show"), cards) for s, cards in table.misdeals]
        if table.exchange and table.rules.discards_face == "up":
            turns = (turn for turn in table.exchange.discards if turn.trumps or turn.plain)
            piles += ((seat_does(view, t.seat, "discard"), t.trumps + t.plain) for t in turns)
        return [(said, self.sort(cards)) for said, cards in piles]

    @cached_property
    def tally(self) -> list[Standing]:
        return tally(self.view)

    @property
    def has_tally(self) -> bool:
        """Whether a table that is only looked at has a tally. It has none until trump is named."""
        return self.shows.get("tally", False) and self.table.trump is not None

    @property
    def offers_last_trick(self) -> bool:
        return bool(self.table.tricks) and "last_trick" in self.parts and not self.taken_by

    @property
    def last_trick(self) -> list[Laid]:
        return list(self.lay(self.table.tricks[-1], is_gathered=True).values())

    @property
    def prompt(self) -> str:
        return narration.prompt(self.view, self.help)
