"""Bidding by the guide: a count that a person can make at the table."""

from play.bots import club
from play.bots.guide.numbers import BidSituation, guide_for, pays_to_jump
from play.engine import PASS, SUITS, Card, Move, Phase, SeatView, Suit
from play.engine.cards import JACK


def count_suit(view: SeatView, suit: Suit) -> int:
    """What the hand counts with this suit as trump."""
    rules = view.table.rules
    return sum(guide_for(rules).count_card(rules, card, suit) for card in view.cards)


def best_suit(view: SeatView, bid: int = PASS) -> Suit | None:
    """The suit with the highest count. For a bid that needs the jack, only a suit that has it."""
    needs_jack = 0 < guide_for(view.table.rules).jack_from <= bid
    suits = [suit for suit in SUITS if not needs_jack or Card(JACK, suit) in view.cards]
    return max(suits, key=lambda suit: count_suit(view, suit), default=None)


def would_win_it(view: SeatView) -> bool:
    """Whether an opponent holds a bid that reaches the target."""
    table, rules = view.table, view.table.rules
    is_theirs = table.bid != PASS and not view.is_friend(table.bidder)
    return is_theirs and table.scores[rules.column_of(table.bidder)] + table.bid >= rules.target


def score_bonus(view: SeatView, bid: int) -> int:
    """What the totals add to the count, for this bid."""
    table, rules = view.table, view.table.rules
    guide, ours = guide_for(rules), table.scores[view.column]
    theirs = max(total for column, total in enumerate(table.scores) if column != view.column)
    is_late = (max(ours, theirs) if rules.finish == "must_bid" else theirs) >= guide.late
    return (
        guide.late_bonus * (is_late and guide.late_bid in (PASS, bid))
        + guide.blocking_bonus * would_win_it(view)
        + guide.trailing_bonus * (theirs - ours >= rules.hand_points)
        - guide.leading_cut * (ours - theirs >= rules.hand_points)
    )


def partner_bonus(view: SeatView) -> int:
    """What a partner's bid adds, once they have outbid it."""
    table = view.table
    has_bid = any(
        bid != PASS and seat != view.seat and view.is_friend(seat)
        for seat, bid in table.bids_by_seat.items()
    )
    is_outbid = has_bid and not view.is_friend(table.bidder)
    return guide_for(table.rules).partner_bonus * is_outbid


def spot_of(view: SeatView) -> BidSituation:
    table = view.table
    is_last = view.seat == table.dealer and table.rules.auction == "once"
    if table.bid != PASS and view.is_friend(table.bidder):
        return BidSituation.DEALER_OVER_PARTNER if is_last else BidSituation.OVER_PARTNER
    if is_last:
        return BidSituation.DEALER
    return BidSituation.OPENING if table.bid == PASS else BidSituation.OVER_THEM


def needed(view: SeatView) -> dict[int, int]:
    """The least count for each bid that the guide would make from this seat."""
    rules, spot = view.table.rules, spot_of(view)
    rows, bids = guide_for(rules).needed, view.legal_bids
    opening = {bid: least for bid, least in rows[BidSituation.OPENING].items() if bid in bids}
    if spot is BidSituation.OPENING:
        return opening
    if not bids or (least := rows[spot].get(bids[0])) is None:
        return {}
    is_last = spot in (BidSituation.DEALER, BidSituation.DEALER_OVER_PARTNER)
    jumps = (bid for bid in opening if bid > bids[0] and (pays_to_jump(rules, bid) or not is_last))
    return {bids[0]: least} | {bid: max(least, opening[bid]) for bid in jumps}


def choose_bid(view: SeatView) -> int:
    allowed = [PASS if PASS in view.legal_moves else view.legal_bids[0]]
    for bid, least in needed(view).items():
        suit = best_suit(view, bid)
        if suit and count_suit(view, suit) + score_bonus(view, bid) + partner_bonus(view) >= least:
            allowed.append(bid)
    return max(allowed)


def choose_turn(view: SeatView) -> tuple[Move, ...]:
    """Bids and picks trump by the guide, and otherwise plays as Club does."""
    table = view.table
    if table.phase is Phase.AUCTION:
        return (choose_bid(view),)
    if table.trump:
        return club.choose_turn(view)
    suit = best_suit(view, table.bid) or best_suit(view)
    if table.phase is Phase.TRUMP:
        return (suit,) if suit and suit in view.legal_moves else club.choose_turn(view)
    liked = club.liked_choices(view)
    leads = [card for card in view.legal_cards if card.suit is suit] or view.legal_cards
    return (max(leads, key=liked.__getitem__),)
