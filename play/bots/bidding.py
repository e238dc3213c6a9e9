"""Bids by adding up the chance of each point in the hand's best suit."""

from collections import defaultdict

from play.bots.odds import chance_undealt
from play.engine import PASS, SeatView, Suit
from play.engine.cards import ACE, JACK
from play.engine.scoring import made_bid_scores

# The chance of making that a bid needs.
TO_OPEN = 0.75
TO_OVERCALL = 0.55  # lower, since it also takes away the other side's choice of trump
TO_JUMP = 0.78  # to bid more than is needed, or over partner


def point_chances(view: SeatView, suit: Suit) -> dict[str, float]:
    """How often this seat's side takes each point with `suit` as trump."""
    rules = view.table.rules
    ranks = [card.rank for card in view.cards if card.suit is suit]
    honors = sum(rank > JACK for rank in ranks)
    side_aces = sum(card.rank == ACE and card.suit is not suit for card in view.cards)
    friends = sum(map(view.is_friend, range(rules.players))) - 1
    share = friends / (rules.players - 1)

    high = chance_undealt(view, ACE - max(ranks))
    high += (1 - high) * share
    # How often the side wins a trick that matters: it grows with long, high trumps.
    control = 0.08 + 0.11 * len(ranks) + 0.05 * honors + 0.15 * high
    control = min(0.97, control + 0.12 / (rules.side_count - 1) - 0.12 * (rules.side_count - 2))
    own_low = chance_undealt(view, min(ranks) - 2)
    if any(point.name == "low" and point.to_holder for point in rules.points):
        low = own_low + (1 - own_low) * share
    else:
        low = own_low * min(0.98, control + 0.22) + (1 - own_low) * control * (0.7 + share / 2)
    jack = min(0.99, control + 0.1) if JACK in ranks else (1 - chance_undealt(view, 1)) * control
    game = min(0.97, 1.2 * control - 0.19 + 0.04 * side_aces)
    return {"high": high, "low": low, "J": jack, "game": max(0.0, game)}


def best_suit(view: SeatView) -> Suit:
    def expected_points(suit: Suit) -> float:
        chances = point_chances(view, suit)
        return sum(chances[point.name] * point.value for point in view.table.rules.points)

    return max(sorted({card.suit for card in view.cards}), key=expected_points)


def chance_to_make(view: SeatView, bid: int) -> float:
    rules, suit = view.table.rules, best_suit(view)
    if bid == rules.smudge:
        ranks = {card.rank for card in view.cards if card.suit is suit}
        return 0.9 if len(ranks) == rules.hand_size and ranks >= set(range(JACK, ACE + 1)) else 0
    chances = point_chances(view, suit)
    totals = {0: 1.0}
    for point in rules.points:
        grown: dict[int, float] = defaultdict(float)
        for total, chance in totals.items():
            grown[total + point.value] += chance * chances[point.name]
            grown[total] += chance * (1 - chances[point.name])
        totals = grown
    return sum(chance for total, chance in totals.items() if total >= bid)


def choose_bid(view: SeatView) -> int:
    table = view.table
    bids = [bid for bid in view.legal_moves if isinstance(bid, int) and bid != PASS]
    if not bids:
        return PASS
    cheapest, is_dealer = bids[0], view.seat == table.dealer
    if PASS not in view.legal_moves:
        return cheapest
    sure = [bid for bid in bids if chance_to_make(view, bid) >= TO_JUMP]
    if table.bid and view.is_friend(table.bidder):
        return cheapest if sure and not is_dealer else PASS
    if sure and not is_dealer:
        return sure[-1]
    return cheapest if chance_to_make(view, cheapest) >= _chance_needed(view, cheapest) else PASS


def _chance_needed(view: SeatView, bid: int) -> float:
    table, rules = view.table, view.table.rules
    if table.bid == PASS:
        return TO_OPEN
    they_go_out = (
        table.scores[table.bidding_side] + made_bid_scores(rules, table.bid, table.bid)
        >= rules.target
    )
    partner_to_bid = any(
        view.is_friend(seat) and seat != view.seat and seat not in table.bids_by_seat
        for seat in range(rules.players)
    )
    if they_go_out and not partner_to_bid and bid != rules.smudge:
        # Where only the bidder can win, even a set is cheaper than letting them play.
        return 0.0 if rules.finish == "must_bid" and table.bid < rules.hand_points else 0.35
    return TO_OVERCALL
