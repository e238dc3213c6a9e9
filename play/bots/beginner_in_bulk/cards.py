"""Beginner's discards, call and card play, for many hands at once."""

import numpy as np

from play.bots.policy.features.common import friends_of
from play.bots.rule_based.cardplay import GAME_PER_CARD_POINT
from play.bots.rule_based.odds import chance_of_none
from play.bots.sim.bits import CARD_BITS, Array, count, highest, lowest, place, spread
from play.bots.sim.deals import Deals, at
from play.bots.sim.layout import PLAIN_RANK, SUIT_CARDS, SUIT_OF, plain_cards
from play.bots.sim.options import playable
from play.engine.cards import ACE

HEIGHT = np.where(SUIT_OF == 0, ACE + 1 + np.arange(CARD_BITS), PLAIN_RANK)
"""By bit: trumps are above every plain card, and those go by rank."""
ACES = plain_cards(ACE)


def choose_discards(deals: Deals) -> Array:
    layout, rules, cards = deals.layout, deals.layout.rules, spread(deals.hand)
    merit = (HEIGHT[place(cards)] + 100 * (cards & layout.scoring_trumps > 0)) * (cards > 0)
    best = np.argsort(-merit, axis=1, kind="stable")[:, : rules.hand_size]
    kept = np.take_along_axis(cards, best, 1).sum(1)
    if deals.may_draw:
        kept &= layout.trumps | ACES * (rules.chooses_discards and rules.follow != "trump_only")
    thrown: Array = deals.hand ^ kept
    return thrown


def choose_call(deals: Deals) -> Array:
    layout = deals.layout
    trumps = layout.trumps & ~(layout.jokers * layout.rules.jokers_look_alike)
    unseen = trumps & ~(deals.hand | deals.gone)
    return highest(np.where(unseen, unseen, trumps))


def choose_card(deals: Deals) -> Array:
    legal = playable(deals)
    if deals.trick_and_place == (0, 0):
        return _opening_lead(deals, legal)
    is_lead, winners = deals.best == 0, legal & deals.beaters()
    following = winners & SUIT_CARDS[deals.led]
    wins = (winners > 0) & (friends_of(deals) >> deals.taker & 1 == 0) & ~is_lead
    cards = spread(np.where(wins, np.where(following, following, winners), legal))
    merit = HEIGHT[place(cards)] * np.where(wins | is_lead, 1, -1)[:, None]
    return at(cards, np.where(cards, merit, -100).argmax(1))


def _opening_lead(deals: Deals, legal: Array) -> Array:
    layout = deals.layout
    trumps, ace = legal & layout.first_leads, 1 << layout.trump_count - 1
    points = zip(layout.point_cards, layout.rules.points, strict=True)
    named = sum({card for card, point in points if not point.to_holder})
    top, unnamed = highest(trumps), trumps & ~named
    is_honor = (top == ace) | ((top >= ace >> 2) & (top & named == 0))
    spare = unnamed & ~lowest(trumps) & ~layout.tens
    safest = highest(np.where(spare, spare, np.where(unnamed, unnamed, trumps)))
    lead = np.where(is_honor, top, safest)
    if layout.rules.sides == "called":
        is_partners = (deals.called == ace) & (deals.hand & ace == 0)
        lead = np.where(is_partners, _worth_most(deals, trumps), lead)
    return np.where(lead, lead, lowest(legal))  # a row that was thrown in may have no trump


def _worth_most(deals: Deals, trumps: Array) -> Array:
    """The trump that gains most for the side that takes it."""
    layout, rules, cards = deals.layout, deals.layout.rules, spread(trumps)[:, ::-1].copy()
    worth = (
        layout.taker_points[cards] + layout.game * GAME_PER_CARD_POINT * layout.pips[place(cards)]
    )
    if layout.low and not layout.low_to_holder:
        held = (rules.players - 1) * rules.hand_size
        pool = held + int(count(deals.stock).max())
        is_low = np.array([chance_of_none(n, held, pool) for n in range(layout.trump_count + 1)])
        lower = np.where(cards & layout.low_order, layout.low_order, layout.trumps) & cards - 1
        lower = (lower | layout.low_order * (cards & layout.low_order == 0)) & ~deals.gone[:, None]
        worth += layout.low * is_low[count(lower)] * (lower & deals.hand[:, None] == 0)
    return at(cards, np.where(cards, worth, -1).argmax(1))
