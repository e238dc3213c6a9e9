"""Makes the changes to a shared table take turns, and lets the people at it hear of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from play.engine import PitchError
from play.models import SavedGame, Seat

OVER = "This game is over."
NOT_YOURS = "You no longer have a seat at this table."


def tell_the_table(saved: SavedGame, **changes: Any) -> None:
    """Marks the game as changed, so that the others' next polls find that there is news."""
    SavedGame.objects.filter(pk=saved.pk).update(pulse=F("pulse") + 1, **changes)
    saved.pulse += 1


@contextmanager
def changing(saved: SavedGame) -> Iterator[SavedGame]:
    """Locks the game's row and yields the game as it is now. Afterward, it sees to the host."""
    with transaction.atomic():
        tell_the_table(saved)
        now = SavedGame.objects.filter(pk=saved.pk).first()
        if now is None:
            raise PitchError(OVER)
        yield now
        if now.is_playing and now.is_shared:
            _keep_a_host(now)


@contextmanager
def acting(seat: Seat) -> Iterator[Seat]:
    """Locks a game that is under way, and yields the person's seat as it is now."""
    with changing(seat.game) as now:
        if not now.is_playing:
            raise PitchError(OVER)
        if not (own := seat_of(now, seat.player_id)):
            raise PitchError(NOT_YOURS)
        yield own


def seat_of(saved: SavedGame, player_id: int | None) -> Seat | None:
    return next((seat for seat in saved.people if player_id and seat.player_id == player_id), None)


def seat_numbered(saved: SavedGame, number: int) -> Seat | None:
    return next((seat for seat in saved.people if seat.number == number), None)


def change(seat: Seat, **fields: Any) -> None:
    """Writes only these fields, so that a move's tallies are never written over."""
    Seat.objects.filter(pk=seat.pk).update(**fields)
    vars(seat).update(fields)


def make_host(heir: Seat) -> None:
    heir.game.seats.update(is_host=False)
    change(heir, is_host=True)
    tell_the_table(heir.game, host_changed=timezone.now())


def _keep_a_host(saved: SavedGame) -> None:
    """Passes the host's part on if the host has gone, to someone who is here if anyone is."""
    staying = (seat for seat in saved.seats.taken().order_by("pk") if not seat.has_left)
    heir = max(staying, key=lambda seat: (seat.is_here, seat.is_host), default=None)
    if heir and not heir.is_host:
        make_host(heir)
