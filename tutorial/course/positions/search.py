"""Looks through the sample hands for a seat's view that passes a test."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from random import Random
from typing import NamedTuple

from play.engine import Hand, Move, Phase, Record, SeatView
from play.table.south import players_seat, turned_table
from tutorial.course.positions.samples import Finder, Samples, seen_from

ENOUGH_CARDS = 4
"""A learner with fewer cards has too little to choose from, so such a position comes last."""
OTHER_HOLDINGS = 4

Test = Callable[[SeatView], object]


class Candidate(NamedTuple):
    """A position that a step might use, as one seat sees it."""

    view: SeatView
    hand: Hand | None
    """None if the seat has been given other cards than it really had."""

    def after(self, move: Move) -> "Candidate":
        return Candidate(self.view.after(move), self.hand and self.hand.after(move))

    @property
    def record(self) -> Record:
        return seen_from(self.hand, self.view.seat) if self.hand else record_of(_turned(self.view))


def record_of(view: SeatView) -> Record:
    """Makes a record that gives only this seat's cards."""
    held = (view.cards if seat == view.seat else None for seat in range(view.table.rules.players))
    return Record(view.table, tuple(held), None, 0)


def _turned(view: SeatView) -> SeatView:
    """Moves the seat to South, and drops the discards, which its new cards may not fit."""
    old, rules = view.table, view.table.rules
    start = turned_table(old.as_dealt, view.seat)
    table = replace(start, bids=old.bids, trump=old.trump, called=old.called)
    for move in old.turns_played:
        table = table.after(move)
    return SeatView(table, players_seat(rules), view.cards)


def _candidates(hand: Hand, seat: int, rng: Random) -> Iterator[Candidate]:
    """Yields the seat as it is, and then with other cards that fit how it has played."""
    view = hand.view(seat)
    yield Candidate(view, hand)
    table = hand.table
    if seat in table.out or not view.cards[1:]:
        return
    possible = [c for c in SeatView(table, seat, ()).might_hold(seat) if c != table.called]
    plain = [card for card in possible if not table.is_trump(card)]
    trumps = [card for card in possible if table.is_trump(card)]
    for number in range(OTHER_HOLDINGS):  # from no trump up
        if number <= min(len(trumps), len(view.cards)) and len(view.cards) - number <= len(plain):
            cards = *rng.sample(trumps, number), *rng.sample(plain, len(view.cards) - number)
            yield Candidate(replace(view, cards=cards, discarded=()), None)


def _in_play(samples: Samples, fits: Test) -> Iterator[Hand]:
    """Yields each state of the samples in which cards are being played and the sides are known."""
    for hand in chain.from_iterable(samples.hands(fits)):
        table = hand.table
        is_playing = table.phase is Phase.PLAY and table.trump
        if is_playing and (table.tricks or table.rules.sides != "called"):
            yield hand


def _fuller_hands_first(candidates: Iterable[Candidate], samples: Samples) -> Iterator[Candidate]:
    thin = []
    for candidate in candidates:
        if len(candidate.view.cards) >= min(ENOUGH_CARDS, samples.rules.hand_size - 1):
            yield candidate
        else:
            thin.append(candidate)
    yield from thin


def turns(samples: Samples, fits: Test) -> Iterator[Candidate]:
    """Yields the positions that pass the test, where the seat on turn has a card to choose."""
    rng = Random(0)
    candidates = (
        candidate
        for hand in _in_play(samples, fits)
        for candidate in _candidates(hand, hand.table.turn, rng)
    )
    fitting = (s for s in candidates if s.view.cards[1:] and s.view.legal_cards and fits(s.view))
    return _fuller_hands_first(fitting, samples)


def at_a_turn(fits: Test) -> Finder:
    return lambda samples: (candidate.record for candidate in turns(samples, fits))


def after_a_trick(fits: Test) -> Finder:
    """Makes a finder of positions between two tricks, in which nobody is about to go out."""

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
