"""Decides which bot plays each seat of a saved game, and has the bots move."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from threading import BoundedSemaphore

from play.bots import Level, expert
from play.bots.blocking_bids import Block, blocked_column
from play.bots.driver import play_on
from play.bots.search.lineup import Lineup
from play.engine import Hand, Move, SeatView
from play.models import SavedGame, Seat

SEARCHES = BoundedSemaphore(2)
"""The searches that a process runs at once. Past that Expert moves as Club, so nobody queues."""
REPLIES = 350_000
"""The work that Experts may do between one person's move and the next. Club makes the rest."""


@dataclass(frozen=True)
class Seating:
    players_seat: int
    """A person's seat. A bot on any person's side plays at the level of a partner."""
    opponents: Level
    partner: Level
    guests: frozenset[int] = frozenset()
    away: frozenset[int] = frozenset()
    """The seats of people who are away, for whom Club stands in."""

    @classmethod
    def of(cls, saved: SavedGame) -> "Seating":
        first, *guests = (seat.number for seat in saved.people)
        away = frozenset(seat.number for seat in saved.people if not seat.is_here)
        return cls(first, Level(saved.opponents), Level(saved.partner), frozenset(guests), away)

    @property
    def people(self) -> frozenset[int]:
        return self.guests | {self.players_seat}

    @property
    def lineup(self) -> Lineup:
        """Tells the coach which levels are seated, since it judges by that."""
        return Lineup.of(self.players_seat, self.opponents, self.partner)

    def level(self, view: SeatView) -> Level:
        """Gives the level of the bot in this seat.

        It is asked at each move, as all are opponents until a called card has settled the sides.
        """
        if view.seat in self.away:
            return Level.CLUB
        table = view.table
        is_settled = table.rules.sides != "called" or table.partner is not None or table.tricks
        is_partner = is_settled and any(map(view.is_friend, self.people))
        return self.partner if is_partner else self.opponents

    def bots_move(self, hand: Hand) -> list[Hand]:
        """Plays the bots until a person must decide.

        Returns the hand as given and after each move.
        """
        # Seeded by the deal, so that replaying it finds the stock in the same order.
        rng = Random(repr((hand.dealt, hand.kitty)))
        bots = [_Replies(self, REPLIES).turn] * len(hand.held)
        return [hand, *play_on(hand, bots, rng, until=self.people - self.away)]

    def blocks(self, hand: Hand) -> Iterator[Block]:
        then = hand.restart()
        for seat, bid in hand.table.bidding:
            view, then = then.view(seat), then.after(bid)
            plays_the_score = seat not in self.people and self.level(view) is not Level.BEGINNER
            if plays_the_score and (column := blocked_column(view, bid)) is not None:
                yield Block(seat, bid, column)


@dataclass
class _Replies:
    """The bots of one request, who share its budget."""

    seating: Seating
    allowance: float

    def turn(self, view: SeatView) -> tuple[Move, ...]:
        level = self.seating.level(view)
        if level is not Level.EXPERT:
            return level.turn(view)
        if not SEARCHES.acquire(blocking=False):
            return Level.CLUB.turn(view)
        try:
            moves, work = expert.search(view, self.allowance)
        finally:
            SEARCHES.release()
        self.allowance -= work
        return moves


def lineup_for(seat: Seat) -> Lineup:
    """Tells the coach who is seated. It takes people for Club, and so any side that has one."""
    saved, rules = seat.game, seat.game.rules
    if not saved.is_shared:
        return Seating.of(saved).lineup
    sides = {rules.column_of(person.number) for person in saved.people}
    return Lineup.of(seat.number, Level.CLUB if len(sides) > 1 else saved.opponents, Level.CLUB)
