"""The advice for the other families, each piece tried in its family's model game."""

from collections.abc import Callable

from play.bots import guide
from play.bots.guide.numbers import BidSituation, guide_for
from play.coach.maxims import classic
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
from play.engine import PASS, SUITS, Card, Phase
from play.facts import Facts, worth_to_capture

Prizes = Callable[[Facts, Card], bool]


def big(facts: Facts, card: Card) -> bool:
    """Whether the card is worth more than a point to capture, as the three or a five is."""
    return worth_to_capture(facts.table, card) > 1


def small(facts: Facts, card: Card) -> bool:
    return worth_to_capture(facts.table, card) == 1


def at_risk(prizes: Prizes) -> Picker:
    """Picks the prizes that could be caught, the cheapest first, once the sides are known."""

    def pick(facts: Facts) -> list[Card]:
        if not facts.table.trick or facts.rivals != facts.opponents:
            return []
        cards = (c for c in playable(facts) if prizes(facts, c) and facts.unseen_above(c))
        return sorted(cards, key=facts.table.power)

    return pick


def _small_with_no_big(facts: Facts) -> list[Card]:
    return [] if any(big(facts, card) for card in playable(facts)) else at_risk(small)(facts)


def lose_the_least(facts: Facts) -> MovePair:
    if spare(facts) or facts.to_play:
        return None
    return pair(losers(facts, at_risk(small)(facts)), losers(facts, at_risk(big)(facts)))


def win_with(prizes: Prizes) -> Chooser:
    def choice(facts: Facts) -> MovePair:
        winners = (card for card in at_risk(prizes)(facts) if facts.is_sure(card))
        return pair(winners, spare(facts)) if facts.is_opponent_winning else None

    return choice


def catch(prizes: Prizes) -> Chooser:
    def choice(facts: Facts) -> MovePair:
        trick = facts.table.trick
        if not (
            trick and facts.is_opponent_winning and any(prizes(facts, card) for card in trick.cards)
        ):
            return None
        sure = sorted((c for c in playable(facts) if facts.is_sure(c)), key=facts.table.power)
        return pair(sure, losers(facts, spare(facts)))

    return choice


def keep_off_the_lead(prizes: Prizes) -> Chooser:
    def choice(facts: Facts) -> MovePair:
        risked = (c for c in playable(facts) if prizes(facts, c) and facts.unseen_above(c))
        return None if facts.table.trick else pair(spare(facts), risked)

    return choice


def lead_the_boss(facts: Facts) -> MovePair:
    """Advises the bidder to lead an unbeatable trump early, while a big prize is unseen."""
    table, trumps = facts.table, by_cost(facts, True)
    is_bidders = facts.view.seat == table.bidder and not table.trick and len(table.tricks) < 2
    if not (is_bidders and any(big(facts, card) for card in facts.unseen)):
        return None
    return pair(
        (card for card in trumps[::-1] if not facts.unseen_above(card)),
        (card for card in trumps if facts.unseen_above(card)),
    )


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
    return pair(lacking[:1], (card for card in lacking[1:] if big(facts, card)))


def lead_into_the_ace(facts: Facts) -> MovePair:
    table = facts.table
    if not playable(facts) or table.plays or table.called != table.trumps[0]:
        return None
    prizes = (card for card in playable(facts) if worth_to_capture(table, card))
    richest = sorted(prizes, key=lambda card: (-worth_to_capture(table, card), table.power(card)))
    return pair(richest, spare(facts)[::-1]) if table.called not in facts.view.cards else None


def _in(game: str, prefix: str, pieces: dict[str, tuple[str, Chooser]]) -> dict[str, Maxim]:
    return {
        f"{prefix}-{name}": Maxim(gist[0].upper() + gist[1:], gist, choice, game)
        for name, (gist, choice) in pieces.items()
    }


def _for_the(prize: str) -> dict[str, tuple[str, Chooser]]:
    return {
        "feed": (f"put {prize} on your partner's sure trick", feed(at_risk(big))),
        "guard": (f"keep {prize} off their trick", guard(at_risk(big))),
        "catch": (f"take a trick that has {prize} in it", catch(big)),
    }


BIDDING: dict[str, tuple[str, Chooser]] = {
    "open-high": ("open with all that the count allows", open_high),
    "stop": ("open no higher than the count allows", stop_at_the_count),
}
POINT_CARDS: dict[str, tuple[str, Chooser]] = {
    "feed-a-point": ("put a scoring trump on your partner's sure trick", feed(_small_with_no_big)),
    "guard-a-point": ("keep a scoring trump off their trick", guard(at_risk(small))),
    "catch-a-point": ("take a trick that has a scoring trump in it", catch(small)),
    "win-with-a-point": ("win a sure trick with a scoring trump", win_with(small)),
}
NAMING = "name the suit that counts most, not the longest", name_by_the_count

ADVICE = {
    **_in(
        "ten-point",
        "ten",
        {
            **BIDDING,
            **_for_the("the three"),
            **POINT_CARDS,
            "name": NAMING,
            "leave-partner": ("leave your partner's bid alone on a fair hand", leave_partner),
            "no-moon": ("leave the moon to a hand that is nearly sure", no_moon),
            "block": (
                "take a bid that would win them the game, on a fair suit",
                block(_has_a_fair_suit),
            ),
            "no-sacrifice": ("pass a poor hand, even when their bid would win", no_sacrifice),
            "lose-the-least": ("give up a point before the three", lose_the_least),
            "hold-the-three": ("lead a trump that scores nothing", keep_off_the_lead(big)),
            "lead-the-boss": ("start with a trump that nothing can beat", lead_the_boss),
        },
    ),
    **_in(
        "smear",
        "smear",
        {
            **BIDDING,
            **POINT_CARDS,
            "feed-the-ten": (
                "put a ten on your partner's sure trick",
                feed(classic.in_danger("game")),
            ),
        },
    ),
    **_in(
        "cutthroat-3",
        "alone",
        {
            **BIDDING,
            "lead-the-top": ("open with a top trump", classic.lead_the_top),
            "jack-home": ("bring the jack home on a sure trick", classic.bring_home("J")),
            "guard-the-jack": ("keep the jack off a rival's trick", guard(classic.scoring("J"))),
            "guard-the-ten": ("keep a ten off a rival's trick", guard(classic.scoring("game"))),
            "trump-the-ten": ("trump a rival's ten", classic.trump_the_ten),
        },
    ),
    **_in(
        "call-partner",
        "call",
        {
            **BIDDING,
            **_for_the("the three"),
            "lead-a-point": ("lead a scoring trump to the ace that you called", lead_into_the_ace),
            "the-top": ("call the highest trump that you lack", call_the_top),
        },
    ),
    **_in(
        "pedro",
        "pedro",
        {
            **BIDDING,
            **_for_the("a five"),
            "win-with-it": ("win a sure trick with a five", win_with(big)),
            "hold-it": ("lead anything but a five", keep_off_the_lead(big)),
        },
    ),
}
