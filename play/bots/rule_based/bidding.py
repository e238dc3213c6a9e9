"""Bids by adding up the chance of each point in the hand's best suit."""

from collections import defaultdict
from typing import NamedTuple

from play.engine import PASS, SUITS, Card, Point, Rules, SeatView, Suit, Table
from play.engine.cards import ACE
from play.engine.scoring import made_bid_scores

# The chance of making that a bid needs.
TO_OPEN = 0.75
TO_OVERCALL = 0.55  # lower, since it also takes away the other side's choice of trump
TO_JUMP = 0.78  # to bid more than is needed, or over partner
SWING = 0.22
"""How far a good or a bad lie of the cards moves all the chances together."""


class Reach(NamedTuple):
    """The chance that one unseen trump ends up in each place, if this seat wins the bid."""

    mine: float
    friends: float
    rivals: float

    @property
    def in_play(self) -> float:
        return min(1.0, self.mine + self.friends + self.rivals)

    @property
    def ours(self) -> float:
        return self.mine + self.friends


def reach_of(rules: Rules, cards: int, length: int, is_dealer: bool, we_deal: bool) -> Reach:
    """Estimates where an unseen trump ends up, for a seat that holds `length` trumps in `cards`."""
    unseen, others = len(rules.deck) - cards, rules.players - 1
    mine = their_draws = 0.0
    if rules.discard != "excess":
        their_draws = others * max(0, rules.hand_size - rules.deal * 0.27)
        mine = max(0, rules.hand_size - length)
        supply = min(1, rules.stock_size / (mine + their_draws or 1))
        mine, their_draws = mine * supply, their_draws * supply
    if rules.stock == "bidder":
        mine = rules.stock_size - their_draws
    each = rules.deal + their_draws / others
    friends, rivals = each * rules.partners, each * (others - rules.partners)
    if rules.stock == "dealer":
        rest = max(0, rules.stock_size - their_draws - mine)
        if is_dealer:
            mine += rest
        elif we_deal:
            friends += rest
        else:
            rivals += rest
    mine += rules.kitty if cards == rules.deal else 0
    return Reach(mine / unseen, friends / unseen, rivals / unseen)


def point_chances(view: SeatView, suit: Suit) -> dict[Point, float]:
    """How often this seat's side takes each point with `suit` as trump."""
    rules = view.table.rules
    order = list(rules.trump_power[suit])
    held = [card for card in order if card in view.cards]
    dealer, unseen = view.table.dealer, len(order) - len(held)
    reach = reach_of(rules, len(view.cards), len(held), view.seat == dealer, view.is_friend(dealer))
    our_share = reach.ours / reach.in_play

    def has_first(cards: list[Card]) -> float:
        """The chance that this side has the first of these cards that is in play."""
        ahead = next((n for n, card in enumerate(cards) if card in held), len(cards))
        own = (1 - reach.in_play) ** ahead if ahead < len(cards) else 0.0
        return own + (1 - own) * our_share

    high = has_first(order)
    if rules.sides == "called":  # the call finds the highest missing trump, if it was dealt
        high += (1 - high) * reach.in_play
    length = min(rules.hand_size, len(held) + reach.mine * unseen)
    rival_count = rules.players - 1 - rules.partners
    rival_length = min(rules.hand_size, reach.rivals * unseen / rival_count)
    honors = sum(card in held for card in order[:3]) + 0.4 * sum(c in held for c in order[3:5])
    # How often the side wins a trick that matters: it grows with long, high trumps.
    control = 0.32 + 0.1 * (length - rival_length) + 0.05 * honors + 0.17 * high
    control -= 0.09 * (rules.discard != "excess")  # after a draw, fewer rivals are short of trumps
    control = min(0.97, max(0.05, control - 0.06 * (rival_count - 1 - rules.partners)))

    our_low = has_first([c for c in reversed(order) if not c.is_joker])
    side_aces = sum(card.rank == ACE and card not in held for card in view.cards)

    def captured(ours: float, theirs: float) -> float:
        return ours * min(0.99, control + 0.2) + theirs * max(0.0, control - 0.2)

    def chance(point: Point) -> float:
        card = point.card(suit)
        if point.name == "high":
            return high
        if point.name == "game":
            return min(0.97, max(0.0, 1.2 * control - 0.19 + 0.04 * side_aces))
        if card is None:
            ours, theirs = our_low, 1 - our_low
        else:
            ours, theirs = (1.0, 0.0) if card in held else (reach.ours, reach.rivals)
        is_unbeatable = card is not None and all(c in held for c in order[: order.index(card)])
        return ours if point.to_holder or (is_unbeatable and ours == 1) else captured(ours, theirs)

    return {point: chance(point) for point in rules.points}


def _nameable(view: SeatView) -> list[Suit]:
    power = view.table.rules.trump_power
    if view.table.rules.trump_by == "lead":
        return [suit for suit in SUITS if any(card.suit is suit for card in view.cards)]
    return [suit for suit in SUITS if any(card in power[suit] for card in view.cards)]


def best_suit(view: SeatView) -> Suit:
    def expected_points(suit: Suit) -> float:
        return sum(point.value * chance for point, chance in point_chances(view, suit).items())

    return max(_nameable(view), key=expected_points)


def chances_to_make(view: SeatView) -> dict[int, float]:
    rules, suit = view.table.rules, best_suit(view)
    chances = point_chances(view, suit)
    totals: dict[int, float] = defaultdict(float)
    for luck in (-SWING, SWING):
        spread = {0: 0.5}
        for point, chance in chances.items():
            chance += luck * 4 * chance * (1 - chance) * min(1, len(chances) / 10)
            grown: dict[int, float] = defaultdict(float)
            for total, weight in spread.items():
                grown[total + point.value] += weight * chance
                grown[total] += weight * (1 - chance)
            spread = grown
        for total, weight in spread.items():
            totals[total] += weight
    makes = {bid: sum(p for total, p in totals.items() if total >= bid) for bid in rules.bids}
    top_trumps = list(rules.trump_power[suit])[: rules.hand_size - 2]
    is_lock = all(card in rules.trump_power[suit] for card in view.cards)
    if rules.slam == "smudge" and is_lock and set(top_trumps) <= set(view.cards):
        makes[rules.top_bid] = makes[rules.hand_points]
    return makes


def choose_bid(view: SeatView) -> int:
    table = view.table
    bids = view.legal_bids
    if not bids:
        return PASS
    cheapest, is_dealer = bids[0], view.seat == table.dealer
    if PASS not in view.legal_moves:
        return cheapest
    makes = chances_to_make(view)
    sure = [bid for bid in bids if makes[bid] >= TO_JUMP]
    if table.bid and view.is_friend(table.bidder):
        return cheapest if sure and not is_dealer else PASS
    if sure and not is_dealer and table.rules.auction == "once":
        return sure[-1]
    return cheapest if makes[cheapest] >= _chance_needed(view, cheapest) else PASS


def still_to_bid(table: Table) -> list[int]:
    """Lists the seats after the one on turn that may yet take the bid."""
    said, may_return = table.bids_by_seat, table.rules.auction == "rounds"
    others = table.rules.seats_from(table.turn)[1:]
    return [seat for seat in others if seat not in said or (may_return and said[seat] != PASS)]


def _chance_needed(view: SeatView, bid: int) -> float:
    table, rules = view.table, view.table.rules
    if table.bid == PASS:
        # Where nobody is stuck, a table of cautious players would deal for ever.
        return TO_OPEN if rules.all_pass == "stick" else TO_OVERCALL
    their_total = table.scores[rules.column_of(table.bidder)]
    they_go_out = their_total + made_bid_scores(rules, table.bid, table.bid) >= rules.target
    partner_to_bid = any(map(view.is_friend, still_to_bid(table)))
    if they_go_out and not (partner_to_bid or rules.hands) and bid <= rules.hand_points:
        # Where only the bidder can win, even a set is cheaper than letting them play.
        is_cheap = rules.columns == 2 and table.bid <= 0.75 * rules.hand_points
        return 0.0 if rules.finish == "must_bid" and is_cheap else 0.35
    return TO_OVERCALL
