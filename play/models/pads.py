"""A score pad for a game at a real table."""

from typing import NotRequired, TypedDict
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone

from play.models.players import Player
from play.models.variants import WithRules


class Entry(TypedDict):
    """One hand, as the keeper gave it. The totals are worked out again from all of them."""

    key: str
    """It names the hand in an address, and tells a form that is sent twice."""
    bidder: int
    bid: int
    takers: dict[str, int]
    totals: list[int]
    swept: bool
    partner: NotRequired[int]


class PadQuerySet(models.QuerySet["Pad"]):
    def of(self, player_id: int | None) -> "PadQuerySet":
        return self.filter(player_id=player_id) if player_id else self.none()


class Pad(WithRules):
    """Anyone who has its address may read it, and only its keeper may write."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(Player, models.CASCADE)
    variant_name = models.CharField(max_length=60)
    names = models.JSONField()
    first_dealer = models.PositiveSmallIntegerField(default=0)
    entries = models.JSONField(default=list)
    revision = models.PositiveIntegerField(default=0)
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(default=timezone.now)

    objects = PadQuerySet.as_manager()

    def __str__(self) -> str:
        return ", ".join(self.names)

    def get_absolute_url(self) -> str:
        return reverse("pad", args=[self.id])
