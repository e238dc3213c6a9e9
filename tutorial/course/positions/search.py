"""Looks through the sample hands for a seat's view that passes a test."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from random import Random
from typing import NamedTuple

from play.engine import Hand, Move, Phase, Record, SeatView, Table
from play.table.south import players_seat
from tutorial.course.positions.samples import Finder, Samples, seen_from

ROOMY = 4
"""A learner with fewer cards has too little to choose from, so such a position comes last."""
OTHER_HOLDINGS = 4

Test = Callable[[SeatView], object]


class Spot(NamedTuple):
    view: SeatView
    hand: Hand | None
    """None if the seat has been given other cards than it really had."""

    def after(self, move: Move) -> "Spot":
        return Spot(self.view.after(move), self.hand and self.hand.after(move))

    @property
    def record(self) -> Record:
        return seen_from(self.hand, self.view.seat) if self.hand else record_of(_turned(self.view))


def record_of(view: SeatView) -> Record:
    """With only this seat's cards given."""
    held = (view.cards if seat == view.seat else None for seat in range(view.table.rules.players))
    return Record(view.table, tuple(held), None, 0)


def _turned(view: SeatView) -> SeatView:
    """To South, and with no word of the discards, which the new cards may not fit."""
    old, rules = view.table, view.table.rules
    dealer = rules.left_of(old.dealer, players_seat(rules) - view.seat)
    table = Table(rules, dealer, old.scores, old.bids, old.trump, called=old.called)
    for move in old.turns_played:
        table = table.after(move)
    return SeatView(table, players_seat(rules), view.cards)


def _spots(hand: Hand, seat: int, rng: Random) -> Iterator[Spot]:
    """The seat as it is, and then with other cards that fit how it has played."""
    view = hand.view(seat)
    yield Spot(view, hand)
    table = hand.table
    if seat in table.out or not view.cards[1:]:
        return
    possible = [c for c in SeatView(table, seat, ()).might_hold(seat) if c != table.called]
    plain = [card for card in possible if not table.is_trump(card)]
    trumps = [card for card in possible if table.is_trump(card)]
    for number in range(OTHER_HOLDINGS):  # from no trump up
        if number <= min(len(trumps), len(view.cards)) and len(view.cards) - number <= len(plain):
            cards = *rng.sample(trumps, number), *rng.sample(plain, len(view.cards) - number)
            yield Spot(replace(view, cards=cards, discarded=()), None)


def _in_play(samples: Samples, fits: Test) -> Iterator[Hand]:
    """Once the sides are known."""
    for hand in chain.from_iterable(samples.hands(fits)):
        table = hand.table
        is_playing = table.phase is Phase.PLAY and table.trump
        if is_playing and (table.tricks or table.rules.sides != "called"):
            yield hand


def _roomy_first(spots: Iterable[Spot], samples: Samples) -> Iterator[Spot]:
    thin = []
    for spot in spots:
        if len(spot.view.cards) >= min(ROOMY, samples.rules.hand_size - 1):
            yield spot
        else:
            thin.append(spot)
    yield from thin


def turns(samples: Samples, fits: Test) -> Iterator[Spot]:
    """Where the seat on turn has a card to choose."""
    rng = Random(0)
    spots = (
        spot for hand in _in_play(samples, fits) for spot in _spots(hand, hand.table.turn, rng)
    )
    fitting = (s for s in spots if s.view.cards[1:] and s.view.legal_cards and fits(s.view))
    return _roomy_first(fitting, samples)


def at_a_turn(fits: Test) -> Finder:
    return lambda samples: (spot.record for spot in turns(samples, fits))


def after_a_trick(fits: Test) -> Finder:
    """With the next lead still to come, and nobody about to go out."""

    def find(samples: Samples) -> Iterator[Record]:
        for hand in _in_play(samples, fits):
            table = hand.table
            if table.tricks and not table.trick and hand.view(table.turn).legal_cards:
                yield from _from_any_seat([hand], fits)

    return find


def _from_any_seat(hands: Iterable[Hand], fits: Test) -> Iterator[Record]:
    for hand in hands:
        seats = (seat for seat in range(len(hand.held)) if fits(hand.view(seat)))
        if (seat := next(seats, None)) is not None:
            yield seen_from(hand, seat)


def at_any_time(fits: Test) -> Finder:
    return lambda samples: _from_any_seat(chain.from_iterable(samples.hands(fits)), fits)


def after_a_hand(fits: Test) -> Finder:
    return lambda samples: _from_any_seat((states[-1] for states in samples.hands(fits)), fits)
