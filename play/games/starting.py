"""Starts a saved game, and plays the bots up to a person's first turn."""

from collections.abc import Sequence
from typing import Any
from uuid import NAMESPACE_URL, UUID, uuid4, uuid5

from django.db import transaction

from play.bots import Level
from play.engine import Game, Hand, Rules
from play.games import chance
from play.games.moving import status_after
from play.games.practice import Practice
from play.games.seating import Seating
from play.games.sets import playing, results
from play.games.sets.page import own_try
from play.models import DealSet, SavedGame, Seat, Variant
from play.models.stored_hand import store_hand
from play.table.south import players_seat


def ticket_id(player_id: int, ticket: object, *asked: object) -> UUID:
    """Makes a game's id from its form, so that a form which is sent twice starts one game."""
    return uuid5(NAMESPACE_URL, ascii((player_id, ticket or uuid4(), *asked)))


def start(
    game_id: UUID, player_id: int, variant: Variant, practice: Practice | None, **fields: Any
) -> SavedGame:
    """Starts the game, unless one with this id is already under way. `fields` has the levels."""
    rules = variant.rules
    if practice:
        fields |= {"is_practice": True, "lesson": practice.lesson, "holdings": practice.holdings}
    deal = practice.deal(rules, chance.rng) if practice else Game.start(rules, chance.rng).hand
    return _sit_down(game_id, player_id, deal, players_seat(rules), variant.name, **fields)


def reopen(game_id: UUID, player_id: int, hand: Hand, name: str, **fields: Any) -> SavedGame:
    """Starts a practice hand in the middle of `hand`, in the seat whose turn it is."""
    seat = hand.table.turn
    return _sit_down(game_id, player_id, hand, seat, name, is_practice=True, **fields)


def start_set(deal_set: DealSet, player_id: int, name: str) -> SavedGame:
    """Starts the player's one try at a set of deals, or else resumes it."""
    if begun := own_try(deal_set, player_id):
        return resume(begun)
    deal = deal_set.deals.get(number=1)
    hand = playing.bots_move(deal, playing.opened(deal))[-1]
    stored, seat = store_hand(hand), players_seat(deal_set.rules)
    fields = {
        "variant_name": deal_set.variant_name,
        "options": deal_set.options,
        "hands": [stored],
        "opponents": Level.CLUB,
        "partner": Level.CLUB,
        "is_practice": True,
        "allows_hints": False,
    }
    # Where only trumps are played, a hand can end with no choice for South.
    tallies = results.with_deal([], deal, stored) if hand.table.is_over else {}
    host = Seat(number=seat, player_id=player_id, name=name, deal_set=deal_set, **tallies)
    return _save(ticket_id(player_id, deal_set.pk), fields, host)


def resume(seat: Seat) -> SavedGame:
    """Takes a try at a set up where it was left, though it was abandoned."""
    abandoned = SavedGame.objects.filter(pk=seat.game_id, status=SavedGame.Status.ABANDONED)
    abandoned.update(status=SavedGame.Status.PLAYING)
    return seat.game


def _sit_down(
    game_id: UUID,
    player_id: int,
    deal: Hand,
    seat: int,
    variant_name: str,
    friends: int = 0,
    name: str = "",
    real_cards: bool = False,
    is_coached: bool = False,
    **fields: Any,
) -> SavedGame:
    rules = deal.table.rules
    held = seats_for_friends(rules, seat)[:friends]
    seating = Seating(seat, fields["opponents"], fields["partner"], frozenset(held))
    hand = seating.bots_move(deal)[-1]
    stored = store_hand(hand)
    if held:
        stored["made"] = {}
    fields |= {
        "variant_name": variant_name,
        "options": rules.options(),
        "hands": [stored],
        "status": status_after(hand, is_last_hand=fields.get("is_practice", False)),
        "is_shared": bool(held),
        "invitation": uuid4() if held else None,
    }
    host = Seat(number=seat, player_id=player_id, name=name, has_real_cards=real_cards)
    host.is_coached = is_coached
    return _save(game_id, fields, host, held)


def _save(game_id: UUID, fields: dict[str, Any], host: Seat, held: Sequence[int] = ()) -> SavedGame:
    with transaction.atomic():
        saved, is_new = SavedGame.objects.get_or_create(id=game_id, defaults=fields)
        if is_new:
            host.game, host.is_host = saved, True
            host.save()
            for number in held:
                saved.seats.create(number=number)
    return saved


def seats_for_friends(rules: Rules, host: int) -> list[int]:
    """Orders the seats for guests: the host's partners first, and then clockwise."""
    others = rules.seats_from(host)[1:]
    return sorted(others, key=lambda seat: rules.column_of(seat) != rules.column_of(host))
