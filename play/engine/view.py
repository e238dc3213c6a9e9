"""What one seat knows. Pages and bots are given this and never a hand."""

from dataclasses import dataclass, replace

from play.engine.cards import Card, Cards
from play.engine.legality import legal_moves, playable, refusal
from play.engine.moves import Move, Phase
from play.engine.options import PASS
from play.engine.table import BIDDERS, Table


@dataclass(frozen=True, slots=True)
class SeatView:
    table: Table
    seat: int
    cards: Cards
    discarded: Cards = ()

    @property
    def side(self) -> int:
        """This seat's side. A called partner knows it before the table does."""
        return BIDDERS if self.table.called in self.cards else self.table.side_of(self.seat)

    @property
    def column(self) -> int:
        return self.table.rules.column_of(self.seat)

    @property
    def is_my_turn(self) -> bool:
        return not self.table.is_over and self.table.turn == self.seat

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return legal_moves(self.table, self.cards) if self.is_my_turn else ()

    @property
    def legal_bids(self) -> list[int]:
        """The bids that this seat may make, from the lowest up and without the pass."""
        return [move for move in self.legal_moves if isinstance(move, int) and move != PASS]

    @property
    def legal_cards(self) -> Cards:
        return tuple(move for move in self.legal_moves if isinstance(move, Card))

    def refusal(self, move: Move) -> str | None:
        """Says why this seat may not make the move, or gives None if it may."""
        if not self.table.is_over and not self.is_my_turn:
            return f"It is {self.table.rules.seat_names[self.table.turn]}'s turn."
        return refusal(self.table, self.cards, move)

    def after(self, move: Move) -> "SeatView":
        """Returns the view after a move, which is unchecked. It gains no kitty and no draw."""
        phase = self.table.phase
        gone = tuple(card for card in self.cards if card == move and phase is not Phase.CALL)
        cards = tuple(card for card in self.cards if card not in gone)
        discarded = self.discarded + (gone if phase is Phase.DISCARD else ())
        return SeatView(self.table.after(move), self.seat, cards, discarded)

    def is_friend(self, seat: int) -> bool:
        """Whether that seat is on this one's side. A guess, unless `knows_side_of` it."""
        table = self.table
        if table.rules.sides == "called" and not table.called:
            return seat == self.seat
        return seat == self.seat or table.side_of(seat) == self.side

    def knows_side_of(self, seat: int) -> bool:
        """Whether that seat's side is known. Called sides come out during the first trick."""
        table = self.table
        if table.rules.sides != "called" or seat == self.seat or table.tricks:
            return True
        if table.called is None:
            return False
        shown = (table.bidder, *table.out, *(play.seat for play in table.plays))
        return seat in shown or table.called not in self.unseen

    def is_known_friend(self, seat: int) -> bool:
        return self.knows_side_of(seat) and self.is_friend(seat)

    def is_known_opponent(self, seat: int) -> bool:
        return self.knows_side_of(seat) and not self.is_friend(seat)

    @property
    def unseen(self) -> Cards:
        """Cards that are in other hands or out of play: this seat cannot tell which."""
        exchange = self.table.exchange
        seen = {*self.cards, *(play.card for play in self.table.plays), *self.table.out_of_play}
        if exchange and not exchange.shortfall:  # a short stock brings plain discards back
            seen |= {*self.discarded, *self.table.plain_face_up}
        return tuple(card for card in self.table.rules.deck if card not in seen)

    @property
    def still_to_play(self) -> tuple[int, ...]:
        """The seats yet to play to the trick under way, in order."""
        table, rules = self.table, self.table.rules
        if table.trick is None:
            return ()
        done = {*table.out, *(play.seat for play in table.trick.plays)}
        return tuple(seat for seat in rules.seats_from(table.turn) if seat not in done)

    def might_hold(self, seat: int) -> Cards:
        """Lists the unseen cards that `seat` could hold, given that its plays were legal."""
        table, cards = self.table, self.unseen
        if seat in table.out:
            return tuple(card for card in cards if not table.is_trump(card))
        for number, trick in enumerate(table.tricks_begun):
            for player, played in trick.plays:
                if player == seat and table.suit_of(played) is not trick.led:
                    then = replace(table, tricks=table.tricks[:number], trick=trick)
                    cards = tuple(c for c in cards if played in playable(then, (played, c)))
        return cards
