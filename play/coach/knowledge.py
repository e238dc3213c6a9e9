"""Chooses what a reason for a card begins with: the things that the seat knows or can infer."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from play.bots.policy import load
from play.bots.search.beliefs import likely_deals
from play.bots.search.lineup import Lineup
from play.bots.sim.deals import Deals
from play.bots.sim.position import sim_seat
from play.coach.claims import deductions
from play.coach.claims.base import Claim
from play.engine import Card, SeatView
from play.engine.cards import Cards, PlainJoker
from play.facts import Facts

DEALS = 120
LIKELY = 0.8
"""The share of those deals that makes a thing likely. It is over 3 in 4 to allow for their luck."""


@lru_cache(maxsize=64)
def _deals(view: SeatView, lineup: Lineup, count: int) -> Deals:
    policy = load(view.table.rules).quick
    return likely_deals(view, policy, count, np.random.default_rng(0), lineup).deals


def chance_of_any(
    view: SeatView, lineup: Lineup, seat: int, cards: Cards, count: int = DEALS
) -> float:
    """How likely it is that a seat holds one of these cards, given its bids, draw and plays."""
    deals = _deals(view, lineup, count)
    held = deals.held[:, sim_seat(view.table, seat)]
    return float(np.mean(held & deals.layout.mask(cards, view.table.trump) != 0))


def what_is_known(facts: Facts, card: Card, feared: Cards, lineup: Lineup) -> list[Claim]:
    """Lists how the trick stands, and one deduction. `feared` are the trumps behind the plan."""
    if called := facts.call_against:
        return [deductions.CalledToFall(facts, called)]
    scene = deductions.TrickScene(facts, card)
    deduced = next(_deductions(facts, card, feared, lineup), None)
    if not (facts.table.trick or facts.is_sure(card)):
        return [deduced] if deduced else []
    if isinstance(deduced, deductions.TrumpCount) and not facts.table.trick:
        return [deduced] if _shows_a_sure_lead(facts, card) else [scene]
    return [scene, deduced] if deduced else [scene]


def _shows_a_sure_lead(facts: Facts, card: Card) -> bool:
    """Whether the count of trumps is enough to see that the lead wins."""
    is_named = len(facts.trumps_out) <= deductions.FEW_TRUMPS or not facts.rival_trumps
    return facts.table.is_trump(card) and is_named and not facts.state_with(card).covered_by


def _deductions(facts: Facts, card: Card, feared: Cards, lineup: Lineup) -> Iterator[Claim]:
    """Yields what bears on the card, the most telling first."""
    table = facts.table
    is_counted = len(facts.trumps_out) <= deductions.FEW_TRUMPS
    holders = [seat for seat in facts.others if seat not in facts.out_of_trumps]
    # A lead that names trump has no deals to imagine, and with one holder there is no need to.
    if (table.plays or table.rules.trump_by != "lead") and holders:
        if holders[1:] or not facts.is_every_trump_dealt:
            yield from _placed(facts, feared, facts.rivals, lineup)
        yield from _hopes(facts, card, lineup)
        if not (table.trick or is_counted or facts.is_sure(card)) and facts.trumps_held:
            yield from _placed(facts, facts.trumps_out[:1], facts.rivals, lineup)
    is_of_use = is_counted or facts.trumps_held or facts.out_of_trumps
    if not table.trick and is_of_use and (table.plays or feared):
        yield deductions.TrumpCount(facts)
    if is_counted and (feared or (table.is_trump(card) and not facts.is_sure(card))):
        yield deductions.TrumpCount(facts)
    if feared and len(feared) <= deductions.FEW_TRUMPS:
        yield deductions.StillOut(facts, feared)


def _placed(facts: Facts, cards: Cards, seats: tuple[int, ...], lineup: Lineup) -> Iterator[Claim]:
    """Yields each of these trumps that one of these seats likely holds."""
    for card in cards:
        for seat in seats:
            can_tell = card in facts.may_hold[seat] and not isinstance(card, PlainJoker)
            if can_tell and chance_of_any(facts.view, lineup, seat, (card,)) >= LIKELY:
                yield deductions.LikelyHolds(facts, seat, card)


def _hopes(facts: Facts, card: Card, lineup: Lineup) -> Iterator[Claim]:
    """Yields the grounds for putting a card that counts on a trick that is not sure."""
    if facts.is_sure(card) or not (facts.weight(card) or facts.toward_game(card)):
        return
    top, best = facts.highest_trump_out, facts.state_with(card).best.card
    if top and facts.table.beats(top, best):
        friends = tuple(seat for seat in facts.to_play if seat in facts.partners)
        yield from _placed(facts, (top,), friends, lineup)
    threats = facts.threats(card)
    if facts.is_ahead(card) and len(threats) == 1:
        ((seat, cards),) = threats.items()
        needs_a_trump = all(map(facts.table.is_trump, cards))
        if (
            needs_a_trump
            and chance_of_any(facts.view, lineup, seat, facts.trumps_out) <= 1 - LIKELY
        ):
            yield deductions.LikelyOut(facts, seat)
