"""A hand entered from South's seat, a tap at a time: the cards, the bids and the play."""

from dataclasses import dataclass, replace

from play.engine import SUITS, Card, IllegalMove, Move, Phase, SeatView, Table, Word
from play.engine.legality import legal_moves, refusal
from play.engine.notation import read_move
from play.engine.record.writer import write_known
from play.seating import players_seat
from play.table.names import seat_name


@dataclass(frozen=True)
class Tapped:
    view: SeatView
    dealt: tuple[Card, ...] = ()
    taps: tuple[str, ...] = ()

    @classmethod
    def start(cls, table: Table) -> "Tapped":
        return cls(SeatView(table, players_seat(table.rules), ()))

    @property
    def is_dealt(self) -> bool:
        return len(self.dealt) == self.view.table.rules.deal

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
            return SUITS if table.phase is Phase.TRUMP else table.trumps
        cards = (card for card in view.might_hold(table.turn) if not refusal(table, (card,), card))
        may_be_out = table.rules.follow == "trump_only" and bool(table.plays)
        return (*cards, *[Word.OUT] * may_be_out)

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

    def after(self, word: str) -> "Tapped":
        move = read_move(self.view.table.rules, word)
        if move not in self.offers:
            raise IllegalMove(f"That does not fit here. {self.prompt}")
        taps = (*self.taps, word)
        if self.is_dealt:
            return replace(self, view=self.view.after(move), taps=taps)
        assert isinstance(move, Card)
        return Tapped(replace(self.view, cards=(*self.dealt, move)), (*self.dealt, move), taps)
