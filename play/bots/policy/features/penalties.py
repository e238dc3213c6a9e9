"""Every fixed penalty that Club and Expert take off a network's score for a move.

They steer the bots to the move that a sound player would expect. Each is in quarters of a hand,
which in classic are points. The `on_` functions apply everywhere, self-play included, so the
networks were trained with them. `at_the_table` adds those that self-play does without.
"""

import numpy as np

from play.bots.policy.features.play import PlayKnowledge
from play.bots.policy.features.suit_strength import best_suits
from play.bots.sim.bits import Array, count, highest, lowest, over
from play.bots.sim.deals import Deals
from play.bots.sim.layout import PLAIN_RANK, SUIT_OF
from play.bots.sim.options import cheapest_bid, playable
from play.engine import PASS, Phase

ANY_BID = 0.02
OVERCALLING_PARTNER = 0.1
BIDDING_A_POOR_SUIT = 0.25
BIDDING_A_SLAM = 0.1
JUMP_BID = 0.02
POINTLESS_JUMP_BID = 2.0
"""This one is large enough to act as a rule."""
EACH_STEP_OF_TRUMP_STRENGTH = -0.01
EACH_LOSER_KEPT = 0.002
EACH_TRUMP_ABOVE_THE_CALL = 0.003
CALLING_A_SEEN_CARD = 0.05
EACH_RANK_SPENT = 0.0004
SHARE_OF_POINTS_GIVEN_AWAY = 0.02

# These apply only at the table.
FURTHER_FOR_A_JUMP_BID = 0.07
BIDDING_WITH_NO_HONOR = 0.35
LEADING_THE_LOWER_OF_TOUCHING_TRUMPS = 0.15
KEEPING_A_PRIZE_AT_RISK = 0.2
KEEPING_A_BARE_PRIZE_AT_RISK = 0.3

POOR_SUIT = 2.75
"""A suit weaker than this, such as queen and one other or three small cards, is not worth a bid."""
HONORS = 4
"""This many of the top trumps are honors."""
SHORT = 2
"""With no more trumps than this, one that scores may be forced out."""
CARD_POINTS_SHARE_OF_GAME = 0.05
_RANKS = np.where(SUIT_OF == 0, np.arange(len(SUIT_OF)) + 15, PLAIN_RANK).astype("f")
_FOR_SPENDING = EACH_RANK_SPENT * _RANKS


def on_bidding(is_bid: Array, is_over_partner: Array, suit_strength: Array) -> Array:
    """Charges for bidding at all, and more for doing so over a partner or on a poor suit."""
    is_poor = suit_strength < POOR_SUIT
    charge = ANY_BID + OVERCALLING_PARTNER * is_over_partner + BIDDING_A_POOR_SUIT * is_poor
    return np.where(is_bid, charge, 0)


def on_bidding_high(is_slam: Array, is_jump: Array, is_pointless: Array) -> Array:
    """Charges for a smudge or a moon, and for any other bid that is higher than is needed."""
    for_a_jump = np.where(is_pointless, POINTLESS_JUMP_BID, JUMP_BID)
    return np.where(is_slam, BIDDING_A_SLAM, is_jump * for_a_jump)


def on_trump(suit_strength: Array) -> Array:
    """Favors naming the stronger suit."""
    return EACH_STEP_OF_TRUMP_STRENGTH * suit_strength


def on_keeping(losers: Array) -> Array:
    """Charges for each card that a discard keeps and that is neither a trump nor an ace."""
    return EACH_LOSER_KEPT * count(losers)


def on_call(unseen_above: Array, is_unseen: Array) -> Array:
    """Charges for calling any trump but the highest that another seat may hold."""
    return EACH_TRUMP_ABOVE_THE_CALL * unseen_above + CALLING_A_SEEN_CARD * ~is_unseen


def on_card(
    known: PlayKnowledge, rows: Array, places: Array, wins: Array, points: Array, pips: Array
) -> Array:
    """Charges for spending the higher card and for giving points away, and favors feeding them."""
    worth = points + pips * (CARD_POINTS_SHARE_OF_GAME * known.layout.game * known.unit)
    is_friends = known.is_friends_trick
    is_given, is_fed = ~(wins | is_friends[rows]), (is_friends & known.is_last)[rows]
    given = worth * is_given - worth * is_fed
    charge: Array = _FOR_SPENDING[places] + SHARE_OF_POINTS_GIVEN_AWAY * given
    return charge


def at_the_table(deals: Deals, rows: Array, moves: Array) -> Array:
    """Gives each move the further penalty that it has in a real game, and not in self-play."""
    if deals.phase is Phase.AUCTION:
        return _at_bids(deals, rows, moves)
    if deals.phase is Phase.PLAY and deals.trick_and_place[1] == 0:
        return _at_leads(deals, rows, moves)
    if deals.phase is Phase.PLAY:
        return _at_follows(deals, rows, moves)
    return np.zeros(len(moves))


def _at_bids(deals: Deals, rows: Array, bids: Array) -> Array:
    """Charges for bidding higher than is needed, and for bidding a suit with no honor."""
    trumps = best_suits(deals)[0][rows] & deals.layout.trumps
    is_headless = trumps >> max(0, deals.layout.trump_count - HONORS) == 0
    is_jump = bids > cheapest_bid(deals)[rows]
    is_bluff = is_headless & (bids != PASS)
    charge: Array = FURTHER_FOR_A_JUMP_BID * is_jump + BIDDING_WITH_NO_HONOR * is_bluff
    return charge


def _at_leads(deals: Deals, rows: Array, cards: Array) -> Array:
    """Charges for leading the lower of touching trumps, which hides that the trick is safe."""
    next_up = lowest(deals.layout.trumps & ~deals.gone[rows] & over(cards))
    charge: Array = LEADING_THE_LOWER_OF_TOUCHING_TRUMPS * (next_up & deals.hand[rows] > 0)
    return charge


def _at_follows(deals: Deals, rows: Array, cards: Array) -> Array:
    """Charges for keeping a scoring trump that can be caught, when this trick would save it."""
    known, layout = PlayKnowledge(deals), deals.layout
    named = sum(card for card in set(layout.point_cards) if layout.taker_points[card])
    is_low_at_stake = (known.low_stands > 0.5) & (layout.low > 0 and not layout.low_to_holder)
    prizes = known.trumps & (named | known.low * is_low_at_stake)
    is_hunted = (known.unseen_trumps > 0) & (known.armed & ~known.friends > 0)
    at_risk = prizes & highest(known.unseen_trumps) - 1
    homeward = at_risk & playable(deals) & np.where(known.is_friends_trick, -1, known.beaters)
    is_worth_it = known.is_friends_trick | (count(known.trumps) == 1) | (deals.trick_pips > 1)
    is_time = known.is_last & is_hunted & is_worth_it & (count(known.trumps) <= SHORT)
    is_clear = (count(known.trumps) == 1) & (deals.trick_pips > 1) & (layout.game > 0)
    amount = np.where(is_clear, KEEPING_A_BARE_PRIZE_AT_RISK, KEEPING_A_PRIZE_AT_RISK)
    amount = amount * (is_time & (homeward > 0))
    charge: Array = amount[rows] * (cards & homeward[rows] == 0)
    return charge
