"""What the coach has found in the hands that a player played."""

import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone

from play.models import Player, SavedGame


class Review(models.Model):
    """The coach's review of a seat in a saved game, or of a record that a player has entered."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE)
    game = models.ForeignKey(SavedGame, models.CASCADE, null=True, db_index=False)
    seat = models.PositiveSmallIntegerField()
    # The game's, when its finished hands were last given their rows.
    revision = models.PositiveIntegerField(null=True)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "player"], name="one_review_each")]

    def __str__(self) -> str:
        return f"Review of {self.game or 'a record'}"

    def get_absolute_url(self) -> str:
        return reverse("game_review", args=[self.id])


class HandReview(models.Model):
    """The review of one hand. Anyone who has its address may read it, so its id is the secret."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    review = models.ForeignKey(Review, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField()
    record = models.TextField()
    # Null until the coach has been through the hand.
    verdicts = models.JSONField(null=True)
    # Its line in the game's review, kept so that the page need not replay every hand.
    digest = models.JSONField(null=True)
    # In a second try, the opening turns that came from the first, and are not judged.
    given_turns = models.PositiveSmallIntegerField(default=0)
    # For a hand at a shared table: the fields of its `Credits`.
    credits = models.JSONField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["review", "number"], name="one_a_hand")]

    def __str__(self) -> str:
        return f"Hand {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("hand_review", args=[self.id])


class PlayedHand(models.Model):
    """A hand in which a person made moves of their own, and what those cost."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    family = models.SlugField(db_index=False)
    game = models.ForeignKey(SavedGame, models.CASCADE, db_index=False)
    seat = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    ended = models.DateTimeField(default=timezone.now)
    # The places, among the hand's moves, of those that the person made alone. Null stands for
    # all of the seat's, in a game from before they were kept that had no help at all.
    own_moves = models.JSONField(null=True)
    # Null until the hand is judged. The other two are then a `Measure`.
    cost = models.FloatField(null=True)
    share = models.FloatField(default=0)
    partings = models.JSONField(default=list)

    class Meta:
        indexes = [models.Index(fields=["player", "family", "ended", "id"], name="latest_hands")]
        constraints = [
            models.UniqueConstraint(fields=["game", "seat", "number"], name="played_once")
        ]

    def __str__(self) -> str:
        return f"Hand {self.number}"


class Mistake(models.Model):
    """A position that a player got wrong in a game. It waits until they get it right."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    position = models.TextField()
    key = models.CharField(max_length=12)
    working = models.JSONField(default=dict)
    # Null once it is mended.
    due = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="queued_once")]

    def __str__(self) -> str:
        return f"Mistake {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("mistake", args=[self.pk])
