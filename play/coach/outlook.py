"""What the seat on turn can tell of the hand: who may hold what, and what each card would do."""

from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from play.bots.plain.odds import chance_out_of_play
from play.coach.scoring_cards import low_so_far
from play.engine import Card, Point, SeatView, Suit, Trick
from play.engine.cards import TEN, Cards
from play.engine.scoring import awards

FEW = 4
"""A trump with more lower ones than this still out is too seldom Low to be played for."""


class Prize(NamedTuple):
    """A card that brings a point to whoever wins it, or goes far toward one."""

    card: Card
    point: Point
    is_sure: bool = True
    """False for a ten, and for a trump that a lower one may yet rob of Low."""

    @property
    def weight(self) -> float:
        return self.point.value * (1 if self.is_sure else 0.7 if self.point.name == "low" else 0.4)


class Fate(Enum):
    """How the trick stands once a card is played."""

    WON = auto()
    """The card is on top, and the trick is sure to go to this side."""
    AHEAD = auto()
    PARTNERS = auto()
    """A partner is on top, and the trick is sure to go to this side."""
    PARTNER_AHEAD = auto()
    BEHIND = auto()


class Outlook:
    def __init__(self, view: SeatView, trump: Suit | None = None) -> None:
        """With `trump`, as if that suit had been named."""
        self.view = replace(view, table=replace(view.table, trump=trump)) if trump else view
        self.table, self.rules = self.view.table, view.table.rules
        self.points = {point.name: point for point in self.rules.points}

    @cached_property
    def may_hold(self) -> dict[int, Cards]:
        """For each other seat."""
        table = self.table

        def cards(seat: int) -> Cards:
            has_shown = seat != table.bidder and table.cards_played(seat)
            return tuple(
                c for c in self.view.might_hold(seat) if not (has_shown and c == table.called)
            )

        return {seat: cards(seat) for seat in self.rules.seats_from(self.view.seat)[1:]}

    @cached_property
    def rivals_may_hold(self) -> dict[int, Cards]:
        """For each seat that is an opponent or may be one: the cards that it could hold as one."""
        view = self.view
        partners = self.table.called if view.seat == self.table.bidder else None
        return {
            seat: tuple(card for card in cards if card != partners)
            for seat, cards in self.may_hold.items()
            if not view.is_known_friend(seat)
        }

    @cached_property
    def trumps_out(self) -> Cards:
        """Those that another seat may hold, the highest first."""
        return tuple(c for c in self.table.trumps if any(c in h for h in self.may_hold.values()))

    @cached_property
    def rival_trumps(self) -> Cards:
        hands = self.rivals_may_hold.values()
        return tuple(card for card in self.trumps_out if any(card in held for held in hands))

    @cached_property
    def to_play(self) -> tuple[int, ...]:
        """The seats that play to this trick after this one."""
        seats = self.view.still_to_play[1:] if self.table.trick else self.may_hold
        return tuple(seat for seat in seats if seat not in self.table.out)

    @cached_property
    def partners_call(self) -> Card | None:
        """At the bidder's first lead: the called card, if another seat is sure to play it."""
        table, exchange = self.table, self.table.exchange
        if table.plays or table.called not in self.view.unseen or (exchange and exchange.shortfall):
            return None
        return None if chance_out_of_play(self.view, 1) else table.called

    def best_after(self, card: Card) -> Card:
        trick = self.table.trick
        return card if not trick or self.table.beats(card, trick.best.card) else trick.best.card

    def is_on_top(self, card: Card) -> bool:
        return self.best_after(card) == card

    def is_ahead(self, card: Card) -> bool:
        """Whether this side is winning the trick once the card is played."""
        return self.is_on_top(card) or self.view.is_known_friend(self.trick.winner)

    @property
    def trick(self) -> Trick:
        assert self.table.trick
        return self.table.trick

    def threats(self, card: Card) -> dict[int, Cards]:
        """By seat: the cards with which an opponent could go on top after this one."""
        beats, to_beat = self.table.beats, [self.best_after(card)]
        to_beat += [self.partners_call] if self.partners_call else []
        found = {
            seat: tuple(c for c in self.rivals_may_hold[seat] if all(beats(c, b) for b in to_beat))
            for seat in self.to_play
            if seat in self.rivals_may_hold
        }
        return {seat: cards for seat, cards in found.items() if cards}

    def is_sure(self, card: Card) -> bool:
        """Whether the trick goes to this side, however the unseen cards lie."""
        return self.is_ahead(card) and not self.threats(card)

    def is_unbeatable(self, card: Card) -> bool:
        """For a trump: whether no opponent can beat it, on this trick or a later one."""
        return not any(self.table.beats(trump, card) for trump in self.rival_trumps)

    def fate(self, card: Card) -> Fate:
        if self.is_on_top(card):
            return Fate.WON if self.is_sure(card) else Fate.AHEAD
        if self.is_ahead(card):
            return Fate.PARTNERS if self.is_sure(card) else Fate.PARTNER_AHEAD
        return Fate.BEHIND

    def rescuers(self, card: Card) -> list[int]:
        """The seats yet to play that may be on this side, and may beat the best card."""
        best = self.best_after(card)
        return [
            seat
            for seat in self.to_play
            if not self.view.is_known_opponent(seat)
            and any(self.table.beats(held, best) for held in self.may_hold[seat])
        ]

    @cached_property
    def open_points(self) -> set[str]:
        """The names of those that the play can still give to one side or another."""
        on_table = self.table.trick.cards if self.table.trick else ()
        unplayed = (*{c for h in self.may_hold.values() for c in h}, *self.view.cards, *on_table)
        return {
            award.point.name
            for award in awards(self.table, unplayed)
            if not (award.settled or award.point.to_holder)
        }

    def count(self, card: Card) -> int:
        """Its card points, as long as they matter."""
        return card.points * ("game" in self.open_points)

    def scoring(self, card: Card) -> list[Prize]:
        """Every point that the card may earn, for its holder or for its taker."""
        table, points = self.table, self.points
        assert table.trump
        found = [Prize(card, point) for point in points.values() if point.card(table.trump) == card]
        if "low" in points and table.is_trump(card) and not card.is_joker:
            seen = low_so_far(self.view) or card
            lower = [c for c in self.trumps_out if table.lowest((card, c)) != card]
            if table.lowest((card, seen)) == card and len(lower) <= FEW:
                found.append(Prize(card, points["low"], not lower))
        if card.rank == TEN and "game" in self.open_points:
            found.append(Prize(card, points["game"], is_sure=False))
        return found

    def prize(self, card: Card) -> Prize | None:
        """The most that it brings to whoever wins it."""
        prizes = (prize for prize in self.scoring(card) if not prize.point.to_holder)
        return max(prizes, key=lambda prize: prize.weight, default=None)

    def prizes(self, cards: Cards) -> list[Prize]:
        """The richest first."""
        return sorted(filter(None, map(self.prize, cards)), key=lambda prize: -prize.weight)

    def weight(self, card: Card) -> float:
        prize = self.prize(card)
        return prize.weight if prize else 0

    @cached_property
    def at_stake(self) -> list[Prize]:
        """In the trick so far."""
        return self.prizes(self.table.trick.cards) if self.table.trick else []

    @cached_property
    def count_at_stake(self) -> int:
        return sum(map(self.count, self.table.trick.cards)) if self.table.trick else 0

    @cached_property
    def prey(self) -> list[Prize]:
        """The prizes that an opponent may hold."""
        hands = self.rivals_may_hold.values()
        return self.prizes(tuple(c for c in self.view.unseen if any(c in held for held in hands)))

    def is_stronger(self, card: Card, other: Card) -> bool:
        """As a card to keep."""
        strengths = [(self.table.is_trump(c), self.table.power(c)) for c in (card, other)]
        is_alike = self.rules.jokers_look_alike and card.is_joker and other.is_joker
        return strengths[0] > strengths[1] and not is_alike
