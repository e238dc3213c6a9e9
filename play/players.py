"""A guest becomes a player at their first move, never by reading a page."""

from django.http import HttpRequest
from django.utils import timezone

from play.models import Player


def player_id(request: HttpRequest) -> int | None:
    found: int | None = request.session.get("player")
    today = timezone.now().date().isoformat()
    if found and request.session.get("seen") != today:
        request.session["seen"] = today  # any change to the session renews its cookie
    return found


def ensure_player_id(request: HttpRequest) -> int:
    found = player_id(request)
    if found is None or not Player.objects.filter(pk=found).exists():
        found = request.session["player"] = Player.objects.create().pk
        player_id(request)
    return found
