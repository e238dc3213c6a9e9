"""What the seat on turn can work out during the play. Each attribute has an entry for each deal."""

import numpy as np

from play.bots.policy.features.common import friends_of, quarter
from play.bots.sim.bits import Array, count, highest, over
from play.bots.sim.deals import Deals, at


class PlayKnowledge:
    def __init__(self, deals: Deals) -> None:
        layout, rules = deals.layout, deals.layout.rules
        self.deals, self.layout, self.unit = deals, layout, quarter(layout)
        self.tricks, self.turns = deals.trick_and_place
        self.left = rules.hand_size - self.tricks
        self.hand, self.friends = deals.hand, friends_of(deals)
        self.trumps = self.hand & layout.trumps
        self.unseen = layout.deck ^ (deals.gone | self.hand)
        self.unseen_trumps = self.unseen & layout.trumps

        others = ((1 << rules.players) - 1) ^ (1 << deals.turn)
        behind = ((2 << rules.players - 1 - self.turns) - 2) << deals.turn
        self.behind = (behind | behind >> rules.players) & others
        self.armed = others & ~deals.voids[:, 0]
        """The seats that may still hold a trump."""
        if rules.follow == "trump_only":
            self.behind &= self.armed
        self.rivals_behind = self.behind & ~self.friends
        self.is_last = self.rivals_behind == 0
        self.is_friends_trick = (self.friends >> deals.taker & 1 > 0) & (deals.best > 0)
        self.is_bidding = self.friends >> deals.bidder & 1 > 0
        self.bidders = deals.side_of(deals.bidder)
        self.ours = np.where(self.is_bidding, self.bidders, deals.side_of(deals.turn))

        undealt = count(deals.stock) + np.float32(0.01)
        absent = undealt / (undealt + count(self.armed) * np.float32(self.left - 0.5))
        self.in_play: Array = 1 - absent
        """The chance that another seat holds a given unseen trump."""
        self._log_absent = np.log(absent)
        seen = layout.trumps ^ self.unseen_trumps
        self.low, self.high = layout.low_card(seen), highest(seen)
        self.low_stands = self.chance_of_none(count(self.unseen & layout.low_order & self.low - 1))
        self.high_stands = self.chance_of_none(count(self.unseen_trumps & over(self.high)))
        self.beaters = deals.beaters() if self.turns else np.full(len(deals), -1)

    def chance_of_none(self, cards: Array, rows: Array | slice = slice(None)) -> Array:
        """The chance that no other seat holds any of this many unseen trumps."""
        chance: Array = np.exp(self._log_absent[rows] * cards)
        return chance

    def piles(self, side: Array | None = None) -> tuple[Array, Array]:
        """The trumps that a side has won and those that it has played. With no side, everyone's."""
        deals, trumps = self.deals, self.layout.trumps
        if side is None:
            return (deals.gone ^ deals.trick) & trumps, deals.gone & trumps
        return at(deals.won, side) & trumps, at(deals.played, side) & trumps

    def has_low(self, won: Array, played: Array) -> Array:
        chance: Array = (
            (played if self.layout.low_to_holder else won) & self.low > 0
        ) * self.low_stands
        return chance

    def points(self, won: Array, played: Array) -> Array:
        """What these piles are likely to score, Game apart, in quarters of a hand."""
        layout = self.layout
        high = (played & self.high > 0) * self.high_stands
        extremes = layout.high * high + layout.low * self.has_low(won, played)
        named = layout.taker_points[won] + layout.holder_points[played]
        points: Array = (named + extremes) * self.unit
        return points

    def lead(self, side: Array) -> Array:
        """How far a side's count for Game is ahead of the best of the others."""
        pips = self.deals.pips
        if self.layout.sides == 2:
            ahead = (pips[:, 0] - pips[:, 1]) * (1 - 2 * side)
        else:
            ahead = at(pips, side) - (pips.T * (np.arange(pips.shape[1])[:, None] != side)).max(0)
        lead: Array = ahead.astype(np.float32)
        return lead

    def game_edge(self, lead: Array) -> Array:
        """Rates how safe a lead for Game is, from -1 to 1."""
        swing = 3 + 1.5 * self.layout.rules.players * self.left**0.5
        edge: Array = np.tanh(lead * np.float32((self.layout.game > 0) / swing))
        return edge
