"""What a seat knows of the trick: who is winning it, and whether that can change."""

from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from play.engine import Card, Play, Trick
from play.engine.cards import Cards
from play.facts.seats import SeatFacts


class Fate(Enum):
    """How the trick stands once a card is played."""

    WON = auto()
    """The card is on top, and the trick is sure to go to this side."""
    AHEAD = auto()
    """The card is on top, but an opponent may beat it."""
    PARTNERS = auto()
    """A partner is on top, and the trick is sure to go to this side."""
    PARTNER_AHEAD = auto()
    """A partner is on top, but an opponent may beat that card."""
    BEHIND = auto()
    """An opponent is on top."""


class TrickState(NamedTuple):
    """Whether a trick is surely this side's, and if it is not, why."""

    best: Play
    """The play that is winning so far."""
    is_ahead: bool
    """Whether that play is this side's."""
    covered_by: Card | None
    """The called card, where the bidder's partner is sure to play it and it beats the best."""
    threats: dict[int, Cards]
    """The cards with which each rival who is still to play could take the trick."""

    @property
    def is_sure(self) -> bool:
        """Whether the trick goes to this side, however the unseen cards lie."""
        return (self.is_ahead or self.covered_by is not None) and not self.threats


class TrickFacts(SeatFacts):
    """The facts about the trick. A method that takes a card supposes that this seat plays it."""

    @property
    def trick(self) -> Trick:
        """The trick under way, for a caller who knows that there is one."""
        assert self.table.trick
        return self.table.trick

    @cached_property
    def to_play(self) -> tuple[int, ...]:
        """The other seats that have yet to play to the trick under way, or to this seat's lead."""
        seats = self.view.still_to_play if self.table.trick else self.others
        return tuple(s for s in seats if s != self.view.seat and s not in self.table.out)

    @cached_property
    def rivals_to_play(self) -> tuple[int, ...]:
        """Those still to play that are opponents, or may be."""
        return tuple(seat for seat in self.to_play if seat in self.rivals)

    @property
    def is_partner_winning(self) -> bool:
        """Whether a trick is under way with a partner's card on top."""
        return self.table.trick is not None and self.trick.winner in self.partners

    @property
    def is_opponent_winning(self) -> bool:
        """Whether a trick is under way with an opponent's card on top."""
        return self.table.trick is not None and self.trick.winner in self.opponents

    @cached_property
    def called_to_fall(self) -> Card | None:
        """The called card, while another seat may still have to play it to the first trick."""
        called = self.table.called
        return called if called and not self.table.tricks and called in self.unseen else None

    @cached_property
    def partners_call(self) -> Card | None:
        """The called card, where this seat is the bidder and a partner is sure to play it now."""
        called = self.called_to_fall
        is_sure = called and self.view.seat == self.table.bidder and self.is_every_trump_dealt
        return called if is_sure else None

    @cached_property
    def call_against(self) -> Card | None:
        """The called card, where this seat defends and a seat still to play may have to play it."""
        called = self.called_to_fall
        if called is None or self.view.seat == self.table.bidder:
            return None
        return called if any(called in self.may_hold[seat] for seat in self.to_play) else None

    def loses_to_the_call(self, card: Card) -> bool:
        """Whether this seat defends, and the called card to come beats the best after this one."""
        called = self.call_against
        return called is not None and self.table.beats(called, self.state_with(card).best.card)

    @cached_property
    def state(self) -> TrickState:
        """How the latest trick stands, with no further card from this seat. It may be finished."""
        best = self.table.tricks_begun[-1].best
        return self._state(best, self.rivals_to_play if self.table.trick else ())

    def state_with(self, card: Card) -> TrickState:
        """How the trick would stand after this card. A first lead names its own suit as trump."""
        if card not in self._states:
            facts = self if self.table.trump else TrickFacts(self.view, card.suit)
            best = Play(self.view.seat, card) if self.is_on_top(card) else self.trick.best
            self._states[card] = facts._state(best, self.rivals_to_play)
        return self._states[card]

    @cached_property
    def _states(self) -> dict[Card, TrickState]:
        return {}

    def _state(self, best: Play, rivals: tuple[int, ...]) -> TrickState:
        beats, called = self.table.beats, self.partners_call
        covered_by = called if called and beats(called, best.card) else None
        to_beat, threats = covered_by or best.card, {}
        for seat in rivals:
            if cards := tuple(card for card in self.rivals_may_hold[seat] if beats(card, to_beat)):
                threats[seat] = cards
        return TrickState(best, self.view.is_known_friend(best.seat), covered_by, threats)

    def is_on_top(self, card: Card) -> bool:
        """Whether the card would be the best in the trick so far, as any lead is."""
        return self.table.trick is None or self.table.beats(card, self.trick.best.card)

    def is_ahead(self, card: Card) -> bool:
        """Whether this side would be winning the trick so far."""
        return self.is_on_top(card) or self.is_partner_winning

    def is_sure(self, card: Card) -> bool:
        """Whether the trick would go to this side, however the unseen cards lie."""
        return self.state_with(card).is_sure

    def threats(self, card: Card) -> dict[int, Cards]:
        """The cards with which each rival could take the trick after this one."""
        return self.state_with(card).threats

    def fate(self, card: Card) -> Fate:
        """Who would be on top, and whether the trick would be safe."""
        if self.is_on_top(card):
            return Fate.WON if self.is_sure(card) else Fate.AHEAD
        if self.is_ahead(card):
            return Fate.PARTNERS if self.is_sure(card) else Fate.PARTNER_AHEAD
        return Fate.BEHIND

    def may_win(self, card: Card) -> bool:
        """Whether this side would be winning, or has a seat to play that may go on top."""
        return self.is_ahead(card) or bool(self.rescuers(card))

    def rescuers(self, card: Card) -> list[int]:
        """The seats yet to play that may be on this side, and may beat the best card."""
        best = self.state_with(card).best.card
        return [
            seat
            for seat in self.to_play
            if seat not in self.opponents
            and any(self.table.beats(held, best) for held in self.may_hold[seat])
        ]
