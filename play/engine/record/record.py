"""What the reader gives back for each hand."""

from dataclasses import dataclass, field

from play.engine.cards import Cards
from play.engine.errors import RecordError
from play.engine.hand import Hand
from play.engine.moves import Phase
from play.engine.record.lines import Line
from play.engine.record.one_side import OneSide
from play.engine.record.play import uneven_trick
from play.engine.scoring import Result, score
from play.engine.table import Table
from play.engine.view import SeatView


@dataclass(frozen=True)
class Record:
    """A hand as far as it was written down."""

    table: Table
    held: tuple[Cards | None, ...]
    """What each seat still holds, or None where the record does not say."""
    full_hand: Hand | None
    last_line: int
    skipped: tuple[Line, ...] = field(default=(), compare=False)
    """The titles, the comments and any other line that counted for nothing, as typed."""
    assumed: tuple[str, ...] = field(default=(), compare=False)
    """A sentence for each reading that the writer may not have meant."""
    one_side: OneSide | None = None
    """The hand as one seat saw it, if the record tells the exchange from that seat alone."""

    @classmethod
    def of(cls, hand: Hand) -> "Record":
        return cls(hand.table, hand.held, hand, 0)

    @property
    def side_assumed(self) -> tuple[str, ...]:
        """Those of the assumptions that fill in a hand told from one seat."""
        return self.one_side.assumed if self.one_side else ()

    def view(self, seat: int) -> SeatView:
        if self.full_hand:
            return self.full_hand.view(seat)
        if self.one_side and seat == self.one_side.view.seat:
            return self.one_side.view
        if (cards := self.held[seat]) is None:
            name = self.table.rules.seat_names[seat]
            raise RecordError(None, f"The record does not give {name}'s cards.")
        return SeatView(self.table, seat, cards)

    def hand(self) -> Hand:
        if self.full_hand:
            return self.full_hand
        for seat in range(self.table.rules.players):
            self.view(seat)
        raise RecordError(None, "The record does not give the whole deal and the discards.")

    def result(self) -> Result:
        table, rules = self.table, self.table.rules
        if table.is_over:
            return score(table)
        if table.trick:
            cause = uneven_trick(table, len(table.trick.plays))
        elif table.phase is Phase.AUCTION:
            cause = f"The record stops before {rules.seat_names[table.turn]} bids."
        elif rules.follow == "trump_only" and table.tricks:
            name = rules.seat_names[table.turn]
            cause = f'The record stops at {name}\'s turn. Write "out" for each player left.'
        else:
            cause = f"The record stops after {len(table.tricks)} of {rules.hand_size} tricks."
        raise RecordError(self.last_line, f"{cause} Only a finished hand can be scored.")
