"""Chooses the discards and the called card."""

from play.engine import Card, SeatView
from play.engine.cards import ACE
from play.engine.discarding import may_draw, scoring_trumps


def choose_discards(view: SeatView) -> list[Card]:
    """Chooses the discards. It keeps trumps, and then the plain cards that can win tricks."""
    table, rules = view.table, view.table.rules
    scoring = scoring_trumps(table)
    best_first = sorted(
        view.cards,
        key=lambda card: (table.is_trump(card), card in scoring, table.power(card), card),
        reverse=True,
    )
    kept = best_first[: rules.hand_size]
    if may_draw(table):
        keeps_aces = rules.chooses_discards and rules.follow != "trump_only"
        kept = [card for card in kept if table.is_trump(card) or (keeps_aces and card.rank == ACE)]
    return [card for card in best_first if card not in kept]


def choose_call(view: SeatView) -> Card:
    """Calls the highest trump that someone else may hold."""
    unseen, callable_cards = view.unseen, view.legal_cards
    return next((card for card in callable_cards if card in unseen), callable_cards[0])
