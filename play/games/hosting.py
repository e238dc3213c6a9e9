"""Changes who is at a table: seats guests, hands seats to a bot and back, and lets people leave."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from play.engine import PitchError
from play.models import Player, SavedGame, Seat

FULL = "This table is full."
OVER = "This game is over."
WITHDRAWN = "The host has withdrawn this link, or part of it is missing. Ask for a new one."


def tell_the_table(saved: SavedGame, **changes: Any) -> None:
    """Marks the game as changed, so that the others' next polls find that there is news."""
    SavedGame.objects.filter(pk=saved.pk).update(pulse=F("pulse") + 1, **changes)
    saved.pulse += 1


@contextmanager
def _changing(saved: SavedGame) -> Iterator[SavedGame]:
    """Locks the game's row and yields the game as it is now, so changes to its seats take turns."""
    with transaction.atomic():
        tell_the_table(saved)
        now = SavedGame.objects.filter(pk=saved.pk).first()
        if now is None:
            raise PitchError(OVER)
        yield now


def seat_on_offer(saved: SavedGame) -> Seat:
    """Picks the empty seat for a guest, or raises PitchError with why there is none.

    A seat that the table is waiting for goes first.
    """
    if not saved.is_playing:
        raise PitchError(OVER)
    if not (empty := [seat for seat in saved.people if seat.is_empty]):
        raise PitchError(FULL)
    return max(empty, key=lambda seat: seat.is_here)


def sit_down(saved: SavedGame, invitation: UUID, player_id: int, name: str) -> None:
    with _changing(saved) as now:
        if any(seat.player_id == player_id for seat in now.people):
            return  # the form was sent twice
        if now.invitation != invitation:
            raise PitchError(WITHDRAWN)
        seat = seat_on_offer(now)
        if any(other.name.casefold() == name.casefold() for other in now.people):
            raise PitchError(f"There is already a {name} at this table. Add an initial.")
        taken = {"player_id": player_id, "name": name, "presence": Seat.Presence.HERE}
        now.seats.filter(pk=seat.pk).update(created=timezone.now(), **taken)


def hand_to_a_bot(seat: Seat) -> None:
    with _changing(seat.game) as now:
        here = now.seats.filter(pk=seat.pk, presence=Seat.Presence.HERE)
        here.update(presence=Seat.Presence.AWAY)


def take_back(seat: Seat) -> None:
    with _changing(seat.game) as now:
        now.seats.taken().filter(pk=seat.pk).update(presence=Seat.Presence.HERE)


def others_staying(seat: Seat) -> list[Seat]:
    others = (other for other in seat.game.people if other != seat and not other.is_empty)
    return [other for other in others if other.presence != Seat.Presence.LEFT]


def leave(seat: Seat) -> None:
    """Takes a person out of the game.

    The last person to leave abandons it. A host who leaves is followed by a guest.
    """
    with _changing(seat.game) as now:
        if not now.is_playing:
            return
        seat = next(each for each in now.people if each == seat)
        if not (others := others_staying(seat)):
            ended = {"status": SavedGame.Status.ABANDONED, "revision": F("revision") + 1}
            tell_the_table(now, updated=timezone.now(), **ended)
            return
        now.seats.filter(pk=seat.pk).update(presence=Seat.Presence.LEFT, is_host=False)
        if seat.is_host:
            heir = max(others, key=lambda other: other.is_here)
            now.seats.filter(pk=heir.pk).update(is_host=True)


def forget_player(instance: Player, **kwargs: Any) -> None:
    """Takes a player who is being deleted out of their games, as a receiver of `pre_delete`.

    A game stays while it is anyone else's too.
    """
    own = Seat.objects.of(instance.pk)
    games = SavedGame.objects.filter(pk__in=own.values("game"))
    # Held first, or two people who go at once would each leave the game to the other.
    list(games.select_for_update().order_by("pk").values_list("pk"))
    others = Seat.objects.taken().filter(game__in=own.values("game"))
    shared = others.exclude(player=instance).values("game")
    games.exclude(pk__in=shared).delete()
    for seat in own.select_related("game"):
        leave(seat)
        # A new row in its place keeps nothing of theirs.
        Seat(pk=seat.pk, game=seat.game, number=seat.number, presence=Seat.Presence.LEFT).save()
