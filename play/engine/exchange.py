"""The kitty, the discards and the draw, as the whole table sees them: mostly as counts."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from play.engine.cards import Card, Cards
from play.engine.moves import Phase
from play.engine.rules import Rules


class Discard(NamedTuple):
    """One seat's turn to discard."""

    seat: int
    size: int = 0
    trumps: Cards = ()
    """Those of the cards that went face up."""
    is_done: bool = False


@dataclass(frozen=True, slots=True)
class Exchange:
    """It begins when trump is named, with the kitty already in the bidder's hand."""

    rules: Rules
    bidder: int
    discards: tuple[Discard, ...] = ()
    draws: int = 0
    """How many seats have drawn."""

    @property
    def discarders(self) -> list[int]:
        rules = self.rules
        seats = rules.seats_from(self.bidder + 1)
        return [s for s in seats if rules.discard != "excess" or self._dealt(s) > rules.hand_size]

    @property
    def wanted(self) -> dict[int, int]:
        """How many cards each seat draws, in the order of drawing."""
        short = (
            (turn.seat, self.rules.hand_size - self._dealt(turn.seat) + turn.size)
            for turn in self.discards[: len(self.discarders)]
        )
        return {seat: size for seat, size in short if size > 0}

    @property
    def shortfall(self) -> int:
        """How many face-down discards must be shuffled into the stock."""
        return max(0, sum(self.wanted.values()) - self.rules.stock_size)

    @property
    def rest(self) -> int:
        """How many cards the bidder takes after the draw."""
        left = max(0, self.rules.stock_size - sum(self.wanted.values()))
        return left if self.rules.stock == "bidder" else 0

    @property
    def turns_done(self) -> int:
        return sum(turn.is_done for turn in self.discards)

    @property
    def is_drawn(self) -> bool:
        """Whether every seat has discarded once and drawn."""
        return self.turns_done >= len(self.discarders) and self.draws == len(self.wanted)

    @property
    def step(self) -> tuple[Phase, int] | None:
        """What comes next and for which seat, or None when the exchange is over."""
        done, discarders = self.turns_done, self.discarders
        if done < len(discarders):
            return Phase.DISCARD, discarders[done]
        if not self.is_drawn:
            return Phase.DRAW, list(self.wanted)[self.draws]
        return (Phase.DISCARD, self.bidder) if self.rest and done == len(discarders) else None

    @property
    def is_mid_turn(self) -> bool:
        """Whether a seat has begun to discard and not yet finished."""
        return self.turns_done < len(self.discards)

    @property
    def draws_left(self) -> list[int]:
        """The size of each draw still to come."""
        return list(self.wanted.values())[self.draws :]

    def cards_held(self, seat: int) -> int:
        thrown = sum(turn.size for turn in self.discards if turn.seat == seat)
        drawn = self.wanted[seat] if seat in list(self.wanted)[: self.draws] else 0
        rest = self.rest if seat == self.bidder and self.is_drawn else 0
        return self._dealt(seat) - thrown + drawn + rest

    def after_discard(self, seat: int, card: Card | None, is_trump: bool = False) -> "Exchange":
        """With no card, the seat's turn ends."""
        earlier, turn = self.discards, Discard(seat)
        if self.is_mid_turn:
            earlier, turn = earlier[:-1], earlier[-1]
        shown = (card,) if card and is_trump else ()
        turn = Discard(seat, turn.size + bool(card), turn.trumps + shown, is_done=card is None)
        return replace(self, discards=(*earlier, turn))

    def _dealt(self, seat: int) -> int:
        return self.rules.deal + (self.rules.kitty if seat == self.bidder else 0)
