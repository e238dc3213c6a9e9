"""Keeps a table going: hands seats to a bot and back, frees them, and lets people leave."""

from datetime import datetime, timedelta
from typing import Any
from uuid import uuid4

from django.db.models import F
from django.utils import timezone

from play.engine import PitchError, Table
from play.games.table_changes import (
    acting,
    change,
    changing,
    make_host,
    seat_numbered,
    seat_of,
    tell_the_table,
)
from play.models import Player, SavedGame, Seat

FAIR_WAIT = timedelta(minutes=1)
"""How long a turn may take before anyone can let a bot play it."""


def holding_up(saved: SavedGame, table: Table) -> Seat | None:
    """Finds the seat whose person the table is waiting for."""
    seat = None if table.is_over else seat_numbered(saved, table.turn)
    return seat if seat and seat.is_here else None


def overdue_at(seat: Seat) -> datetime:
    """Gives the end of the fair wait for the seat on turn. It starts afresh when they sit down."""
    return max(seat.game.updated, seat.since) + FAIR_WAIT


def stand_in_for(seat: Seat, number: int) -> None:
    """Lets a bot play for whoever has outstayed the fair wait. If they were host, `seat` now is."""
    with acting(seat) as own:
        if not own.is_here:
            raise PitchError("A bot is playing your seat. Take it back first.")
        slow = seat_numbered(own.game, number)
        if not (slow and slow.is_here):
            return  # someone else has done it
        if slow != holding_up(own.game, own.game.current().hand.table):
            raise PitchError(f"The table is not waiting for {slow} now.")
        if timezone.now() < overdue_at(slow):
            raise PitchError(f"{slow} has a minute for each turn.")
        _let_a_bot_play(slow, Seat.Presence.AWAY)
        if slow.is_host:
            make_host(own)


def hand_to_a_bot(seat: Seat, number: int) -> None:
    with acting(seat) as host:
        if (other := _anothers(host, number)).is_here:
            _let_a_bot_play(other, Seat.Presence.AWAY)


def free(seat: Seat, number: int) -> None:
    """Opens another's seat to the invitation. They can take it back until a guest sits there."""
    with acting(seat) as host:
        if not ((other := _anothers(host, number)).has_left or other.is_empty):
            _let_a_bot_play(other, Seat.Presence.FREED)


def allow_hints(seat: Seat, are_allowed: bool) -> None:
    with acting(seat) as host:
        _must_be_host(host)
        tell_the_table(host.game, allows_hints=are_allowed)


def offer_link(seat: Seat, is_offered: bool) -> None:
    with acting(seat) as host:
        _must_be_host(host)
        link = host.game.invitation or uuid4()  # a second tap must not void the first's
        tell_the_table(host.game, invitation=link if is_offered else None)


def choose_coaching(seat: Seat, is_wanted: bool) -> None:
    with acting(seat) as own:
        if is_wanted and not own.game.allows_hints:
            raise PitchError("The host allows no hints or coaching at this table.")
        change(own, is_coached=is_wanted)


def _must_be_host(seat: Seat) -> None:
    if not seat.is_host:
        raise PitchError("Only the host can change the table.")


def _anothers(host: Seat, number: int) -> Seat:
    _must_be_host(host)
    other = seat_numbered(host.game, number)
    if other is None or other == host:
        raise PitchError("That is not a guest's seat.")
    return other


def _let_a_bot_play(seat: Seat, presence: Seat.Presence) -> None:
    change(seat, presence=presence, since=timezone.now() if seat.is_here else seat.since)
    if seat.has_left:
        change(seat, last_hand=len(seat.game.hands), is_host=False, wants=None, handover=None)


def take_back(seat: Seat) -> None:
    with acting(seat) as own:
        if not own.is_here:
            change(own, presence=Seat.Presence.HERE, since=timezone.now())


def others_staying(seat: Seat) -> list[Seat]:
    others = (other for other in seat.game.people if other != seat)
    return [other for other in others if not (other.is_empty or other.has_left)]


def leave(seat: Seat) -> None:
    """Takes a person out of the game, and frees their seat. The last to leave abandons it."""
    with changing(seat.game) as now:
        own = seat_of(now, seat.player_id)
        if not (own and now.is_playing):
            return
        if own.has_left:
            change(own, presence=Seat.Presence.LEFT)
        elif others_staying(own):
            _let_a_bot_play(own, Seat.Presence.LEFT)
        else:
            ended = {"status": SavedGame.Status.ABANDONED, "revision": F("revision") + 1}
            tell_the_table(now, updated=timezone.now(), **ended)


def empty_out(seat: Seat) -> None:
    """Puts a new row in a seat's place, which keeps nothing of its person."""
    Seat(pk=seat.pk, game=seat.game, number=seat.number, presence=Seat.Presence.LEFT).save()


def forget_player(instance: Player, **kwargs: Any) -> None:
    """Takes a player who is being deleted out of their games, as a receiver of `pre_delete`.

    A game stays while it is anyone else's too.
    """
    own = Seat.objects.of(instance.pk)
    games = SavedGame.objects.filter(pk__in=own.values("game"))
    # Held first, or two people who go at once would each leave the game to the other.
    list(games.select_for_update().order_by("pk").values_list("pk"))
    others = Seat.objects.filter(player__isnull=False, game__in=own.values("game"))
    shared = others.exclude(player=instance).values("game")
    games.exclude(pk__in=shared).delete()
    own.filter(presence=Seat.Presence.REPLACED).delete()
    for seat in own.select_related("game"):
        leave(seat)
        empty_out(seat)
