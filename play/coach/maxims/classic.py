"""The advice on bidding and naming trump in classic Pitch."""

from dataclasses import replace

from play.bots import guide
from play.bots.guide.numbers import BidSituation, guide_for
from play.coach.maxims.base import (
    Maxim,
    MovePair,
    bids,
    block,
    count,
    pair,
)
from play.engine import PASS, Card, Phase
from play.engine.cards import ACE, JACK
from play.facts import Facts, is_bidding


def _needed(facts: Facts, spot: BidSituation, bid: int) -> int:
    return guide_for(facts.table.rules).needed[spot][bid]


def _is_dealer(facts: Facts, over_partner: bool) -> bool:
    table = facts.table
    has_bid = facts.view.seat == table.dealer and table.bid != PASS
    return has_bid and is_bidding(facts.view) == over_partner


def open_three(facts: Facts) -> MovePair:
    is_worth_three = facts.table.phase is Phase.AUCTION and guide.choose_bid(facts.view) == 3
    return bids(facts, is_worth_three and facts.view.seat != facts.table.dealer, 3, 2)


def four_needs_the_jack(facts: Facts) -> MovePair:
    suit = guide.best_suit(facts.view)
    lacks_jack = suit is not None and Card(JACK, suit) not in facts.view.cards
    is_strong = count(facts) >= _needed(facts, BidSituation.OVER_THEM, 4) and not guide.score_bonus(
        facts.view, 4
    )
    return bids(facts, lacks_jack and is_strong, 3 if facts.table.bid < 3 else PASS, 4)


def four_before_smudge(facts: Facts) -> MovePair:
    return bids(
        facts, facts.table.phase is Phase.AUCTION and guide.choose_bid(facts.view) == 4, 4, 5
    )


def match(facts: Facts) -> MovePair:
    bid = facts.table.bid
    is_wanted = _is_dealer(facts, False) and facts.table.phase is Phase.AUCTION
    return bids(facts, is_wanted and guide.choose_bid(facts.view) == bid, bid, bid + 1)


def take_their_two(facts: Facts) -> MovePair:
    is_enough = count(facts) >= _needed(facts, BidSituation.DEALER, 2)
    return bids(facts, _is_dealer(facts, False) and facts.table.bid == 2 and is_enough, 2, PASS)


def leave_partners_three(facts: Facts) -> MovePair:
    is_modest = 13 <= count(facts) < _needed(facts, BidSituation.DEALER_OVER_PARTNER, 3)
    return bids(facts, _is_dealer(facts, True) and facts.table.bid == 3 and is_modest, PASS, 3)


def _can_match_a_low_bid(facts: Facts) -> bool:
    return _is_dealer(facts, False) and facts.table.bid <= 3


def bolder_late(facts: Facts) -> MovePair:
    table = facts.table
    is_theirs = table.phase is Phase.AUCTION and table.bid and not is_bidding(facts.view)
    if not is_theirs or table.scores[table.bidding_side] < guide_for(table.rules).late:
        return None
    level = replace(table, scores=(0,) * table.rules.columns)
    bid, usual = guide.choose_bid(facts.view), guide.choose_bid(replace(facts.view, table=level))
    return bids(facts, bid != usual == PASS, bid, usual)


def _trumps_to_be(facts: Facts) -> list[Card]:
    """Lists the guide's best suit from the top, if this is the lead that names trump."""
    if facts.table.trump or not facts.view.legal_cards:
        return []
    suit = guide.best_suit(facts.view, facts.table.bid) or guide.best_suit(facts.view)
    return sorted((card for card in facts.view.cards if card.suit is suit), reverse=True)


def count_before_ace(facts: Facts) -> MovePair:
    suit = _trumps_to_be(facts)
    return pair(
        suit[:1], (card for card in facts.view.cards if card.rank == ACE and card not in suit)
    )


ADVICE = {
    "open-three": Maxim("With a hand worth 3, open 3 and not 2", "open 3 on this hand", open_three),
    "four-needs-the-jack": Maxim(
        "Do not bid 4 without the jack", "bid 4 only with the jack", four_needs_the_jack
    ),
    "four-before-smudge": Maxim(
        "With a hand worth 4, do not smudge", "stop at 4", four_before_smudge
    ),
    "match": Maxim("As dealer, match the bid and do not raise it", "only match as dealer", match),
    "take-their-two": Maxim(
        "As dealer, take their 2 on a fair suit", "take their 2", take_their_two
    ),
    "leave-partners-three": Maxim(
        "As dealer, leave partner's 3 alone", "leave your partner's 3 alone", leave_partners_three
    ),
    "block": Maxim(
        "As dealer, take a 2 or 3 that would win them the game",
        "take a bid that would win them the game",
        block(_can_match_a_low_bid),
    ),
    "bolder-late": Maxim(
        "When they are near the target, outbid them on a lower count",
        "outbid them when they are near the target",
        bolder_late,
    ),
    "count-before-ace": Maxim(
        "Name the best suit, not an outside ace",
        "name your best suit, not an outside ace",
        count_before_ace,
    ),
}
