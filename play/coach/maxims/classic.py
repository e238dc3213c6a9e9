"""The advice for classic Pitch."""

from dataclasses import replace

from play.bots import guide
from play.bots.guide.numbers import BidSituation, guide_for
from play.coach.maxims.base import (
    Chooser,
    Maxim,
    MovePair,
    Picker,
    bids,
    block,
    by_cost,
    count,
    feed,
    guard,
    losers,
    pair,
    playable,
    spare,
)
from play.engine import PASS, Card, Phase
from play.engine.cards import ACE, JACK, QUEEN, TEN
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


def lead_the_top(facts: Facts) -> MovePair:
    suit = _trumps_to_be(facts)
    return pair((card for card in suit if card.rank >= QUEEN), suit[:0:-1])


def lead_the_middle(facts: Facts) -> MovePair:
    suit = _trumps_to_be(facts)
    return pair(suit[1:-1], (card for card in suit[:1] if card.rank == JACK))


def scoring(point: str) -> Picker:
    """Picks the cards that play for this point."""
    return lambda facts: [card for card in playable(facts) if facts.point_won_with(card) == point]


def in_danger(point: str) -> Picker:
    """Picks those that an unseen card could catch. Low or the jack must also be short of guards."""

    def pick(facts: Facts) -> list[Card]:
        if point in ("low", "J") and len(facts.trumps_held) > 2:
            return []
        return [card for card in scoring(point)(facts) if facts.unseen_above(card)]

    return pick


def draw_trumps(facts: Facts) -> MovePair:
    table = facts.table
    if table.trick or len(table.tricks) != 1 or facts.view.seat != table.bidder:
        return None
    has_low = any(card.rank <= 4 for card in scoring("low")(facts))
    return pair(by_cost(facts, True)[::-1] if has_low else [], by_cost(facts, False)[::-1])


def bring_home(point: str) -> Chooser:
    def choice(facts: Facts) -> MovePair:
        trick = facts.table.trick
        if not trick or trick.led is facts.table.trump or facts.is_partner_winning:
            return None
        prizes = (c for c in in_danger(point)(facts) if facts.is_sure(c))
        return pair(prizes if trick.points > 1 else [], by_cost(facts, False))

    return choice


def save_the_catcher(facts: Facts) -> MovePair:
    table, trumps = facts.table, by_cost(facts, True)
    if not table.trick or not table.trump or Card(JACK, table.trump) not in facts.unseen:
        return None
    is_empty = (
        not any(facts.point_won_with(card) for card in table.trick.cards) and table.trick.points < 4
    )
    honors = [c for c in trumps if c.rank > JACK and facts.is_ahead(c)]
    if not is_empty or len(honors) != 1 or facts.to_play or is_bidding(facts.view):
        return None
    return pair((c for c in spare(facts) if c.rank <= TEN), honors)


def trump_the_ten(facts: Facts) -> MovePair:
    trick = facts.table.trick
    if not trick or facts.is_partner_winning or all(card.rank != TEN for card in trick.cards):
        return None
    winners = (card for card in by_cost(facts, True) if facts.is_ahead(card))
    return pair(winners, losers(facts, by_cost(facts, False)))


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
    "lead-the-top": Maxim(
        "Open with the ace, king or queen, not a small trump", "open with a top trump", lead_the_top
    ),
    "lead-the-middle": Maxim(
        "With a jack on top, open with a middle trump", "open with a middle trump", lead_the_middle
    ),
    "draw-trumps": Maxim(
        "Holding a likely Low, lead a second trump", "lead a second trump", draw_trumps
    ),
    "low-home": Maxim(
        "Short of trumps, win a sure trick that has card points with a likely Low",
        "bring Low home on a sure trick",
        bring_home("low"),
    ),
    "jack-home": Maxim(
        "Short of trumps, win a sure trick that has card points with the jack",
        "bring the jack home on a sure trick",
        bring_home("J"),
    ),
    "guard-low": Maxim(
        "On their trick, give up another card before Low",
        "keep Low off their trick",
        guard(scoring("low")),
    ),
    "guard-the-jack": Maxim(
        "On their trick, give up another card before the jack",
        "keep the jack off their trick",
        guard(scoring("J")),
    ),
    "guard-the-ten": Maxim(
        "On their trick, give up another card before a ten",
        "keep a ten off their trick",
        guard(scoring("game")),
    ),
    "save-the-catcher": Maxim(
        "Defending with the jack unseen, keep an honor off an empty trick",
        "save a high trump for the jack",
        save_the_catcher,
    ),
    "trump-the-ten": Maxim("Trump their ten", "trump their ten", trump_the_ten),
    "feed-low": Maxim(
        "Short of trumps, put a likely Low on partner's sure trick",
        "put Low on your partner's trick",
        feed(in_danger("low")),
    ),
    "feed-the-jack": Maxim(
        "Short of trumps, put the jack on partner's sure trick",
        "put the jack on your partner's trick",
        feed(in_danger("J")),
    ),
    "feed-the-ten": Maxim(
        "Put a ten on partner's sure trick",
        "put a ten on your partner's trick",
        feed(in_danger("game")),
    ),
}
