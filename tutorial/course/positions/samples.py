"""A few hands, played from a fixed seed, among which the steps look for their positions."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from random import Random
from typing import NamedTuple
from zlib import crc32

from play.bots import beginner
from play.bots.rule_based.exchanging import choose_call, choose_discards
from play.engine import PASS, SUITS, Hand, Move, Phase, Record, Rules, SeatView, Suit, Word
from play.engine.cards import JACK
from play.engine.discarding import discard_moves
from play.table.south import turned_to_south

HANDS = 48
"""A step that none of these fits is left out, which bounds the time that a page can take."""


class Samples(NamedTuple):
    rules: Rules
    seed: str = ""

    def hands(self, test: Callable[..., object]) -> Iterator[list[Hand]]:
        """Yields each hand as the list of its states, from the end of the bidding.

        Each test starts at its own place, so that a lesson does not show one deal throughout.
        The place comes from the test's name, so renaming a test changes what it finds.
        """
        first = crc32(test.__name__.encode())
        cluttered = []  # by trumps that were discarded face up
        for states in (_played(self, number % HANDS) for number in range(first, first + HANDS)):
            if states[-1].table.out_of_play:
                cluttered.append(states)
            else:
                yield states
        yield from cluttered


Finder = Callable[[Samples], Iterator[Record]]
"""Gives positions with the learner at South, the best first."""


@lru_cache(maxsize=3 * HANDS)
def _played(samples: Samples, number: int) -> list[Hand]:
    rules, rng = samples.rules, Random(f"{samples.seed} {number}")
    hand = Hand.deal(rules, rng.randrange(rules.players), (0,) * rules.columns, rng)
    strengths = {
        (seat, suit): _strength(hand.view(seat), suit)
        for seat in range(rules.players)
        for suit in SUITS
    }
    bidder, suit = max(strengths, key=strengths.__getitem__)
    states = [hand.play(*lone_bid(hand, bidder, rules.min_bid))]
    styles = rng.choices(
        (_at_random, _without_trumps, _by_habit, _jokers_or_low, _jack_or_low), k=rules.hand_size
    )
    while not (hand := states[-1]).table.is_over:
        view = hand.view(hand.table.turn)
        if view.table.phase is Phase.PLAY and view.table.trump:
            style = styles[len(view.table.tricks)]
            states.append(hand.after(style(view, rng) if view.legal_cards else Word.OUT))
        else:
            for move in _before_the_play(hand, view, suit, rng):
                hand = hand.after(move)
            states.append(hand)
    return states


def _strength(view: SeatView, suit: Suit) -> int:
    """Rates a suit as trump. It is 0 with no card of the suit itself, which the lead may need."""
    power = view.table.rules.trump_power[suit]
    has_suit = any(card.suit is suit for card in view.cards)
    return sum(power[card] ** 2 for card in view.cards if card in power) if has_suit else 0


def lone_bid(hand: Hand, bidder: int, bid: int) -> tuple[int, ...]:
    """Returns the bids of an auction in which everyone else passes."""
    table = hand.table
    seats = table.rules.seats_from(table.dealer + 1)
    on_turn = replace(table, bids=(PASS,) * seats.index(bidder))
    least = on_turn.least_bid if on_turn.is_dealer_stuck else bid
    return tuple(max(bid, least) if seat == bidder else PASS for seat in seats)


def _before_the_play(hand: Hand, view: SeatView, suit: Suit, rng: Random) -> tuple[Move, ...]:
    match view.table.phase:
        case Phase.TRUMP:
            return (suit,)
        case Phase.DISCARD:
            return discard_moves(view.table, choose_discards(view))
        case Phase.DRAW:
            return tuple(hand.draws(rng))
        case Phase.CALL:
            return (choose_call(view),)
    return (max(card for card in view.cards if card.suit is suit),)


def _at_random(view: SeatView, rng: Random) -> Move:
    return rng.choice(view.legal_cards)


def _without_trumps(view: SeatView, rng: Random) -> Move:
    cards = view.legal_cards
    return rng.choice([card for card in cards if not view.table.is_trump(card)] or cards)


def _by_habit(view: SeatView, rng: Random) -> Move:
    return (
        beginner.choose_move(view)
        if view.table.plays
        else max(view.legal_cards, key=view.table.power)
    )


def _jokers_or_low(view: SeatView, rng: Random) -> Move:
    table = view.table
    return min(
        view.legal_cards, key=lambda c: (not c.is_joker, not table.is_trump(c), table.power(c))
    )


def _jack_or_low(view: SeatView, rng: Random) -> Move:
    table = view.table
    jacks = [card for card in view.legal_cards if card.rank == JACK and card.suit is table.trump]
    return jacks[0] if jacks else min(view.legal_cards, key=table.power)


def rebid(hand: Hand, bid: int) -> Hand:
    """Returns the same hand, played for another bid."""
    bids = lone_bid(hand, hand.table.bidder, bid)
    return replace(hand, table=replace(hand.table, bids=bids), moves=bids + hand.moves[len(bids) :])


def seen_from(hand: Hand, seat: int) -> Record:
    return Record.of(turned_to_south(hand, seat))


def either(*finders: Finder) -> Finder:
    """Joins finders, so that a later one serves where those before it find nothing."""
    return lambda samples: chain.from_iterable(find(samples) for find in finders)
