"""Deleting all that the site keeps about someone."""

from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db import transaction

from pitchsite.accounts.names import failed_sign_ins
from play.models import Player
from play.web.locks import giving_way

NO_NAME = "A deleted account"


@giving_way
def erase(user_id: int | None, player_id: int | None, session_key: str | None = None) -> bool:
    """Deletes an account, or else a guest. Returns whether there was anything to delete.

    It takes a sign-in's locks, in the same order. The session that asked ends in the same
    transaction, so that its other requests cannot start a new guest.
    """
    user = User.objects.select_for_update().filter(pk=user_id or 0).first()
    players = Player.objects.select_for_update().filter(user=user)
    player = (players if user else players.filter(pk=player_id or 0)).first()
    if user:
        user.delete()
    elif player:
        transaction.on_commit(partial(_end_sessions, "player", player.pk, player.created))
        player.delete()
    else:
        return False
    Session.objects.filter(pk=session_key).delete()
    return True


def forget_account(instance: User, **kwargs: Any) -> None:
    """Removes a deleted account's sessions, its failed sign-ins and its name in the admin's log."""
    failed_sign_ins(instance).delete()
    about_users = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User))
    about_users.filter(object_id=str(instance.pk)).update(object_repr=NO_NAME)
    transaction.on_commit(partial(_end_sessions, SESSION_KEY, str(instance.pk)))


def _end_sessions(name: str, value: object, since: datetime | None = None) -> None:
    """Deletes the sessions that hold this value. Each must be decoded, so it holds no lock."""
    sessions = Session.objects.all()
    if since:
        lifetime = timedelta(seconds=settings.SESSION_COOKIE_AGE)
        sessions = sessions.filter(expire_date__gte=since + lifetime)
    keys = [row.pk for row in sessions.iterator() if row.get_decoded().get(name) == value]
    Session.objects.filter(pk__in=keys).delete()
