"""Finds the player whom a request is from. A guest becomes one by moving, never by reading."""

from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.db import DatabaseError
from django.http import HttpRequest
from django.utils import timezone

from play.models import Player
from play.web.limits import browser_key
from play.web.locks import impatient

AT_ONCE = timedelta(seconds=30)


def player_id(request: HttpRequest) -> int | None:
    session, today = request.session, timezone.now().date()
    # A changed password or a deleted account ends a session only when its user is looked up.
    if SESSION_KEY in session and not request.user.is_authenticated:
        session.flush()
    found: int | None = session.get("player")
    if found and session.get("seen") != today.isoformat():
        # A page must open though the database is locked or full. The next will try again.
        with suppress(DatabaseError), impatient():
            Player.objects.filter(pk=found).update(last_seen=today)
            session["seen"] = today.isoformat()  # any change to the session renews its cookie
    return found


def ensure_player_id(request: HttpRequest) -> int:
    """Returns the id of the request's player, who is made now if there is none."""
    found, session = player_id(request), request.session
    if found and Player.objects.filter(pk=found).exists():
        return found
    if found and not session.exists(session.session_key or ""):
        raise Player.DoesNotExist("The player and their session have gone since the request began.")
    session["player"] = made = _new_player(request).pk
    player_id(request)
    return made


def _new_player(request: HttpRequest) -> Player:
    if request.user.is_authenticated:
        return Player.objects.get_or_create(user=request.user)[0]
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        return Player.objects.create()
    # First moves that are sent at once have no session yet, and must still be one player's.
    key = browser_key(request)
    Player.objects.filter(arrival=key, created__lt=timezone.now() - AT_ONCE).update(arrival=None)
    return Player.objects.get_or_create(arrival=key)[0]
