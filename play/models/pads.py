"""A score pad for a game at a real table."""

from typing import Literal, NotRequired, TypedDict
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
    blank: NotRequired[int]
    """The side whose total was left blank, and so got the rest."""
    dealer: NotRequired[int]
    """The dealer's number. Without it, the deal passed as usual from the hand before."""
    seating: NotRequired[list[int]]
    """The pad's seating when the hand was played."""


class Adjustment(TypedDict):
    """A line that is no hand: a penalty, a correction, or the totals that the pad starts from."""

    key: str
    kind: Literal["start", "adjustment"]
    """A hand has no kind."""
    changes: list[int]
    """By column."""
    note: str
    hands_played: NotRequired[int]
    """How many hands came before the starting totals, in a game of so many hands."""


class Removal(TypedDict):
    """What it takes to put a removed line back."""

    place: int
    entry: Entry | Adjustment
    next_dealer: int | None


class PadQuerySet(models.QuerySet["Pad"]):
    def of(self, player_id: int | None) -> "PadQuerySet":
        return self.filter(player_id=player_id) if player_id else self.none()


class Pad(WithRules):
    """A score pad. Anyone who has its address may read it, and only its keeper may write."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(Player, models.CASCADE)
    variant_name = models.CharField(max_length=60)
    names = models.JSONField()
    """The players' names. A place in this list is a player's number, wherever they sit."""
    seating = models.JSONField(default=list)
    """The players' numbers clockwise. Empty until they change seats."""
    first_dealer = models.PositiveSmallIntegerField(default=0)
    next_dealer = models.PositiveSmallIntegerField(null=True)
    """The next dealer, where that does not follow from the last hand."""
    entries = models.JSONField(default=list)
    """Each `Entry` and `Adjustment`, in order."""
    removals = models.JSONField(default=list)
    """The removals since a line was last added, with the latest last."""
    revision = models.PositiveIntegerField(default=0)
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(default=timezone.now)

    objects = PadQuerySet.as_manager()

    def __str__(self) -> str:
        return ", ".join(self.names)

    def get_absolute_url(self) -> str:
        return reverse("pad", args=[self.id])
