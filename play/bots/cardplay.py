"""Plays the card that gains most in this trick, less what it is worth to keep.

Every value is in points of the hand, so a ten, a likely Low and the jack can be compared.
"""

from play.bots.bidding import best_suit
from play.bots.odds import chance_of_none, chance_undealt
from play.engine import Card, SeatView
from play.engine.cards import JACK, TEN

GAME_PER_CARD_POINT = 0.035
BIDDER_TRUMP_WEIGHT = 2
"""The bidder chose the suit, so holds a trump about as often as two other hands together."""


def choose_card(view: SeatView) -> Card:
    if not view.table.plays:
        return _opening_lead(view)
    return max(sorted(view.legal_cards), key=lambda card: _gain(view, card))


def _opening_lead(view: SeatView) -> Card:
    suit = view.table.trump or best_suit(view)
    trumps = sorted((card for card in view.cards if card.suit is suit), reverse=True)
    if trumps[0].rank > JACK:
        return trumps[0]
    # Without an honor the first trick is probably lost, so risk neither Jack, Low nor a ten.
    spare = [card for card in trumps[:-1] if card.rank < TEN]
    return spare[0] if spare else min(trumps, key=lambda card: (card.rank == JACK, -card.rank))


def _gain(view: SeatView, card: Card) -> float:
    table, after = view.table, view.after(card)
    stake = sum(
        _worth(view, other) for other in (card, *(table.trick.cards if table.trick else ()))
    )
    ours = _chance_ours(after, stake)
    # The seats still to play add cards of their own, and a trump lead may force out good ones.
    to_come = 0.06 * len(after.still_to_play)
    if table.trick is None and table.is_trump(card):
        to_come += 0.5 * _loose_points(view)
    return (2 * ours - 1) * (stake + to_come) - _worth_keeping(view, card)


def _worth(view: SeatView, card: Card) -> float:
    """What a side gains by taking this card in a trick."""
    worth = card.points * GAME_PER_CARD_POINT
    if view.table.is_trump(card):
        for point in view.table.rules.points:
            if point.name == "J" and card.rank == JACK and not point.to_holder:
                worth += point.value
            if point.name == "low" and not point.to_holder:
                worth += point.value * _chance_low(view, card)
    return worth


def _chance_low(view: SeatView, card: Card) -> float:
    lower = [trump for trump in view.table.trumps if trump < card]
    return chance_undealt(view, len(lower)) if set(lower) <= set(view.unseen) else 0.0


def _loose_points(view: SeatView) -> float:
    """What the trumps in other hands are worth to whoever captures them."""
    in_play = 1 - chance_undealt(view, 1)
    return in_play * sum(_worth(view, card) for card in view.unseen if view.table.is_trump(card))


def _chance_ours(view: SeatView, stake: float) -> float:
    """The chance that this side takes the trick to which it has just played."""
    trick = view.table.tricks_begun[-1]
    ours = float(view.is_friend(trick.winner))
    for seat in view.still_to_play:
        beaten = _chance_beats(view, seat, stake)
        ours = ours + (1 - ours) * beaten * 0.7 if view.is_friend(seat) else ours * (1 - beaten)
    return ours


def _chance_beats(view: SeatView, seat: int, stake: float) -> float:
    table, pool = view.table, view.might_hold(seat)
    trick = table.tricks_begun[-1]
    held = table.rules.hand_size - len(table.tricks)
    winners = [card for card in pool if table.beats(card, trick.best.card)]
    trumps = sum(map(table.is_trump, winners))
    no_trump = chance_of_none(trumps, held, len(pool))
    if seat == table.bidder:
        no_trump **= BIDDER_TRUMP_WEIGHT
    # A trump is spent on a plain trick only for something worth having.
    willing = 1.0 if trick.led is table.trump else min(1.0, 0.5 + 1.5 * stake)
    no_higher = chance_of_none(len(winners) - trumps, held, len(pool))
    return 1 - no_higher * (1 - willing * (1 - no_trump))


def _worth_keeping(view: SeatView, card: Card) -> float:
    """What the card can be expected to bring in, or give away, in a later trick."""
    table, worth = view.table, _worth(view, card)
    higher = sum(other.suit is card.suit and other > card for other in view.unseen)
    is_top = chance_undealt(view, higher)
    if not table.is_trump(card):
        return -0.15 * worth + 0.04 * is_top + 0.002 * card.rank
    guards = sum(map(table.is_trump, view.cards)) - 1
    comes_home = is_top + (1 - is_top) * min(0.85, 0.5 + 0.12 * guards)
    captures = (0.12 + is_top * 0.35 * _loose_points(view)) * (len(view.cards) - 1) / 4
    return (2 * comes_home - 1) * worth + captures + 0.004 * card.rank
