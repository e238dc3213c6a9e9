"""Who plays each seat of an imagined deal: Beginner by its habits, and anyone else as Club."""

from typing import NamedTuple

import numpy as np

from play.bots import beginner_in_bulk
from play.bots.policy import Policy, likings
from play.bots.policy.features.common import friends_of
from play.bots.sim.bits import Array, count
from play.bots.sim.deals import Deals, at
from play.bots.sim.options import NONE, options
from play.bots.sim.position import sim_seat
from play.engine import Phase, Table


class Lineup(NamedTuple):
    """Whether the opponents of a player's seat are Beginners, and whether its partners are."""

    seat: int = 0
    beginner_opponents: bool = False
    beginner_partners: bool = False

    @classmethod
    def of(cls, seat: int, opponents: str, partner: str) -> "Lineup":
        """Makes a lineup from the names of the levels."""
        beginners = opponents == "beginner", partner == "beginner"
        return cls(seat, *beginners) if any(beginners) else CLUBS

    def is_beginners_turn(self, table: Table, deals: Deals) -> Array:
        """Says in which rows a Beginner moves. All are opponents until a call settles the sides."""
        if self == CLUBS:
            return np.zeros(len(deals), bool)
        seat = sim_seat(table, self.seat)
        is_partner = friends_of(deals) >> seat & 1 > 0
        if table.rules.sides == "called" and deals.trick_and_place[0] < 1:
            is_partner &= count(deals.allies) > 1
        is_beginner = np.where(is_partner, self.beginner_partners, self.beginner_opponents)
        return is_beginner & np.not_equal(deals.turn, seat)

    def play_out(self, table: Table, policy: Policy, deals: Deals) -> None:
        while deals.phase is not Phase.OVER:
            is_beginner = self.is_beginners_turn(table, deals)
            if is_beginner.all():
                deals.play(beginner_in_bulk.choose_moves(deals))
                continue
            moves = options(deals)
            if is_beginner.any():  # its move is left as the only one, which the policy skips
                moves[is_beginner] = NONE
                moves[is_beginner, 0] = beginner_in_bulk.choose_moves(deals)[is_beginner]
            deals.play(at(moves, likings(policy, deals, moves).argmax(1)))


CLUBS = Lineup()
