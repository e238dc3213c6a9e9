"""The advice for the other families, each piece tried in its family's model game."""

from play.bots import guide
from play.bots.guide.numbers import BidSituation, guide_for
from play.coach.maxims.base import (
    Chooser,
    Maxim,
    MovePair,
    bids,
    block,
    count,
    pair,
)
from play.engine import PASS, SUITS, Phase
from play.facts import Facts, worth_to_capture


def open_high(facts: Facts) -> MovePair:
    if (
        facts.table.phase is not Phase.AUCTION
        or guide.spot_of(facts.view) is not BidSituation.OPENING
    ):
        return None
    bid, lowest = guide.choose_bid(facts.view), facts.view.legal_bids[0]
    return bids(facts, bid > lowest, bid, lowest)


def stop_at_the_count(facts: Facts) -> MovePair:
    if (
        facts.table.phase is not Phase.AUCTION
        or guide.spot_of(facts.view) is not BidSituation.OPENING
    ):
        return None
    bid = guide.choose_bid(facts.view)
    return bids(facts, bid != PASS, bid, bid + 1)


def leave_partner(facts: Facts) -> MovePair:
    """Advises passing a partner's bid, on a hand that would outbid an opponent."""
    if facts.table.phase is not Phase.AUCTION or "partner" not in guide.spot_of(facts.view):
        return None
    bid = facts.table.bid + 1
    least = guide_for(facts.table.rules).needed[BidSituation.OVER_THEM].get(bid)
    is_tempted = least is not None and count(facts) >= least - 1
    return bids(facts, is_tempted and guide.choose_bid(facts.view) == PASS, PASS, bid)


def no_moon(facts: Facts) -> MovePair:
    if facts.table.phase is not Phase.AUCTION:
        return None
    rules, bid = facts.table.rules, guide.choose_bid(facts.view)
    is_strong = count(facts) >= guide_for(rules).needed[BidSituation.OPENING].get(7, 0) + 3
    return bids(facts, is_strong and PASS < bid < rules.top_bid, bid, rules.top_bid)


def _spare_count(facts: Facts) -> int | None:
    """How far the count exceeds what one higher takes, where their bid would win them the game."""
    if facts.table.phase is not Phase.AUCTION or not guide.would_win_it(facts.view):
        return None
    least = guide.needed(facts.view).get(facts.table.bid + 1)
    return None if least is None else count(facts) - least


def _has_a_fair_suit(facts: Facts) -> bool:
    over = _spare_count(facts)
    return over is not None and -1 <= over <= 2


def no_sacrifice(facts: Facts) -> MovePair:
    over = _spare_count(facts)
    return bids(facts, over is not None and over <= -6, PASS, facts.table.bid + 1)


def name_by_the_count(facts: Facts) -> MovePair:
    if facts.table.phase is not Phase.TRUMP or not (best := guide.best_suit(facts.view)):
        return None
    length = {suit: len(facts.trumps_held_with(suit)) for suit in SUITS}
    longer = (suit for suit in SUITS if length[suit] > length[best])
    return pair([best], (s for s in longer if guide.count_suit(facts.view, s) <= count(facts) - 3))


def call_the_top(facts: Facts) -> MovePair:
    if facts.table.phase is not Phase.CALL:
        return None
    lacking = [card for card in facts.table.trumps if card not in facts.view.cards]
    rich = (card for card in lacking[1:] if worth_to_capture(facts.table, card) > 1)
    return pair(lacking[:1], rich)


def _in(game: str, prefix: str, pieces: dict[str, tuple[str, Chooser]]) -> dict[str, Maxim]:
    return {
        f"{prefix}-{name}": Maxim(gist[0].upper() + gist[1:], gist, choice, game)
        for name, (gist, choice) in pieces.items()
    }


BIDDING: dict[str, tuple[str, Chooser]] = {
    "open-high": ("open with all that the count allows", open_high),
    "stop": ("open no higher than the count allows", stop_at_the_count),
}
TEN_POINT: dict[str, tuple[str, Chooser]] = {
    "name": ("name the suit that counts most, not the longest", name_by_the_count),
    "leave-partner": ("leave your partner's bid alone on a fair hand", leave_partner),
    "no-moon": ("leave the moon to a hand that is nearly sure", no_moon),
    "block": ("take a bid that would win them the game, on a fair suit", block(_has_a_fair_suit)),
    "no-sacrifice": ("pass a poor hand, even when their bid would win", no_sacrifice),
}
CALLING: dict[str, tuple[str, Chooser]] = {
    "the-top": ("call the highest trump that you lack", call_the_top),
}

ADVICE = {
    **_in("ten-point", "ten", BIDDING | TEN_POINT),
    **_in("smear", "smear", BIDDING),
    **_in("cutthroat-3", "alone", BIDDING),
    **_in("call-partner", "call", BIDDING | CALLING),
    **_in("pedro", "pedro", BIDDING),
}
