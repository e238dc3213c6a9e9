"""The bots at a saved game's table."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from threading import BoundedSemaphore

from play.bots import Level
from play.bots.blocking_bids import Block, blocked_column
from play.bots.driver import play_on
from play.bots.search.lineup import Lineup
from play.engine import Hand, Move, SeatView

SEARCHES = BoundedSemaphore(2)
"""At once in a process. Past that, Expert moves on Club's opinion alone, so that nobody queues."""


@dataclass(frozen=True)
class Seating:
    players_seat: int
    opponents: Level
    partner: Level

    @property
    def lineup(self) -> Lineup:
        """For the coach, which judges by who is seated."""
        return Lineup.of(self.players_seat, self.opponents, self.partner)

    def level(self, view: SeatView) -> Level:
        """Asked at each move, as all are opponents until a called card has settled the sides."""
        table = view.table
        is_settled = table.rules.sides != "called" or table.partner is not None or table.tricks
        return self.partner if is_settled and view.is_friend(self.players_seat) else self.opponents

    def bots_move(self, hand: Hand) -> list[Hand]:
        """The hand as given, then after each move until the player has something to decide."""
        # Seeded by the deal, so that replaying it finds the stock in the same order.
        rng, bots = Random(repr((hand.dealt, hand.kitty))), [self._turn] * len(hand.held)
        return [hand, *play_on(hand, bots, rng, until=self.players_seat)]

    def blocks(self, hand: Hand) -> Iterator[Block]:
        then = hand.restart()
        for seat, bid in hand.table.bidding:
            view, then = then.view(seat), then.after(bid)
            plays_the_score = seat != self.players_seat and self.level(view) is not Level.BEGINNER
            if plays_the_score and (column := blocked_column(view, bid)) is not None:
                yield Block(seat, bid, column)

    def _turn(self, view: SeatView) -> tuple[Move, ...]:
        level = self.level(view)
        if level is not Level.EXPERT:
            return level.turn(view)
        if not SEARCHES.acquire(blocking=False):
            return Level.CLUB.turn(view)
        try:
            return level.turn(view)
        finally:
            SEARCHES.release()
