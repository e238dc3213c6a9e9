"""Signing in brings the guest's progress into the account."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest

from play.models import KeptRules, Player, SavedGame
from tutorial.models import CheckAnswer, Mistake, PuzzleAttempt, Review, Skill, StepDone
from tutorial.puzzles.results import rate_again

OTHER_RULES = (
    "Your account's rules are in use. Those you chose as a guest are kept, on the Rules page."
)


@transaction.atomic
def adopt_guest(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """Receives `user_logged_in`."""
    own, _ = Player.objects.select_for_update().get_or_create(user=user)
    guests = Player.objects.select_for_update().filter(user=None)
    if guest := guests.filter(pk=request.session.get("player", 0)).first():
        if own.own_rules and guest.own_rules not in ("", own.own_rules):
            messages.info(request, OTHER_RULES)
        merge(guest, own)
    request.session["player"] = own.pk


def merge(guest: Player, own: Player) -> None:
    for model in (SavedGame, Review):
        model._default_manager.filter(player=guest).update(player=own)
    _move(KeptRules, ("key",), guest, own)
    _move(StepDone, ("lesson", "step"), guest, own)
    for theirs, ours in _move(Mistake, ("key",), guest, own):
        ours.due = ours.due and theirs.due and min(ours.due, theirs.due)
        ours.save()
    for theirs, ours in _move(CheckAnswer, ("lesson", "step"), guest, own):
        ours.is_right |= theirs.is_right
        ours.save()
    for theirs, ours in _move(Skill, ("name",), guest, own):
        ours.tried, ours.right = ours.tried + theirs.tried, ours.right + theirs.right
        if theirs.due and (ours.due is None or theirs.due < ours.due):
            ours.due, ours.card = theirs.due, theirs.card
        ours.save()

    both_are_rated = all(PuzzleAttempt.objects.filter(player=p).exists() for p in (guest, own))
    for theirs, ours in _move(PuzzleAttempt, ("puzzle",), guest, own):
        first, second = sorted((theirs, ours), key=lambda attempt: attempt.pk)
        first.player, first.solved = own, first.solved or second.solved
        second.delete()
        first.save()
    if both_are_rated:
        rate_again(own.pk)
    own.own_rules = own.own_rules or guest.own_rules
    own.save()
    guest.delete()


def _move(model: Any, key: tuple[str, ...], guest: Player, own: Player) -> list[tuple[Any, Any]]:
    """Gives the account the guest's rows. Returns those that it has its own of, in pairs."""

    def keyed(player: Player) -> dict[tuple[object, ...], Any]:
        rows = model.objects.filter(player=player)
        return {tuple(getattr(row, name) for name in key): row for row in rows}

    theirs, ours = keyed(guest), keyed(own)
    twins = [(row, ours[name]) for name, row in theirs.items() if name in ours]
    moving = model.objects.filter(player=guest).exclude(pk__in=[row.pk for row, _ in twins])
    moving.update(player=own)
    return twins
