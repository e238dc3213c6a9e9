"""What a seat knows of the points: which cards score, and what is already decided."""

from functools import cached_property
from typing import NamedTuple

from play.engine import Award, Card, Point, Table
from play.engine.cards import TEN, Cards
from play.engine.scoring import awards, bid_is_made, card_points
from play.facts.seats import SeatFacts

MOST_BELOW_LOW = 4
"""A trump with more lower ones than this still out is too seldom Low to be played for."""
UNSURE_WEIGHTS = {"low": 0.7, "game": 0.4}
"""The share of its point that a possible Low and a ten count for, when prizes are ranked."""


def named_point(table: Table, card: Card) -> Point | None:
    """The point that goes with this very card, as Jack does. High, Low and Game name no card."""
    named = (p for p in table.rules.points if table.trump and p.card(table.trump) == card)
    return next(named, None)


def worth_to_capture(table: Table, card: Card) -> int:
    """What the card's named point is worth to the side that wins it in a trick."""
    point = named_point(table, card)
    return point.value if point and not point.to_holder else 0


class Prize(NamedTuple):
    """A card that earns a point, or goes far toward one."""

    card: Card
    point: Point
    is_sure: bool = True
    """False for a ten, and for a trump that a lower one may yet rob of Low."""

    @property
    def weight(self) -> float:
        """A rough worth in points, by which to rank prizes."""
        return self.point.value * (1 if self.is_sure else UNSURE_WEIGHTS[self.point.name])


class PointFacts(SeatFacts):
    """The facts about scoring cards, Game and the bid."""

    @cached_property
    def points(self) -> dict[str, Point]:
        """The points of these rules, by name."""
        return {point.name: point for point in self.rules.points}

    @cached_property
    def unplayed(self) -> Cards:
        """Every card that this trick or a later one may hold."""
        on_table = self.table.trick.cards if self.table.trick else ()
        out = (card for card in self.unseen if card in self.cards_out)
        return (*out, *self.view.cards, *on_table)

    @cached_property
    def awards(self) -> dict[str, Award]:
        """Who has each point so far and whether that is settled, by the point's name."""
        return {award.point.name: award for award in awards(self.table, self.unplayed)}

    @cached_property
    def open_points(self) -> set[str]:
        """The names of the points that the play can still give to one side or another."""
        return {name for name, a in self.awards.items() if not (a.settled or a.point.to_holder)}

    @property
    def is_game_open(self) -> bool:
        """Whether card points still matter: these rules score Game, and it is not yet decided."""
        return "game" in self.open_points

    @cached_property
    def game_lead(self) -> int:
        """How many card points this side has won beyond the best other side. It may be negative.

        Where much of the deck is never dealt, Game is seldom decided, and this says more.
        """
        counts = list(card_points(self.table))
        return counts.pop(self.view.side) - max(counts)

    @cached_property
    def is_bid_made(self) -> bool | None:
        """True once the bid is surely made, False once it is surely set, and until then None."""
        return bid_is_made(self.table, self.unplayed)

    @cached_property
    def bid_needs(self) -> int:
        """How many points the bidders need beyond those that finished tricks have settled."""
        side = self.table.bidding_side
        won = sum(a.point.value for a in self.awards.values() if a.settled and a.side == side)
        return max(0, min(self.table.bid, self.rules.hand_points) - won)

    @cached_property
    def lowest_trump_seen(self) -> Card | None:
        """The card that is Low so far, of those that this seat holds or has seen played."""
        seen = (*self.view.cards, *(play.card for play in self.table.plays))
        return self.table.lowest(filter(self.table.is_trump, seen))

    def trumps_out_below(self, trump: Card) -> Cards:
        """The trumps that another seat may hold, and that would take Low from this one."""
        return tuple(card for card in self.trumps_out if self.table.lowest((trump, card)) != trump)

    def is_high(self, trump: Card) -> bool | None:
        """Whether no trump in play is higher, or None if one that may not be in play would be."""
        return self._is_unrivaled([c for c in self.table.trumps if self.table.beats(c, trump)])

    def is_low(self, trump: Card) -> bool | None:
        """Whether no trump in play is lower, or None if one that may not be in play would be."""
        lower = [card for card in self.table.trumps if self.table.lowest((trump, card)) != trump]
        return self._is_unrivaled(lower)

    def _is_unrivaled(self, rivals: list[Card]) -> bool | None:
        seen = {*self.view.cards, *(play.card for play in self.table.plays)}
        if seen.intersection(rivals):
            return False
        if self.cards_out.isdisjoint(rivals):
            return True
        return False if self.is_every_trump_dealt else None

    def may_be_low(self, card: Card) -> bool:
        """Whether Low is scored, no lower trump has been seen, and few lower ones are out."""
        if "low" not in self.points or card.is_joker or not self.table.is_trump(card):
            return False
        is_lowest = self.table.lowest((card, self.lowest_trump_seen or card)) == card
        return is_lowest and len(self.trumps_out_below(card)) <= MOST_BELOW_LOW

    def scoring(self, card: Card) -> list[Prize]:
        """Every point that the card may earn, for its holder or its taker. A ten plays for Game."""
        if card not in self._scoring:
            found = self._scoring[card] = []
            if point := named_point(self.table, card):
                found.append(Prize(card, point))
            if self.may_be_low(card):
                found.append(Prize(card, self.points["low"], not self.trumps_out_below(card)))
            if card.rank == TEN and "game" in self.points:
                found.append(Prize(card, self.points["game"], is_sure=False))
        return self._scoring[card]

    @cached_property
    def _scoring(self) -> dict[Card, list[Prize]]:
        return {}

    def point_won_with(self, card: Card) -> str | None:
        """The name of the point that the card plays for when it is won, decided or not."""
        return next((p.point.name for p in self.scoring(card) if not p.point.to_holder), None)

    def prize(self, card: Card) -> Prize | None:
        """The most that winning the card can still bring. A ten is none once Game is decided."""
        prizes = (
            prize
            for prize in self.scoring(card)
            if not prize.point.to_holder and (prize.point.name != "game" or self.is_game_open)
        )
        return max(prizes, key=lambda prize: prize.weight, default=None)

    def prizes(self, cards: Cards) -> list[Prize]:
        """The prizes among these cards, the richest first."""
        return sorted(filter(None, map(self.prize, cards)), key=lambda prize: -prize.weight)

    def weight(self, card: Card) -> float:
        """The rough worth of the card's prize, or 0 if it is none."""
        prize = self.prize(card)
        return prize.weight if prize else 0

    def toward_game(self, card: Card) -> int:
        """The card's card points, or 0 once they no longer matter."""
        return card.points if self.is_game_open else 0

    @cached_property
    def at_stake(self) -> list[Prize]:
        """The prizes in the trick so far, the richest first."""
        return self.prizes(self.table.trick.cards) if self.table.trick else []

    @cached_property
    def game_at_stake(self) -> int:
        """The card points in the trick so far, or 0 once they no longer matter."""
        return sum(map(self.toward_game, self.table.trick.cards)) if self.table.trick else 0

    @cached_property
    def prizes_to_catch(self) -> list[Prize]:
        """The prizes that an opponent may hold, the richest first."""
        return self.prizes(tuple(card for card in self.unseen if card in self.rival_cards))
