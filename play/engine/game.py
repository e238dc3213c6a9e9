"""A game: hand after hand, until a side wins."""

from dataclasses import dataclass
from random import Random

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
        """The game with its next hand dealt."""
        table = self.hand.table
        if not table.is_over:
            raise IllegalMove("Finish this hand before the next deal.")
        result = score(table)
        if result.winner is not None:
            raise IllegalMove("This game is over.")
        return Game((*self.hands, Hand.deal(table.rules, next_dealer(table), result.scores, rng)))


def next_dealer(table: Table) -> int:
    deals_again = table.is_thrown_in and table.rules.all_pass == "redeal"
    return table.dealer if deals_again else table.rules.left_of(table.dealer)
