"""A game: hand after hand, until a side wins."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from play.engine.cards import Card
from play.engine.contract import Stakes
from play.engine.errors import IllegalMove
from play.engine.hand import Hand
from play.engine.moves import Move
from play.engine.rules import Rules
from play.engine.scoring import score
from play.engine.table import Table

MAX_HANDS = 200
"""Under some rules nobody can ever win, so a game this long is called a draw."""


@dataclass(frozen=True)
class Game:
    hands: tuple[Hand, ...]

    @classmethod
    def start(cls, rules: Rules, rng: Random) -> "Game":
        dealer = rng.randrange(rules.players)
        return cls((Hand.deal(rules, dealer, [0] * rules.columns, rng),))

    @property
    def hand(self) -> Hand:
        """The hand under way, or the last one played."""
        return self.hands[-1]

    @property
    def winner(self) -> int | None:
        return score(self.hand.table).winner if self.hand.table.is_over else None

    def play(self, *moves: Move) -> "Game":
        return Game((*self.hands[:-1], self.hand.play(*moves)))

    def deal(self, rng: Random) -> "Game":
        """Returns the game with its next hand dealt."""
        table = self.hand.table
        if not table.is_over:
            raise IllegalMove("Finish this hand before the next deal.")
        if self.winner is not None:
            raise IllegalMove("This game is over.")
        return Game((*self.hands, deal_to(next_table(table), rng)))


def next_dealer(last: Stakes) -> int:
    deals_again = last.is_thrown_in and last.rules.all_pass == "redeal"
    return last.dealer if deals_again else last.rules.left_of(last.dealer)


def hands_played_after(last: Stakes) -> int:
    return last.hands_played + (last.rules.hands > 0 and not last.is_thrown_in)


def next_table(table: Table) -> Table:
    """Returns the table for the hand after this finished one, before it is dealt."""
    played = hands_played_after(table)
    return Table(table.rules, next_dealer(table), score(table).scores, hands_played=played)


def deal_to(table: Table, rng: Random) -> Hand:
    """Deals a fresh hand from this table's dealer, at its point in the game."""
    return Hand.deal(table.rules, table.dealer, table.scores, rng, hands_played=table.hands_played)


def start_at(table: Table, dealt: Iterable[Iterable[Card]], kitty: Iterable[Card] = ()) -> Hand:
    """Starts a hand with these cards, and all else as it was at this table before the bidding."""
    rules, played, misdeals = table.rules, table.hands_played, table.misdeals
    return Hand.start(
        rules, table.dealer, table.scores, dealt, kitty, hands_played=played, misdeals=misdeals
    )
