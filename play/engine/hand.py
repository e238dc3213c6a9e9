"""One hand, hidden cards and all."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from play.engine.cards import DECK, Card, Cards
from play.engine.errors import IllegalMove, PitchError
from play.engine.legality import refusal
from play.engine.rules import Rules
from play.engine.table import Move, Table
from play.engine.view import SeatView


@dataclass(frozen=True, slots=True)
class Hand:
    table: Table
    dealt: tuple[Cards, ...]
    held: tuple[Cards, ...]

    @classmethod
    def start(
        cls, rules: Rules, dealer: int, scores: Sequence[int], dealt: Iterable[Iterable[Card]]
    ) -> "Hand":
        """A hand with these cards, before the first bid."""
        hands = tuple(map(tuple, dealt))
        if [len(cards) for cards in hands] != [rules.hand_size] * rules.players:
            raise PitchError(f"Deal {rules.hand_size} cards to each of {rules.players} players.")
        if len({card for cards in hands for card in cards}) != rules.hand_size * rules.players:
            raise PitchError("A card is dealt twice.")
        if dealer not in range(rules.players):
            raise PitchError(f"The dealer must be a seat from 0 to {rules.players - 1}.")
        if len(scores) != rules.side_count:
            raise PitchError(f"Give a score for each of {rules.side_count} sides.")
        return cls(Table(rules, dealer, tuple(scores)), hands, hands)

    @classmethod
    def deal(cls, rules: Rules, dealer: int, scores: Sequence[int], rng: Random) -> "Hand":
        cards = rng.sample(DECK, rules.players * rules.hand_size)
        hands = (cards[seat :: rules.players] for seat in range(rules.players))
        return cls.start(rules, dealer, scores, hands)

    @property
    def unplayed(self) -> Cards:
        """The cards in play that are in no finished trick."""
        on_table = self.table.trick.cards if self.table.trick else ()
        return (*on_table, *(card for cards in self.held for card in cards))

    def view(self, seat: int) -> SeatView:
        return SeatView(self.table, seat, self.held[seat])

    def play(self, *moves: Move) -> "Hand":
        """The hand after these moves, each made by the seat whose turn it is."""
        hand = self
        for move in moves:
            if reason := refusal(hand.table, hand.held[hand.table.turn], move):
                raise IllegalMove(reason)
            hand = hand.after(move)
        return hand

    def after(self, move: Move) -> "Hand":
        """`play` without the check, for a search that tries only legal moves."""
        held = list(self.held)
        seat = self.table.turn
        held[seat] = tuple(card for card in held[seat] if card != move)
        return Hand(self.table.after(move), self.dealt, tuple(held))

    def restart(self) -> "Hand":
        """The same deal, before the first bid."""
        return Hand.start(self.table.rules, self.table.dealer, self.table.scores, self.dealt)
