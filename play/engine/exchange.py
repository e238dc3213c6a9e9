"""The kitty, the discards and the draw, as the whole table sees them: mostly as counts."""

from dataclasses import dataclass, replace
from functools import cached_property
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
    plain: Cards = ()
    """The rest of them, at a table that shows its discards."""
    is_assumed: bool = False
    """Whether the size is an estimate, in a hand that is told from one seat."""


@dataclass(frozen=True)
class Exchange:
    """The discards and draws of one hand, from the naming of trump. The bidder has the kitty.

    All the later tables of a hand share the last one, so it keeps what it works out.
    """

    rules: Rules
    bidder: int
    dealer: int
    stock_size: int
    discards: tuple[Discard, ...] = ()
    draws: int = 0
    """How many seats have drawn."""

    @cached_property
    def discarders(self) -> list[int]:
        """Those who discard before the draw, in order."""
        rules = self.rules
        if rules.stock == "dealer":
            seats = rules.seats_from(self.dealer)[1:]
        else:
            seats = rules.seats_from(self.bidder + 1)
        return [s for s in seats if rules.discard != "excess" or self._dealt(s) > rules.hand_size]

    @property
    def robber(self) -> int:
        """The seat that takes the rest of the deck, if one does."""
        return self.dealer if self.rules.stock == "dealer" else self.bidder

    @cached_property
    def wanted(self) -> dict[int, int]:
        """How many cards each seat draws, in the order of drawing."""
        short = (
            (turn.seat, self.rules.hand_size - self._dealt(turn.seat) + turn.size)
            for turn in self.discards[: len(self.discarders)]
        )
        return {seat: size for seat, size in short if size > 0}

    @cached_property
    def shortfall(self) -> int:
        """How many plain discards must be shuffled into the stock."""
        return max(0, sum(self.wanted.values()) - self.stock_size)

    @property
    def rest(self) -> int:
        """How many cards the robber takes after the draw."""
        left = max(0, self.stock_size - sum(self.wanted.values()))
        return left if self.rules.stock != "aside" else 0

    @cached_property
    def turns_done(self) -> int:
        return sum(turn.is_done for turn in self.discards)

    @cached_property
    def is_drawn(self) -> bool:
        """Whether every seat has discarded once and drawn."""
        return self.turns_done >= len(self.discarders) and self.draws == len(self.wanted)

    @cached_property
    def step(self) -> tuple[Phase, int] | None:
        """What comes next and for which seat, or None when the exchange is over."""
        done, discarders = self.turns_done, self.discarders
        if done < len(discarders):
            return Phase.DISCARD, discarders[done]
        if not self.is_drawn:
            return Phase.DRAW, list(self.wanted)[self.draws]
        if done > len(discarders) or self.rules.stock == "aside":
            return None
        # A dealer who finds no stock left may still have been dealt too many.
        has_excess = self.rest or (
            self.robber not in discarders and self._dealt(self.robber) > self.rules.hand_size
        )
        return (Phase.DISCARD, self.robber) if has_excess else None

    @property
    def spare(self) -> int:
        """How many cards are left to draw, once the discards so far have been replaced."""
        plain = sum(turn.size - len(turn.trumps) for turn in self.discards)
        return self.stock_size + plain - sum(self.wanted.values())

    @property
    def is_mid_turn(self) -> bool:
        """Whether a seat has begun to discard and not yet finished."""
        return self.turns_done < len(self.discards)

    @property
    def draws_left(self) -> list[int]:
        """The size of each draw still to come."""
        return list(self.wanted.values())[self.draws :]

    def is_assumed(self, seat: int) -> bool:
        """Whether the size of a seat's draw is only an estimate."""
        first = self.discards[: len(self.discarders)]
        return any(turn.is_assumed for turn in first if turn.seat == seat)

    def cards_held(self, seat: int) -> int:
        thrown = sum(turn.size for turn in self.discards if turn.seat == seat)
        drawn = self.wanted[seat] if seat in list(self.wanted)[: self.draws] else 0
        rest = self.rest if seat == self.robber and self.is_drawn else 0
        return self._dealt(seat) - thrown + drawn + rest

    def after_discard(self, seat: int, card: Card | None, is_trump: bool = False) -> "Exchange":
        """Returns the exchange after one more discard. With no card, the seat's turn ends."""
        earlier, turn = self.discards, Discard(seat)
        if self.is_mid_turn:
            earlier, turn = earlier[:-1], earlier[-1]
        turn = turn._replace(size=turn.size + bool(card), is_done=card is None)
        if card and is_trump:
            turn = turn._replace(trumps=(*turn.trumps, card))
        elif card and self.rules.discards_face == "up":
            turn = turn._replace(plain=(*turn.plain, card))
        return replace(self, discards=(*earlier, turn))

    def _dealt(self, seat: int) -> int:
        return self.rules.deal + (self.rules.kitty if seat == self.bidder else 0)
