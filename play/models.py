import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone

from play.engine import Game, Rules, Table
from play.storage import FORMAT, load_hand


class Player(models.Model):
    """Someone with progress to keep. The browser's session holds the id."""

    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Player {self.pk}"


class Variant(models.Model):
    name = models.CharField(max_length=60)
    slug = models.SlugField(unique=True, help_text="The last part of the page's address.")
    text = models.TextField(
        blank=True, max_length=20_000, help_text="Markdown, shown above the generated rules."
    )
    position = models.PositiveSmallIntegerField(default=100, help_text="Lower is listed first.")
    options = models.JSONField(default=dict, editable=False)
    # The fields as last shipped, which tells a staff edit from an outdated copy.
    shipped = models.JSONField(default=dict, editable=False)

    class Meta:
        ordering = ["position", "name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("variant", args=[self.slug])

    @property
    def rules(self) -> Rules:
        return Rules().changed(self.options)


class SavedGameQuerySet(models.QuerySet["SavedGame"]):
    def of(self, player_id: int | None) -> "SavedGameQuerySet":
        return self.filter(player_id=player_id) if player_id else self.none()


class SavedGame(models.Model):
    """A game as its record. It copies its variant, so that editing one never changes it."""

    class Status(models.TextChoices):
        PLAYING = "playing"
        FINISHED = "finished"
        ABANDONED = "abandoned"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE)
    seat = models.PositiveSmallIntegerField()
    is_practice = models.BooleanField(default=False)
    variant_name = models.CharField(max_length=60)
    format = models.PositiveSmallIntegerField(default=FORMAT)
    options = models.JSONField()
    hands = models.JSONField()
    status = models.CharField(max_length=9, choices=Status, default=Status.PLAYING)
    revision = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(auto_now_add=True)
    updated = models.DateTimeField(default=timezone.now)

    objects = SavedGameQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.variant_name}, hand {len(self.hands)}"

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.id])

    @property
    def rules(self) -> Rules:
        return Rules().changed(self.options)

    def current(self) -> Game:
        """The game from its latest hand on. A move never needs the earlier ones."""
        return Game((load_hand(self.rules, self.hands[-1]),))

    def tables(self) -> list[Table]:
        rules = self.rules
        return [load_hand(rules, stored).table for stored in self.hands]
