"""The advice for classic Pitch."""

from dataclasses import replace

from play.bots import guide
from play.bots.guide.numbers import Spot, guide_for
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
)
from play.coach.scoring_cards import is_feed, scores
from play.engine import PASS, Card, Phase, SeatView
from play.engine.cards import ACE, JACK, QUEEN, TEN


def _needed(view: SeatView, spot: Spot, bid: int) -> int:
    return guide_for(view.table.rules).needed[spot][bid]


def _is_dealer(view: SeatView, over_partner: bool) -> bool:
    table = view.table
    has_bid = view.seat == table.dealer and table.bid != PASS
    return has_bid and view.is_friend(table.bidder) == over_partner


def open_three(view: SeatView) -> MovePair:
    is_worth_three = view.table.phase is Phase.AUCTION and guide.choose_bid(view) == 3
    return bids(view, is_worth_three and view.seat != view.table.dealer, 3, 2)


def four_needs_the_jack(view: SeatView) -> MovePair:
    suit = guide.best_suit(view)
    lacks_jack = suit is not None and Card(JACK, suit) not in view.cards
    is_strong = count(view) >= _needed(view, Spot.OVER_THEM, 4) and not guide.score_bonus(view, 4)
    return bids(view, lacks_jack and is_strong, 3 if view.table.bid < 3 else PASS, 4)


def four_before_smudge(view: SeatView) -> MovePair:
    return bids(view, view.table.phase is Phase.AUCTION and guide.choose_bid(view) == 4, 4, 5)


def match(view: SeatView) -> MovePair:
    bid = view.table.bid
    is_wanted = _is_dealer(view, False) and view.table.phase is Phase.AUCTION
    return bids(view, is_wanted and guide.choose_bid(view) == bid, bid, bid + 1)


def take_their_two(view: SeatView) -> MovePair:
    is_enough = count(view) >= _needed(view, Spot.DEALER, 2)
    return bids(view, _is_dealer(view, False) and view.table.bid == 2 and is_enough, 2, PASS)


def leave_partners_three(view: SeatView) -> MovePair:
    is_modest = 13 <= count(view) < _needed(view, Spot.DEALER_OVER_PARTNER, 3)
    return bids(view, _is_dealer(view, True) and view.table.bid == 3 and is_modest, PASS, 3)


def block(view: SeatView) -> MovePair:
    table = view.table
    would_win = table.scores[table.bidding_side] + table.bid >= table.rules.target
    return bids(view, _is_dealer(view, False) and would_win and table.bid <= 3, table.bid, PASS)


def bolder_late(view: SeatView) -> MovePair:
    table = view.table
    is_theirs = table.phase is Phase.AUCTION and table.bid and not view.is_friend(table.bidder)
    if not is_theirs or table.scores[table.bidding_side] < guide_for(table.rules).late:
        return None
    level = replace(table, scores=(0,) * table.rules.columns)
    bid, usual = guide.choose_bid(view), guide.choose_bid(replace(view, table=level))
    return bids(view, bid != usual == PASS, bid, usual)


def _trumps_to_be(view: SeatView) -> list[Card]:
    """At the first lead, the guide's suit from the top."""
    if view.table.trump or not view.legal_cards:
        return []
    suit = guide.best_suit(view, view.table.bid) or guide.best_suit(view)
    return sorted((card for card in view.cards if card.suit is suit), reverse=True)


def count_before_ace(view: SeatView) -> MovePair:
    suit = _trumps_to_be(view)
    return pair(suit[:1], (card for card in view.cards if card.rank == ACE and card not in suit))


def lead_the_top(view: SeatView) -> MovePair:
    suit = _trumps_to_be(view)
    return pair((card for card in suit if card.rank >= QUEEN), suit[:0:-1])


def lead_the_middle(view: SeatView) -> MovePair:
    suit = _trumps_to_be(view)
    return pair(suit[1:-1], (card for card in suit[:1] if card.rank == JACK))


def _scoring(view: SeatView, point: str) -> list[Card]:
    return [card for card in view.legal_cards if view.table.trump and scores(view, card) == point]


def _in_danger(view: SeatView, point: str) -> list[Card]:
    """Those that an unseen card could catch, in a hand that is short of trumps."""
    table = view.table
    if point in ("low", "J") and sum(map(table.is_trump, view.cards)) > 2:
        return []
    cards = _scoring(view, point)
    return [card for card in cards if can_be_beaten(view, card)]


def draw_trumps(view: SeatView) -> MovePair:
    table = view.table
    if table.trick or len(table.tricks) != 1 or view.seat != table.bidder:
        return None
    has_low = any(card.rank <= 4 for card in _scoring(view, "low"))
    return pair(by_cost(view, True)[::-1] if has_low else [], by_cost(view, False)[::-1])


def bring_home(point: str) -> Chooser:
    def choice(view: SeatView) -> MovePair:
        trick = view.table.trick
        if not trick or trick.led is view.table.trump or view.is_friend(trick.winner):
            return None
        prizes = (c for c in _in_danger(view, point) if is_ours_with(view, c))
        return pair(prizes if trick.points > 1 else [], by_cost(view, False))

    return choice


def guard(point: str) -> Chooser:
    def choice(view: SeatView) -> MovePair:
        if not view.table.trick:
            return None
        spare = by_cost(view, False) or by_cost(view, True)
        doomed = [c for c in _scoring(view, point) if is_lost_with(view, c)]
        return pair((card for card in spare if is_lost_with(view, card)), doomed)

    return choice


def feed(point: str) -> Chooser:
    def choice(view: SeatView) -> MovePair:
        if not view.table.trick:
            return None
        fed = (c for c in _in_danger(view, point) if is_feed(view, c) and is_ours_with(view, c))
        return pair(fed, by_cost(view, False) or by_cost(view, True))

    return choice


def save_the_catcher(view: SeatView) -> MovePair:
    table, trumps = view.table, by_cost(view, True)
    if not table.trick or not table.trump or Card(JACK, table.trump) not in view.unseen:
        return None
    is_empty = not any(scores(view, card) for card in table.trick.cards) and table.trick.points < 4
    honors = [c for c in trumps if c.rank > JACK and not is_lost_with(view, c)]
    if (
        not is_empty
        or len(honors) != 1
        or len(view.still_to_play) > 1
        or view.is_friend(table.bidder)
    ):
        return None
    return pair((c for c in by_cost(view, False) + trumps if c.rank <= TEN), honors)


def trump_the_ten(view: SeatView) -> MovePair:
    trick = view.table.trick
    if not trick or view.is_friend(trick.winner) or all(card.rank != TEN for card in trick.cards):
        return None
    winners = (card for card in by_cost(view, True) if not is_lost_with(view, card))
    return pair(winners, (card for card in by_cost(view, False) if is_lost_with(view, card)))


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
        block,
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
        "On their trick, give up another card before Low", "keep Low off their trick", guard("low")
    ),
    "guard-the-jack": Maxim(
        "On their trick, give up another card before the jack",
        "keep the jack off their trick",
        guard("J"),
    ),
    "guard-the-ten": Maxim(
        "On their trick, give up another card before a ten",
        "keep a ten off their trick",
        guard("game"),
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
        feed("low"),
    ),
    "feed-the-jack": Maxim(
        "Short of trumps, put the jack on partner's sure trick",
        "put the jack on your partner's trick",
        feed("J"),
    ),
    "feed-the-ten": Maxim(
        "Put a ten on partner's sure trick", "put a ten on your partner's trick", feed("game")
    ),
}
