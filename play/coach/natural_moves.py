"""The moves that players make without thinking. A puzzle is worth solving if one is wrong."""

from collections.abc import Sequence
from dataclasses import replace

from play.bots import beginner, choose_move, rule_based
from play.bots.rule_based.exchanging import choose_discards
from play.engine import Card, Move, Phase, SeatView
from play.engine.cards import KING
from play.engine.moves import Choice
from play.facts import Facts, worth_to_capture


def natural_moves(view: SeatView) -> list[Move]:
    """Lists the moves that a player might make without thinking, the likeliest first."""
    table, cards = view.table, view.legal_cards
    moves = [rule_based.choose_move(view), beginner.choose_move(view)]
    if table.phase is Phase.AUCTION:
        longest = [card for card in view.cards if _length(view, card) >= 3]
        is_tempted = any(card.rank >= KING for card in longest)
        return [bid_at_level_score(view), *moves, *view.legal_bids[:is_tempted]]
    if table.phase is Phase.CALL:
        lacking = (card for card in cards if card not in view.cards)
        return [*moves, max(lacking, key=lambda card: worth_to_capture(table, card))]
    if table.trump is None and cards:
        return [*moves, longest_suits_top(view), max(cards)]
    if table.rules.follow == "trump_only" and cards:
        return [
            *moves,
            min(cards, key=lambda card: (worth_to_capture(table, card), table.power(card))),
        ]
    plain_cards = sorted(card for card in cards if not table.is_trump(card))
    return [*moves, *(plain_cards[:1] if table.trick else plain_cards[-1:])]


def natural_discards(view: SeatView) -> list[frozenset[Card]]:
    """Lists the discards that keep the highest cards, and then those that keep most for Game."""
    table, thrown = view.table, choose_discards(view)
    plain_cards = [card for card in view.cards if not table.is_trump(card)]
    if len(thrown) >= len(plain_cards):
        return [frozenset(thrown)]
    poorest = sorted(plain_cards, key=lambda card: (card.points, card))[: len(thrown)]
    return [frozenset(thrown), frozenset(poorest)]


def natural_choices(view: SeatView) -> Sequence[Choice]:
    """Lists the natural moves, or the natural discards when it is time for those."""
    return natural_discards(view) if view.table.phase is Phase.DISCARD else natural_moves(view)


def bid_at_level_score(view: SeatView) -> Move:
    """The bid that Club would make with these cards at no score."""
    table = view.table
    return choose_move(replace(view, table=replace(table, scores=(0,) * table.rules.columns)))


def longest_suits_top(view: SeatView) -> Card:
    """The highest card of the suit that would give the most trumps."""
    suited = (card for card in view.legal_cards or view.cards if not card.is_joker)
    return max(suited, key=lambda card: (_length(view, card), card))


def _length(view: SeatView, card: Card) -> int:
    """How many trumps this seat would hold, were the card's suit named."""
    return len(Facts(view).trumps_held_with(card.suit))
