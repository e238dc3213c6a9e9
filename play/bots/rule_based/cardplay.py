"""Plays the card that gains most in this trick, less what it is worth to keep.

Every value is in points of the hand, so a ten, a likely Low and the jack can be compared.
"""

from functools import cached_property

from play.bots.rule_based.bidding import best_suit
from play.bots.rule_based.odds import buried, chance_of_none, chance_out_of_play
from play.engine import Card, SeatView

GAME_PER_CARD_POINT = 0.035
BIDDER_TRUMP_WEIGHT = 2
"""The bidder chose the suit, so holds a trump about as often as two other hands together."""


def choose_card(view: SeatView) -> Card:
    if not view.table.plays:
        return _opening_lead(view)
    return max(sorted(view.legal_cards), key=_CardGains(view).gain)


def _opening_lead(view: SeatView) -> Card:
    table, legal = view.table, view.legal_cards
    suit = table.trump or best_suit(view)
    order = list(table.rules.trump_power[suit])
    # Where the lead sets trump, an off card would set the wrong suit.
    trumps = [card for card in order if card in legal and (table.trump or card.suit is suit)]
    named = {point.card(suit) for point in table.rules.points if not point.to_holder}
    if table.called and table.called not in view.cards and order.index(table.called) == 0:
        return max(trumps, key=_CardGains(view).worth)  # partner is about to win this trick
    if trumps[0] == order[0] or (trumps[0] in order[:3] and trumps[0] not in named):
        return trumps[0]
    # Without an honor the first trick is probably lost, so risk nothing that scores.
    spare = [card for card in trumps[:-1] if card not in named and card.points < 10]
    return spare[0] if spare else min(trumps, key=lambda card: card in named)


class _CardGains:
    def __init__(self, view: SeatView) -> None:
        self.view, self.table = view, view.table
        self.unseen = set(view.unseen)

    def gain(self, card: Card) -> float:
        table, after = self.table, self.view.after(card)
        stake = sum(map(self.worth, (card, *(table.trick.cards if table.trick else ()))))
        ours = self._chance_ours(after, stake)
        # The seats still to play add cards of their own, and a trump lead may force out good ones.
        to_come = 0.06 * len(after.still_to_play)
        if table.trick is None and table.is_trump(card):
            to_come += 0.5 * self.loose_points
        return (2 * ours - 1) * (stake + to_come) - self._worth_keeping(card)

    def worth(self, card: Card) -> float:
        """What a side gains by taking this card in a trick."""
        worth, trump = 0.0, self.table.trump
        for point in self.table.rules.points:
            if point.name == "game":
                worth += point.value * card.points * GAME_PER_CARD_POINT
            elif trump and self.table.is_trump(card) and not point.to_holder:
                is_it = self._chance_low(card) if point.name == "low" else point.card(trump) == card
                worth += point.value * is_it
        return worth

    @cached_property
    def loose_points(self) -> float:
        """What the trumps in other hands are worth to whoever captures them."""
        trumps = (card for card in self.table.trumps if card in self.unseen)
        return (1 - chance_out_of_play(self.view, 1)) * sum(map(self.worth, trumps))

    def _chance_low(self, card: Card) -> float:
        table = self.table
        lower = {other for other in table.trumps if table.lowest((card, other)) != card}
        lower -= set(table.out_of_play)
        return chance_out_of_play(self.view, len(lower)) if lower <= self.unseen else 0.0

    def _chance_ours(self, after: SeatView, stake: float) -> float:
        """The chance that this side takes the trick to which it has just played."""
        ours = float(after.is_friend(after.table.tricks_begun[-1].winner))
        for seat in after.still_to_play:
            beaten = self._chance_beats(after, seat, stake)
            ours += (1 - ours) * beaten * 0.7 if after.is_friend(seat) else -ours * beaten
        return ours

    def _chance_beats(self, after: SeatView, seat: int, stake: float) -> float:
        table, pool = after.table, after.might_hold(seat)
        trick, held = table.tricks_begun[-1], table.cards_held(seat)
        winners = [card for card in pool if table.beats(card, trick.best.card)]
        trumps = sum(map(table.is_trump, winners))
        no_trump = chance_of_none(trumps, held, len(pool) - buried(after))
        if seat == table.bidder:
            no_trump **= BIDDER_TRUMP_WEIGHT
        # A trump is spent on a plain trick only for something worth having.
        willing = 1.0 if trick.led is table.trump else min(1.0, 0.5 + 1.5 * stake)
        no_higher = chance_of_none(len(winners) - trumps, held, len(pool))
        return 1 - no_higher * (1 - willing * (1 - no_trump))

    def _worth_keeping(self, card: Card) -> float:
        """What the card can be expected to bring in, or give away, in a later trick."""
        view, table, worth = self.view, self.table, self.worth(card)
        suit, power = table.suit_of(card), table.power(card)
        higher = sum(table.suit_of(c) is suit and table.power(c) > power for c in self.unseen)
        is_top = chance_out_of_play(view, higher)
        if not table.is_trump(card):
            return -0.15 * worth + 0.04 * is_top + 0.002 * power
        guards = sum(map(table.is_trump, view.cards)) - 1
        comes_home = is_top + (1 - is_top) * min(0.85, 0.5 + 0.12 * guards)
        tricks_left = min(1.25, (len(view.cards) - 1) / 4)
        captures = (0.12 + is_top * 0.35 * self.loose_points) * tricks_left
        return (2 * comes_home - 1) * worth + captures + 0.004 * power
