"""The bidding guide for classic rules: a count that a person can make at the table.

The numbers are those that lose least against Club's own valuation of each bid.
"""

from collections.abc import Iterable

from play.bots import club
from play.engine import PASS, SUITS, Card, Move, Phase, SeatView, Suit
from play.engine.cards import ACE, JACK, KING, QUEEN

HONORS, OTHER_CARD = {ACE: 10, KING: 8, JACK: 6, QUEEN: 5}, 3
LATE, LATE_BID, LATE_BONUS = 17, 3, 3
"""Once either side has this total, this bid gets this much added to its count."""
BLOCKING_BONUS = 5
"""Added for any bid, when theirs would win the game."""
NEEDS_THE_JACK = 4

NEEDED = {
    "Nobody has bid": {2: 10, 3: 14, 4: 22},
    "The bid is 2": {3: 14, 4: 22},
    "The bid is 3": {4: 19},
    "Dealer, to match their bid": {2: 8, 3: 14, 4: 16},
    "Dealer, to match partner's": {2: 14, 3: 18},
}
"""In each spot, the least count for each bid. The dealer only ever matches."""
OPENING, OVER_TWO, OVER_THREE, DEALER_OVER_THEM, DEALER_OVER_PARTNER = NEEDED


def count_card(card: Card) -> int:
    return HONORS.get(card.rank, OTHER_CARD)


def count_suit(cards: Iterable[Card], suit: Suit) -> int:
    return sum(count_card(card) for card in cards if card.suit is suit)


def best_suit(view: SeatView, bid: int) -> Suit | None:
    """The suit with the highest count. For a bid that needs the jack, only a suit that has it."""
    suits = [suit for suit in SUITS if bid < NEEDS_THE_JACK or Card(JACK, suit) in view.cards]
    return max(suits, key=lambda suit: count_suit(view.cards, suit), default=None)


def bonus(view: SeatView, bid: int) -> int:
    """What the score adds to the count, for this bid."""
    table = view.table
    is_their_bid = table.bid != PASS and not view.is_friend(table.bidder)
    would_win = is_their_bid and table.scores[table.bidding_side] + table.bid >= table.rules.target
    is_late = bid == LATE_BID and max(table.scores) >= LATE
    return LATE_BONUS * is_late + BLOCKING_BONUS * would_win


def needed(view: SeatView) -> dict[int, int]:
    """The least count for each bid that the guide would make from this seat."""
    table = view.table
    if view.seat == table.dealer:
        spot = DEALER_OVER_PARTNER if view.is_friend(table.bidder) else DEALER_OVER_THEM
        return {bid: least for bid, least in NEEDED[spot].items() if bid == table.bid}
    spots = {PASS: OPENING, 2: OVER_TWO, 3: OVER_THREE}
    return NEEDED[spots[table.bid]] if table.bid in spots else {}


def choose_bid(view: SeatView) -> int:
    allowed = [PASS if PASS in view.legal_moves else view.legal_bids[0]]
    for bid, least in needed(view).items():
        suit = best_suit(view, bid)
        if (
            suit
            and bid in view.legal_bids
            and count_suit(view.cards, suit) + bonus(view, bid) >= least
        ):
            allowed.append(bid)
    return max(allowed)


def choose_turn(view: SeatView) -> tuple[Move, ...]:
    """Bids and picks trump by the guide, and otherwise plays as Club does."""
    table = view.table
    if table.phase is Phase.AUCTION:
        return (choose_bid(view),)
    if table.phase is not Phase.PLAY or table.trump:
        return club.choose_turn(view)
    suit = best_suit(view, table.bid) or best_suit(view, PASS)
    liked = club.liked_choices(view)
    leads = [card for card in view.legal_cards if card.suit is suit] or view.legal_cards
    return (max(leads, key=liked.__getitem__),)
