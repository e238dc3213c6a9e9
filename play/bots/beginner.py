"""Beginner: plain habits, and the mistakes that come with them.

It bids on high cards, whatever the points. It leads its highest card, wins a trick with more than
it needs, and loses one with its lowest card, even a trump that is Low. It never feeds its partner
and never counts what has gone.
"""

from play.bots import rule_based
from play.bots.rule_based.bidding import best_suit, choose_bid
from play.engine import PASS, Card, Move, Phase, SeatView


def choose_move(view: SeatView) -> Move:
    table = view.table
    if table.phase is Phase.AUCTION:
        return _bid(view)
    if table.phase is not Phase.PLAY or not view.legal_cards or not table.plays:
        return rule_based.choose_move(view)

    def height(card: Card) -> tuple[bool, int, Card]:
        return table.is_trump(card), table.power(card), card

    cards = sorted(view.legal_cards, key=height)
    if table.trick is None:
        return cards[-1]
    winners = [card for card in cards if table.beats(card, table.trick.best.card)]
    if view.is_friend(table.trick.winner) or not winners:
        return cards[0]
    following = [card for card in winners if table.suit_of(card) is table.trick.led]
    return following[-1] if following else winners[-1]


def _bid(view: SeatView) -> int:
    """Bids as the rule-based bot does, but two high trumps always look like enough to open."""
    table, bid = view.table, choose_bid(view)
    honors = list(table.rules.trump_power[best_suit(view)])[:4]
    is_tempted = table.bid == PASS and sum(card in view.cards for card in honors) >= 2
    return table.rules.min_bid if bid == PASS and is_tempted else bid
