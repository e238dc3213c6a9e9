"""A hand entered from South's seat, a tap at a time: the cards, the bids and the play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from play.engine import (
    SUITS,
    Card,
    IllegalMove,
    Move,
    Phase,
    PitchError,
    SeatView,
    Suit,
    Table,
    Word,
    write_move,
)
from play.engine.legality import legal_moves, refusal
from play.engine.notation import initials, read_move
from play.engine.record.writer import write_known
from play.table.board import ROW_OF_CARDS, Board
from play.table.pieces import Face, Laid
from play.table.south import players_seat
from play.table.tricks import SeatHead, line_rows, seats_across
from play.wording.seats import seat_name


@dataclass(frozen=True)
class TappedHand:
    view: SeatView
    dealt: tuple[Card, ...] = ()
    taps: tuple[str, ...] = ()

    @classmethod
    def start(cls, table: Table) -> "TappedHand":
        return cls(SeatView(table, players_seat(table.rules), ()))

    @property
    def is_dealt(self) -> bool:
        return len(self.dealt) == self.view.table.rules.deal

    @property
    def order(self) -> str:
        """Writes the seats in the order that they bid, as in "W-N-E-S"."""
        rules, dealer = self.view.table.rules, self.view.table.dealer
        seats = rules.seats_from(rules.left_of(dealer))
        return "-".join(initials(rules.seat_names[seat]) for seat in seats)

    @property
    def is_ready(self) -> bool:
        """Whether there is a decision to advise on, or a whole hand to review."""
        table = self.view.table
        return self.is_dealt and (table.is_over or (self.view.is_my_turn and bool(self.offers)))

    @property
    def offers(self) -> tuple[Move, ...]:
        view, table = self.view, self.view.table
        if not self.is_dealt:
            return tuple(card for card in table.rules.deck if card not in self.dealt)
        if table.phase is Phase.AUCTION:
            return legal_moves(table, ())
        if table.is_over or table.rules.has_exchange:
            return ()
        if view.is_my_turn:
            return view.legal_moves
        if table.phase is not Phase.PLAY:
            return SUITS if table.phase is Phase.TRUMP else legal_moves(table, ())
        cards = (card for card in view.might_hold(table.turn) if not refusal(table, (card,), card))
        may_be_out = table.rules.follow == "trump_only" and bool(table.plays)
        return (*cards, Word.OUT) if may_be_out else tuple(cards)

    @cached_property
    def board(self) -> Board:
        return Board(self.view)

    @property
    def seats(self) -> dict[int, SeatHead]:
        return seats_across(self.board)

    @property
    def latest_trick(self) -> list[list[Laid | None]]:
        return line_rows(self.board, self.view.table.tricks_begun[-1:])

    @property
    def yet_to_play(self) -> list[int]:
        """Lists the columns of the seats that still have a card to play to the latest trick."""
        table = self.view.table
        if not table.trick:
            return []
        done = {*table.out, *(play.seat for play in table.trick.plays)}
        return [column for column, seat in enumerate(self.seats) if seat not in done]

    @property
    def card_rows(self) -> list[list[Face]]:
        """Lays out the cards on offer, with a row for each suit if they are too many for one."""
        faces = [self.board.face(move) for move in self.offers if isinstance(move, Card)]
        if len(faces) <= ROW_OF_CARDS:
            return [faces]
        return [list(row) for _, row in groupby(faces, key=lambda face: face.card.suit)]

    @property
    def words(self) -> list[str]:
        """Lists the bids, suits and other moves on offer that are no card."""
        rules = self.view.table.rules
        return [write_move(rules, move) for move in self.offers if not isinstance(move, Card)]

    @property
    def question(self) -> str:
        """Gives the label of the button that asks the coach."""
        if self.view.table.is_over:
            return "Score and review it"
        return "What should I bid?" if self.board.is_auction else "What should I do?"

    @property
    def prompt(self) -> str:
        view, table = self.view, self.view.table
        if not self.is_dealt:
            return f"Tap your cards: {len(self.dealt)} of {table.rules.deal}."
        if table.is_over:
            return "That is the whole hand."
        if not self.offers:
            return "These rules have discards, so the rest of the hand must be typed as a record."
        who = "you" if view.is_my_turn else seat_name(view, table.turn)
        verb = {Phase.AUCTION: "bid", Phase.TRUMP: "name", Phase.CALL: "call"}.get(table.phase)
        return f"What did {who} {verb or ('play' if table.trick else 'lead')}?"

    @property
    def record(self) -> str:
        view = self.view
        seats = range(view.table.rules.players)
        return write_known(view.table, [view.cards if s == view.seat else None for s in seats])

    def position(self) -> str:
        """Gives the record, if South has a move to make."""
        return self.record if self.is_ready and not self.view.table.is_over else ""

    def replay(self, words: Sequence[str]) -> tuple["TappedHand", Sequence[str]]:
        """Makes these taps as far as they fit. Returns the hand, and the taps left over."""
        hand = self
        for count, word in enumerate(words):
            try:
                for tap in hand._under_these_rules(word, words[count + 1 : count + 2]):
                    hand = hand.after(tap)
            except PitchError:
                return hand, words[count:]
        return hand, ()

    def _under_these_rules(self, word: str, following: Sequence[str]) -> list[str]:
        """Carries a tap over between rules where trump is named and rules where it is led."""
        table, rules = self.view.table, self.view.table.rules
        move = read_move(rules, word)
        if table.phase is Phase.TRUMP and isinstance(move, Card) and not move.is_joker:
            return [write_move(rules, move.suit), word]
        if table.phase is Phase.PLAY and table.trump is None and isinstance(move, Suit):
            leads = [read_move(rules, lead) for lead in following]
            if any(isinstance(lead, Card) and lead.suit is move for lead in leads):
                return []
        return [word]

    def after(self, word: str) -> "TappedHand":
        tapped = read_move(self.view.table.rules, word)
        move = next((offer for offer in self.offers if offer == tapped), None)  # as it is printed
        if move is None:
            raise IllegalMove(f"That does not fit here. {self.prompt}")
        taps = (*self.taps, word)
        if self.is_dealt:
            return replace(self, view=self.view.after(move), taps=taps)
        assert isinstance(move, Card)
        return TappedHand(replace(self.view, cards=(*self.dealt, move)), (*self.dealt, move), taps)
