"""Deleting all that the site keeps about someone."""

from typing import Any

from django.contrib.auth.models import User
from django.db import transaction

from pitchsite.accounts.names import failed_sign_ins
from play.models import Player


@transaction.atomic
def erase(user_id: int | None, player_id: int | None) -> bool:
    """Whether there was anything to delete. It takes a sign-in's locks, in the same order."""
    user = User.objects.select_for_update().filter(pk=user_id or 0).first()
    players = Player.objects.select_for_update().filter(user=user)
    player = (players if user else players.filter(pk=player_id or 0)).first()
    if owner := user or player:
        owner.delete()
    return owner is not None


def forget_sign_ins(instance: User, **kwargs: Any) -> None:
    """Receives a user's `post_delete`, so that deleting one in the admin does it too."""
    failed_sign_ins(instance).delete()
