"""A hand of nothing but small cards, which some tables replace before the first bid."""

from collections.abc import Iterable, Iterator
from math import comb
from typing import NamedTuple

from play.engine.cards import TEN, Card, Cards, Suit
from play.engine.options import Options


class Misdeal(NamedTuple):
    """A worthless hand, as it was shown."""

    seat: int
    cards: Cards


def small_ranks(rules: Options) -> list[int]:
    """Lists the ranks of a worthless hand: three to nine, less any that is removed or scores."""
    named = {card.rank for point in rules.points if (card := point.card(Suit.SPADES))}
    return sorted({card.rank for card in rules.deck if 2 < card.rank < TEN} - named)


def is_worthless(rules: Options, cards: Iterable[Card]) -> bool:
    small = small_ranks(rules)
    return all(card.rank in small for card in cards)


def can_deal_fairly(rules: Options) -> bool:
    """Whether dealing again and again soon gives everyone a card worth having."""
    deck, small = len(rules.deck), 4 * len(small_ranks(rules))
    chance = 1 - comb(small, rules.deal) / comb(deck, rules.deal)
    return deck - small >= rules.players and chance**rules.players > 0.01


def faults_in(rules: Options, misdeals: Iterable[Misdeal]) -> Iterator[str]:
    for seat, cards in misdeals:
        if rules.misdeal == "none":
            yield "Under these rules no hand is replaced."
        elif seat not in range(rules.players) or len(set(cards) & set(rules.deck)) != rules.deal:
            yield f"A hand that is replaced is one seat's {rules.deal} cards."
        elif good := [card for card in cards if not is_worthless(rules, [card])]:
            yield f"A hand with the {good[0]} is not replaced."
