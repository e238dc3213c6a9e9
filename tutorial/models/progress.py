"""What a player has done in the course, and what they practice from day to day."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from play.engine.families import Family
from play.models import Player, SavedGame
from play.models.variants import WithRules


class StepDone(models.Model):
    """A lesson's step that a player has done, known by the lesson's slug and the step's id.

    It counts in every game of the family in which it teaches the same.
    """

    player = models.ForeignKey(Player, models.CASCADE)
    family = models.SlugField(db_index=False, default=Family.FOUR_POINT.value)
    lesson = models.SlugField(db_index=False)
    step = models.SlugField(db_index=False)
    # The rules that it was done under, as a house rules key. With none, it counts under any.
    rules = models.TextField(blank=True, default="")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "family", "lesson", "step", "rules"], name="step_done_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.lesson}: {self.step}"


class CheckAnswer(models.Model):
    """The first answer to a question in a unit's check.

    A retake keeps the answers that passed a lesson, and notes beside each how it went this time.
    """

    class Retake(models.TextChoices):
        WAITING = "waiting"
        MISSED = "missed"

    player = models.ForeignKey(Player, models.CASCADE)
    family = models.SlugField(db_index=False, default=Family.FOUR_POINT.value)
    lesson = models.SlugField(db_index=False)
    step = models.SlugField(db_index=False)
    # The rules that it was done under, as a house rules key. With none, it counts under any.
    rules = models.TextField(blank=True, default="")
    is_right = models.BooleanField()
    retake = models.CharField(max_length=7, choices=Retake, blank=True)
    # Whether the lesson has been gone through since.
    is_revisited = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "family", "lesson", "step", "rules"], name="checked_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.lesson}: {self.step}"


class Skill(models.Model):
    """How a player does at one theme or drill, and when it is next due."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    name = models.SlugField(db_index=False)
    tried = models.PositiveIntegerField(default=0)
    right = models.PositiveIntegerField(default=0)
    # The position last counted, so that a reload does not count it again.
    latest = models.CharField(max_length=12, blank=True)
    # The scheduler's card, from the first miss on.
    card = models.JSONField(default=dict)
    due = models.DateTimeField(null=True)
    # For a drill, the rules under which it was missed, as a house rules key.
    missed_under = models.TextField(blank=True)
    # For a drill that grows harder, how far up its levels the player has climbed.
    rung = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "name"], name="one_row_a_skill")]

    def __str__(self) -> str:
        return self.name


class PracticeDay(models.Model):
    """A day on which a player gave an answer or made a move, by their own clock at the time."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    day = models.DateField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "day"], name="one_row_a_day")]

    def __str__(self) -> str:
        return str(self.day)


class DailySession(WithRules):
    """A player's latest session of daily practice. It keeps the rules that it was started under."""

    player = models.OneToOneField(Player, models.CASCADE)
    # By the player's own clock.
    day = models.DateField()
    rules_key = models.TextField()
    # Each is a `Part`, and `place` counts their tasks that are behind the player.
    parts = models.JSONField()
    place = models.PositiveSmallIntegerField(default=0)
    # The habit that it works on, if any.
    leak = models.SlugField(blank=True, db_index=False)
    # Its hand, once that is dealt.
    game = models.ForeignKey(SavedGame, models.SET_NULL, null=True)
    revision = models.PositiveIntegerField(default=0)
    updated = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Practice on {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("today_session", args=[self.pk])
