"""Keeps a set's deals from people who have yet to play them, and the coach from those who are.

A deal is known by its cards, so this holds for a second try at it and for an entered copy too.
"""

from collections.abc import Iterable

from play.coach.turns import start_of
from play.engine import Card, Record, read_cards
from play.games.sets.making import in_order
from play.games.sets.page import own_try
from play.models import Deal
from play.table.south import players_seat

NO_HINTS = "You are playing these cards in a set of deals, which has no hints. Finish it first."


def is_playing(player_id: int | None, *hands: Iterable[Card]) -> bool:
    """Whether the player is in the middle of a set's deal with one of these hands."""
    for deal in Deal.objects.filter(south__in=list(map(in_order, hands))).defer("cards", "par"):
        seat = own_try(deal.deal_set, player_id)
        if seat and len(seat.against_par) < deal.number == len(seat.game.hands):
            return True
    return False


def is_playing_any(player_id: int | None, records: Iterable[Record]) -> bool:
    """Whether the player is in the middle of a set's deal with a hand that these records give."""
    known = (cards for record in records for cards in start_of(record)[1] if cards)
    return is_playing(player_id, *known)


def unplayed_deal(player_id: int | None, record: Record) -> Deal | None:
    """Finds the deal of a set that a record would give away to this player, if there is one."""
    rules, (_, dealt) = record.table.rules, start_of(record)
    if not (south := dealt[players_seat(rules)]):
        return None
    for deal in Deal.objects.filter(south=in_order(south)).select_related("deal_set"):
        pairs = zip(dealt, map(read_cards, deal.cards["dealt"]), strict=False)
        if all(known is None or set(known) == set(cards) for known, cards in pairs):
            seat = own_try(deal.deal_set, player_id)
            if seat is None or len(seat.against_par) < deal.number:
                return deal
    return None
