"""The advice that the lessons give, each piece as a choice between two moves that can be tried.

A function gives the moves that follow the advice and those that go against it, the most natural
of each first, or None where it does not apply.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from play.bots import guide
from play.coach.scoring_cards import is_feed, scores
from play.coach.trick_reasons import doubt
from play.engine import PASS, PRESETS, Card, Move, Phase, SeatView
from play.engine.cards import ACE, JACK, QUEEN, TEN
from play.engine.moves import Choice

MovePair = tuple[list[Move], list[Move]] | None


class Maxim(NamedTuple):
    says: str
    gist: str
    """What follows "The usual advice is to"."""
    choice: Callable[[SeatView], MovePair]
    rules: str = "classic"


def _pair(advised: Iterable[Move], others: Iterable[Move]) -> MovePair:
    pair = list(advised), list(others)
    return pair if all(pair) else None


def _count(view: SeatView) -> int:
    suit = guide.best_suit(view, PASS)
    return guide.count_suit(view.cards, suit) if suit else 0


def _bids(view: SeatView, applies: bool, advised: int, other: int) -> MovePair:
    is_open = view.table.phase is Phase.AUCTION and {advised, other} <= set(view.legal_moves)
    return ([advised], [other]) if applies and is_open else None


def _is_dealer(view: SeatView, over_partner: bool) -> bool:
    table = view.table
    has_bid = view.seat == table.dealer and table.bid != PASS
    return has_bid and view.is_friend(table.bidder) == over_partner


def open_three(view: SeatView) -> MovePair:
    is_worth_three = view.table.phase is Phase.AUCTION and guide.choose_bid(view) == 3
    return _bids(view, is_worth_three and view.seat != view.table.dealer, 3, 2)


def four_needs_the_jack(view: SeatView) -> MovePair:
    suit = guide.best_suit(view, PASS)
    lacks_jack = suit is not None and Card(JACK, suit) not in view.cards
    is_strong = _count(view) >= guide.NEEDED[guide.OVER_THREE][4] and not guide.bonus(view, 4)
    return _bids(view, lacks_jack and is_strong, 3 if view.table.bid < 3 else PASS, 4)


def four_before_smudge(view: SeatView) -> MovePair:
    return _bids(view, view.table.phase is Phase.AUCTION and guide.choose_bid(view) == 4, 4, 5)


def match(view: SeatView) -> MovePair:
    bid = view.table.bid
    is_wanted = _is_dealer(view, False) and view.table.phase is Phase.AUCTION
    return _bids(view, is_wanted and guide.choose_bid(view) == bid, bid, bid + 1)


def take_their_two(view: SeatView) -> MovePair:
    is_enough = _count(view) >= guide.NEEDED[guide.DEALER_OVER_THEM][2]
    return _bids(view, _is_dealer(view, False) and view.table.bid == 2 and is_enough, 2, PASS)


def leave_partners_three(view: SeatView) -> MovePair:
    is_modest = 13 <= _count(view) < guide.NEEDED[guide.DEALER_OVER_PARTNER][3]
    return _bids(view, _is_dealer(view, True) and view.table.bid == 3 and is_modest, PASS, 3)


def block(view: SeatView) -> MovePair:
    table = view.table
    would_win = table.scores[table.bidding_side] + table.bid >= table.rules.target
    return _bids(view, _is_dealer(view, False) and would_win and table.bid <= 3, table.bid, PASS)


def bolder_late(view: SeatView) -> MovePair:
    table = view.table
    is_theirs = table.phase is Phase.AUCTION and table.bid and not view.is_friend(table.bidder)
    if not is_theirs or table.scores[table.bidding_side] < guide.LATE:
        return None
    level = replace(table, scores=(0,) * table.rules.columns)
    bid, usual = guide.choose_bid(view), guide.choose_bid(replace(view, table=level))
    return _bids(view, bid != usual == PASS, bid, usual)


def by_the_guide(view: SeatView) -> MovePair:
    is_bidding = view.table.phase is Phase.AUCTION
    return _pair([guide.choose_bid(view)], view.legal_moves) if is_bidding else None


def _trumps_to_be(view: SeatView) -> list[Card]:
    """At the first lead, the guide's suit from the top."""
    if view.table.trump or not view.legal_cards:
        return []
    suit = guide.best_suit(view, view.table.bid) or guide.best_suit(view, PASS)
    return sorted((card for card in view.cards if card.suit is suit), reverse=True)


def count_before_ace(view: SeatView) -> MovePair:
    suit = _trumps_to_be(view)
    return _pair(suit[:1], (card for card in view.cards if card.rank == ACE and card not in suit))


def lead_the_top(view: SeatView) -> MovePair:
    suit = _trumps_to_be(view)
    return _pair((card for card in suit if card.rank >= QUEEN), suit[:0:-1])


def lead_the_middle(view: SeatView) -> MovePair:
    suit = _trumps_to_be(view)
    return _pair(suit[1:-1], (card for card in suit[:1] if card.rank == JACK))


def _by_cost(view: SeatView, is_trump: bool) -> list[Card]:
    """The legal trumps or plain cards that score nothing, the cheapest first."""
    table = view.table
    cards = (c for c in view.legal_cards if table.is_trump(c) == is_trump and not scores(view, c))
    return sorted(cards, key=lambda card: (card.points, table.power(card))) if table.trump else []


def _scoring(view: SeatView, point: str) -> list[Card]:
    return [card for card in view.legal_cards if view.table.trump and scores(view, card) == point]


def _in_danger(view: SeatView, point: str) -> list[Card]:
    """Those that an unseen card could catch, in a hand that is short of trumps."""
    table = view.table
    if point in ("low", "J") and sum(map(table.is_trump, view.cards)) > 2:
        return []
    cards = _scoring(view, point)
    return [card for card in cards if any(table.beats(other, card) for other in view.unseen)]


def _is_ours_with(view: SeatView, card: Card) -> bool:
    return not doubt(view.after(card))


def _is_lost_with(view: SeatView, card: Card) -> bool:
    return not view.is_friend(view.after(card).table.tricks_begun[-1].winner)


def draw_trumps(view: SeatView) -> MovePair:
    table = view.table
    if table.trick or len(table.tricks) != 1 or view.seat != table.bidder:
        return None
    has_low = any(card.rank <= 4 for card in _scoring(view, "low"))
    return _pair(_by_cost(view, True)[::-1] if has_low else [], _by_cost(view, False)[::-1])


def _bring_home(point: str) -> Callable[[SeatView], MovePair]:
    def choice(view: SeatView) -> MovePair:
        trick = view.table.trick
        if not trick or trick.led is view.table.trump or view.is_friend(trick.winner):
            return None
        prizes = (c for c in _in_danger(view, point) if _is_ours_with(view, c))
        return _pair(prizes if trick.points > 1 else [], _by_cost(view, False))

    return choice


def _guard(point: str) -> Callable[[SeatView], MovePair]:
    def choice(view: SeatView) -> MovePair:
        if not view.table.trick:
            return None
        spare = _by_cost(view, False) or _by_cost(view, True)
        doomed = [c for c in _scoring(view, point) if _is_lost_with(view, c)]
        return _pair((card for card in spare if _is_lost_with(view, card)), doomed)

    return choice


def _feed(point: str) -> Callable[[SeatView], MovePair]:
    def choice(view: SeatView) -> MovePair:
        if not view.table.trick:
            return None
        fed = (c for c in _in_danger(view, point) if is_feed(view, c) and _is_ours_with(view, c))
        return _pair(fed, _by_cost(view, False) or _by_cost(view, True))

    return choice


def save_the_catcher(view: SeatView) -> MovePair:
    table, trumps = view.table, _by_cost(view, True)
    if not table.trick or not table.trump or Card(JACK, table.trump) not in view.unseen:
        return None
    is_empty = not any(scores(view, card) for card in table.trick.cards) and table.trick.points < 4
    honors = [c for c in trumps if c.rank > JACK and not _is_lost_with(view, c)]
    if (
        not is_empty
        or len(honors) != 1
        or len(view.still_to_play) > 1
        or view.is_friend(table.bidder)
    ):
        return None
    return _pair((c for c in _by_cost(view, False) + trumps if c.rank <= TEN), honors)


def trump_the_ten(view: SeatView) -> MovePair:
    trick = view.table.trick
    if not trick or view.is_friend(trick.winner) or all(card.rank != TEN for card in trick.cards):
        return None
    winners = (card for card in _by_cost(view, True) if not _is_lost_with(view, card))
    return _pair(winners, (card for card in _by_cost(view, False) if _is_lost_with(view, card)))


ADVICE = {
    "open-three": Maxim("With a hand worth 3, open 3 and not 2", "open 3 on this hand", open_three),
    "four-needs-the-jack": Maxim(
        "Do not bid 4 without the jack", "bid 4 only with the jack", four_needs_the_jack
    ),
    "four-before-smudge": Maxim(
        "With a hand worth 4, do not smudge", "stop at 4", four_before_smudge
    ),
    "match": Maxim(
        "As dealer, match the bid and do not raise it", "bid no more than you must as dealer", match
    ),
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
        _bring_home("low"),
    ),
    "jack-home": Maxim(
        "Short of trumps, win a sure trick that has card points with the jack",
        "bring the jack home on a sure trick",
        _bring_home("J"),
    ),
    "guard-low": Maxim(
        "On their trick, give up another card before Low", "keep Low off their trick", _guard("low")
    ),
    "guard-the-jack": Maxim(
        "On their trick, give up another card before the jack",
        "keep the jack off their trick",
        _guard("J"),
    ),
    "guard-the-ten": Maxim(
        "On their trick, give up another card before a ten",
        "keep a ten off their trick",
        _guard("game"),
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
        _feed("low"),
    ),
    "feed-the-jack": Maxim(
        "Short of trumps, put the jack on partner's sure trick",
        "put the jack on your partner's trick",
        _feed("J"),
    ),
    "feed-the-ten": Maxim(
        "Put a ten on partner's sure trick", "put a ten on your partner's trick", _feed("game")
    ),
    "feed-the-three": Maxim(
        "Put the three on partner's sure trick",
        "put the three on your partner's trick",
        _feed("3"),
        "ten-point",
    ),
    "guard-the-three": Maxim(
        "Keep the three off their trick", "keep the three off their trick", _guard("3"), "ten-point"
    ),
}
THE_GUIDE = Maxim("Bid by the guide", "go by the bidding guide", by_the_guide)
"""Its numbers were fitted, so it has no trial."""


def gone_against(view: SeatView, move: Choice) -> Iterator[tuple[Maxim, Move]]:
    """Each piece of advice for these rules that the move breaks, with a move that follows it."""
    if view.table.phase not in (Phase.AUCTION, Phase.PLAY):
        return
    for maxim in (*ADVICE.values(), THE_GUIDE):
        if PRESETS[maxim.rules].rules == view.table.rules and (pair := maxim.choice(view)):
            advised, others = pair
            if move in others and move not in advised:
                yield from ((maxim, follower) for follower in advised)
