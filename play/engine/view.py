"""What one seat knows. Pages and bots are given this and never a hand."""

from dataclasses import dataclass, replace

from play.engine.cards import DECK, Card, Cards
from play.engine.legality import legal_moves, playable, refusal
from play.engine.table import Move, Table


@dataclass(frozen=True, slots=True)
class SeatView:
    table: Table
    seat: int
    cards: Cards

    @property
    def side(self) -> int:
        return self.table.rules.side_of(self.seat)

    @property
    def is_my_turn(self) -> bool:
        return not self.table.is_over and self.table.turn == self.seat

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return legal_moves(self.table, self.cards) if self.is_my_turn else ()

    @property
    def legal_cards(self) -> Cards:
        return tuple(move for move in self.legal_moves if isinstance(move, Card))

    def refusal(self, move: Move) -> str | None:
        """Why this seat may not make the move. None if it may."""
        if not self.table.is_over and not self.is_my_turn:
            return f"It is {self.table.rules.seat_names[self.table.turn]}'s turn."
        return refusal(self.table, self.cards, move)

    def after(self, move: Move) -> "SeatView":
        """The view once the seat to move has moved. The move is not checked."""
        cards = tuple(card for card in self.cards if card != move)
        return SeatView(self.table.after(move), self.seat, cards)

    def is_friend(self, seat: int) -> bool:
        return self.table.rules.side_of(seat) == self.side

    @property
    def unseen(self) -> Cards:
        """Cards in other hands or never dealt: this seat cannot tell which."""
        seen = {*self.cards, *(play.card for play in self.table.plays)}
        return tuple(card for card in DECK if card not in seen)

    @property
    def still_to_play(self) -> tuple[int, ...]:
        """The seats yet to play to the trick under way, in order."""
        table, rules = self.table, self.table.rules
        waiting = rules.players - len(table.trick.plays) if table.trick else 0
        return tuple(rules.left_of(table.turn, steps) for steps in range(waiting))

    def might_hold(self, seat: int) -> Cards:
        """The unseen cards that `seat` could hold, given that its plays were legal."""
        cards = self.unseen
        for trick in self.table.tricks_begun:
            for player, played in trick.plays:
                if player == seat and played.suit is not trick.led:
                    then = replace(self.table, trick=trick)
                    cards = tuple(c for c in cards if played in playable(then, (played, c)))
        return cards
