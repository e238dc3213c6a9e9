"""Everything about a hand that the whole table can see."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from play.engine.cards import DECK, Card, Cards, Suit
from play.engine.rules import PASS, Rules

Move = int | Suit | Card
"""A bid (0 passes), the suit named as trump, or a card."""


class Phase(Enum):
    """The steps of a hand that wait for a player, in order."""

    AUCTION = "auction"
    TRUMP = "trump"
    PLAY = "play"
    OVER = "over"


class Play(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    best: Play
    """The play that has won the trick, or is winning it so far."""

    @property
    def cards(self) -> Cards:
        return tuple(play.card for play in self.plays)

    @property
    def led(self) -> Suit:
        return self.plays[0].card.suit

    @property
    def winner(self) -> int:
        return self.best.seat


@dataclass(frozen=True, slots=True)
class Table:
    rules: Rules
    dealer: int
    scores: tuple[int, ...]
    """Each side's total before this hand."""
    bids: tuple[int, ...] = ()
    """From the dealer's left."""
    trump: Suit | None = None
    tricks: tuple[Trick, ...] = ()
    """Finished tricks only."""
    trick: Trick | None = None
    """The trick under way, once it is led."""

    @property
    def phase(self) -> Phase:
        if len(self.bids) < self.rules.players:
            return Phase.AUCTION
        if self.trump is None and self.rules.trump_by == "name":
            return Phase.TRUMP
        return Phase.PLAY if len(self.tricks) < self.rules.hand_size else Phase.OVER

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == self.rules.hand_size

    @property
    def turn(self) -> int:
        """The seat to move. It means nothing once the hand is over."""
        if self.trick:
            return self.rules.left_of(self.trick.plays[-1].seat)
        if self.tricks:
            return self.tricks[-1].winner
        if self.phase is Phase.AUCTION:
            return self.rules.left_of(self.dealer, len(self.bids) + 1)
        return self.bidder

    @property
    def bid(self) -> int:
        """The standing bid."""
        return max(self.bids, default=PASS)

    @property
    def bids_by_seat(self) -> dict[int, int]:
        return {self.rules.left_of(self.dealer, n): bid for n, bid in enumerate(self.bids, 1)}

    @property
    def bidder(self) -> int:
        """The seat with the standing bid. The dealer has it until someone bids."""
        if self.bid == PASS:
            return self.dealer
        # The last of equal bids wins, since only the dealer can match.
        return self.rules.left_of(self.dealer, len(self.bids) - self.bids[::-1].index(self.bid))

    @property
    def bidding_side(self) -> int:
        return self.rules.side_of(self.bidder)

    @property
    def tricks_begun(self) -> tuple[Trick, ...]:
        return (*self.tricks, self.trick) if self.trick else self.tricks

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple(play for trick in self.tricks_begun for play in trick.plays)

    @property
    def moves(self) -> tuple[Move, ...]:
        named = (self.trump,) if self.trump and self.rules.trump_by == "name" else ()
        return (*self.bids, *named, *(play.card for play in self.plays))

    @property
    def trumps(self) -> Cards:
        """Every trump in the deck, highest first."""
        return tuple(filter(self.is_trump, DECK))

    def is_trump(self, card: Card) -> bool:
        return card.suit is self.trump

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` would take a trick that `best` is winning."""
        return card.rank > best.rank if card.suit is best.suit else self.is_trump(card)

    def tricks_of(self, side: int) -> tuple[Trick, ...]:
        return tuple(trick for trick in self.tricks if self.rules.side_of(trick.winner) == side)

    def after(self, move: Move) -> "Table":
        """The table once the seat to move has moved. Only a seat's view can check the move."""
        bids, trump, tricks, trick = self.bids, self.trump, self.tricks, self.trick
        if isinstance(move, Card):
            trump = trump or move.suit
            play = Play(self.turn, move)
            if trick is None:
                trick = Trick((play,), play)
            else:
                best = play if self.beats(move, trick.best.card) else trick.best
                trick = Trick((*trick.plays, play), best)
            if len(trick.plays) == self.rules.players:
                tricks, trick = (*tricks, trick), None
        elif isinstance(move, Suit):
            trump = move
        else:
            bids = (*bids, move)
        return Table(self.rules, self.dealer, self.scores, bids, trump, tricks, trick)
