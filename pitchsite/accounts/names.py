"""Names that differ only in case are one name."""

from typing import Any
from unicodedata import normalize

from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet


def folded(name: str) -> str:
    return normalize("NFKC", name).replace("\0", "").strip().casefold()[:150]


def names_like(typed: str) -> list[str]:
    """The accounts with this name, oldest first. Release 0.1.0 let in both Émile and émile."""
    name = folded(typed)
    # A database may know the cases of ASCII letters alone.
    likely = User.objects.filter(Q(username__iexact=name) | Q(username__regex="[^ -~]"))
    names = likely.order_by("pk").values_list("username", flat=True)
    return [found for found in names if folded(found) == name]


def failed_sign_ins(user: User) -> QuerySet[Any]:
    attempts: QuerySet[Any] = AccessAttempt.objects.filter(username=folded(user.username))
    return attempts
