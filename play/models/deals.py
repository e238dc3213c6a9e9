"""A set of deals that many people play, and what is kept so that each meets the same hands."""

from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone

from play.models.players import Player
from play.models.stored_hand import StoredHand
from play.models.variants import WithRules

DEALS = 5


class DealSet(WithRules):
    """One day's deals for a game, or a set that someone has made to send round.

    It copies its variant, so that editing one never changes it. A player's try at it is a `Seat`.
    """

    id = models.UUIDField(primary_key=True, default=uuid4)
    variant_name = models.CharField(max_length=60)
    # The secret behind its cards and its draws. No page or download has it.
    seed = models.CharField(max_length=64)
    # For the day's deals: the day, and a digest of the rules.
    day = models.DateField(null=True)
    rules_digest = models.CharField(max_length=64, blank=True)
    maker = models.ForeignKey(Player, models.SET_NULL, null=True, db_index=False)
    title = models.CharField(max_length=24, blank=True)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["maker", "created"], name="sets_in_order")]
        constraints = [
            models.UniqueConstraint(fields=["day", "rules_digest"], name="one_set_a_day")
        ]

    def __str__(self) -> str:
        return self.title or ("Daily deals" if self.is_daily else "Five deals")

    def get_absolute_url(self) -> str:
        return reverse("deal_set", args=[self.id])

    @property
    def is_daily(self) -> bool:
        return self.day is not None


class Deal(models.Model):
    """One deal of a set. Its cards are stored, so that a new shuffle cannot change them."""

    deal_set = models.ForeignKey(DealSet, models.CASCADE, related_name="deals", db_index=False)
    number = models.PositiveSmallIntegerField()
    # The hand before its first bid, as a game stores one.
    cards = models.JSONField()
    # South's cards in order, by which the deal is known wherever it turns up.
    south = models.CharField(max_length=200, db_index=True)
    # The hand as Club played it from South. Null until someone reaches the deal.
    par = models.JSONField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal_set", "number"], name="dealt_once")]

    def __str__(self) -> str:
        return f"Deal {self.number} of {DEALS}"

    @property
    def clubs_hand(self) -> StoredHand:
        """Gives the par of a deal that someone has reached."""
        par: StoredHand | None = self.par
        assert par
        return par

    @property
    def is_last(self) -> bool:
        return self.number == DEALS


class Reply(models.Model):
    """What the bots did at one point of a deal. It does not say whose move they answered."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="replies", db_index=False)
    # A digest of every turn up to that point.
    position = models.CharField(max_length=64)
    # The moves, in the groups in which the table shows them.
    steps = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "position"], name="one_reply")]

    def __str__(self) -> str:
        return " ".join(self.steps)
