"""The advice for the other families, each piece tried in its family's model game."""

from collections.abc import Callable

from play.bots import guide
from play.bots.guide.numbers import Spot, guide_for
from play.coach.maxims import classic
from play.coach.maxims.base import (
    Chooser,
    Maxim,
    MovePair,
    bids,
    by_cost,
    can_be_beaten,
    count,
    is_lost_with,
    is_ours_with,
    pair,
    playable,
)
from play.coach.scoring_cards import is_feed, worth_to_capture
from play.engine import PASS, SUITS, Card, Phase, SeatView

Prizes = Callable[[SeatView, Card], bool]


def big(view: SeatView, card: Card) -> bool:
    """The three, or a five."""
    return worth_to_capture(view.table, card) > 1


def small(view: SeatView, card: Card) -> bool:
    return worth_to_capture(view.table, card) == 1


def _spare(view: SeatView) -> list[Card]:
    return by_cost(view, False) + by_cost(view, True)


def _at_risk(view: SeatView, prizes: Prizes) -> list[Card]:
    """The cheapest first, in a trick under way whose sides are known."""
    table = view.table
    if not table.trick or not all(map(view.knows_side_of, range(table.rules.players))):
        return []
    cards = (card for card in playable(view) if prizes(view, card) and can_be_beaten(view, card))
    return sorted(cards, key=table.power)


def _is_theirs(view: SeatView) -> bool:
    return view.table.trick is not None and view.is_known_opponent(view.table.trick.winner)


def feed(prizes: Prizes) -> Chooser:
    def choice(view: SeatView) -> MovePair:
        fed = (c for c in _at_risk(view, prizes) if is_feed(view, c) and is_ours_with(view, c))
        richer = [card for card in playable(view) if big(view, card) and prizes is small]
        return None if richer else pair(fed, _spare(view))

    return choice


def guard(prizes: Prizes) -> Chooser:
    def choice(view: SeatView) -> MovePair:
        doomed = [card for card in _at_risk(view, prizes) if is_lost_with(view, card)]
        return pair((card for card in _spare(view) if doomed and is_lost_with(view, card)), doomed)

    return choice


def lose_the_least(view: SeatView) -> MovePair:
    doomed = [card for card in _at_risk(view, big) if is_lost_with(view, card)]
    if _spare(view) or len(view.still_to_play) > 1:
        return None
    return pair((card for card in _at_risk(view, small) if is_lost_with(view, card)), doomed)


def win_with(prizes: Prizes) -> Chooser:
    def choice(view: SeatView) -> MovePair:
        winners = (card for card in _at_risk(view, prizes) if is_ours_with(view, card))
        return pair(winners, _spare(view)) if _is_theirs(view) else None

    return choice


def catch(prizes: Prizes) -> Chooser:
    def choice(view: SeatView) -> MovePair:
        trick = view.table.trick
        if not (trick and _is_theirs(view) and any(prizes(view, card) for card in trick.cards)):
            return None
        sure = sorted((c for c in playable(view) if is_ours_with(view, c)), key=view.table.power)
        return pair(sure, (card for card in _spare(view) if is_lost_with(view, card)))

    return choice


def keep_off_the_lead(prizes: Prizes) -> Chooser:
    def choice(view: SeatView) -> MovePair:
        risked = (c for c in playable(view) if prizes(view, c) and can_be_beaten(view, c))
        return None if view.table.trick else pair(_spare(view), risked)

    return choice


def lead_the_boss(view: SeatView) -> MovePair:
    """Early in the hand, while a big prize is unseen."""
    table, trumps = view.table, by_cost(view, True)
    is_bidders = view.seat == table.bidder and not table.trick and len(table.tricks) < 2
    if not (is_bidders and any(big(view, card) for card in view.unseen)):
        return None
    return pair(
        (card for card in trumps[::-1] if not can_be_beaten(view, card)),
        (card for card in trumps if can_be_beaten(view, card)),
    )


def open_high(view: SeatView) -> MovePair:
    if view.table.phase is not Phase.AUCTION or guide.spot_of(view) is not Spot.OPENING:
        return None
    bid, lowest = guide.choose_bid(view), view.legal_bids[0]
    return bids(view, bid > lowest, bid, lowest)


def stop_at_the_count(view: SeatView) -> MovePair:
    if view.table.phase is not Phase.AUCTION or guide.spot_of(view) is not Spot.OPENING:
        return None
    bid = guide.choose_bid(view)
    return bids(view, bid != PASS, bid, bid + 1)


def leave_partner(view: SeatView) -> MovePair:
    """With a hand that would outbid an opponent."""
    if view.table.phase is not Phase.AUCTION or "partner" not in guide.spot_of(view):
        return None
    bid = view.table.bid + 1
    least = guide_for(view.table.rules).needed[Spot.OVER_THEM].get(bid)
    is_tempted = least is not None and count(view) >= least - 1
    return bids(view, is_tempted and guide.choose_bid(view) == PASS, PASS, bid)


def no_moon(view: SeatView) -> MovePair:
    if view.table.phase is not Phase.AUCTION:
        return None
    rules, bid = view.table.rules, guide.choose_bid(view)
    is_strong = count(view) >= guide_for(rules).needed[Spot.OPENING].get(7, 0) + 3
    return bids(view, is_strong and PASS < bid < rules.top_bid, bid, rules.top_bid)


def _spare_count(view: SeatView) -> int | None:
    """Over what it takes to go one higher, where their bid would win them the game."""
    if view.table.phase is not Phase.AUCTION or not guide.would_win_it(view):
        return None
    least = guide.needed(view).get(view.table.bid + 1)
    return None if least is None else count(view) - least


def block(view: SeatView) -> MovePair:
    spare = _spare_count(view)
    return bids(view, spare is not None and -1 <= spare <= 2, view.table.bid + 1, PASS)


def no_sacrifice(view: SeatView) -> MovePair:
    spare = _spare_count(view)
    return bids(view, spare is not None and spare <= -6, PASS, view.table.bid + 1)


def name_by_the_count(view: SeatView) -> MovePair:
    if view.table.phase is not Phase.TRUMP or not (best := guide.best_suit(view)):
        return None
    power = view.table.rules.trump_power
    length = {suit: sum(card in power[suit] for card in view.cards) for suit in SUITS}
    longer = (suit for suit in SUITS if length[suit] > length[best])
    return pair([best], (s for s in longer if guide.count_suit(view, s) <= count(view) - 3))


def call_the_top(view: SeatView) -> MovePair:
    if view.table.phase is not Phase.CALL:
        return None
    lacking = [card for card in view.table.trumps if card not in view.cards]
    return pair(lacking[:1], (card for card in lacking[1:] if big(view, card)))


def lead_into_the_ace(view: SeatView) -> MovePair:
    table = view.table
    if not playable(view) or table.plays or table.called != table.trumps[0]:
        return None
    prizes = (card for card in playable(view) if worth_to_capture(table, card))
    richest = sorted(prizes, key=lambda card: (-worth_to_capture(table, card), table.power(card)))
    return pair(richest, _spare(view)[::-1]) if table.called not in view.cards else None


def _in(game: str, prefix: str, pieces: dict[str, tuple[str, Chooser]]) -> dict[str, Maxim]:
    return {
        f"{prefix}-{name}": Maxim(gist[0].upper() + gist[1:], gist, choice, game)
        for name, (gist, choice) in pieces.items()
    }


def _for_the(prize: str) -> dict[str, tuple[str, Chooser]]:
    return {
        "feed": (f"put {prize} on your partner's sure trick", feed(big)),
        "guard": (f"keep {prize} off their trick", guard(big)),
        "catch": (f"take a trick that has {prize} in it", catch(big)),
    }


BIDDING: dict[str, tuple[str, Chooser]] = {
    "open-high": ("open with all that the count allows", open_high),
    "stop": ("open no higher than the count allows", stop_at_the_count),
}
POINT_CARDS: dict[str, tuple[str, Chooser]] = {
    "feed-a-point": ("put a scoring trump on your partner's sure trick", feed(small)),
    "guard-a-point": ("keep a scoring trump off their trick", guard(small)),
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
            "block": ("take a bid that would win them the game, on a fair suit", block),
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
            "feed-the-ten": ("put a ten on your partner's sure trick", classic.feed("game")),
        },
    ),
    **_in(
        "cutthroat-3",
        "alone",
        {
            **BIDDING,
            "lead-the-top": ("open with a top trump", classic.lead_the_top),
            "jack-home": ("bring the jack home on a sure trick", classic.bring_home("J")),
            "guard-the-jack": ("keep the jack off a rival's trick", classic.guard("J")),
            "guard-the-ten": ("keep a ten off a rival's trick", classic.guard("game")),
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
