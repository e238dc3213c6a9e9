import uuid

from django.db import models
from django.urls import reverse

from play.engine.families import Family
from play.models import Player, Report, SavedGame
from tutorial.exercises.goals import AT_THE_TABLE, GOALS

STAFF_NUMBERS = 1_000_000
"""Added to a staff puzzle's key, so that no shipped puzzle will ever have its number."""


class StepDone(models.Model):
    """Lessons are files, so a step is known by its lesson's slug and its own id.

    It counts in every game of the family in which it was done.
    """

    player = models.ForeignKey(Player, models.CASCADE)
    family = models.SlugField(db_index=False, default=Family.FOUR_POINT.value)
    lesson = models.SlugField(db_index=False)
    step = models.SlugField(db_index=False)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "family", "lesson", "step"], name="step_done_once"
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
    is_right = models.BooleanField()
    retake = models.CharField(max_length=7, choices=Retake, blank=True)
    # Whether the lesson has been gone through since.
    is_revisited = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "family", "lesson", "step"], name="checked_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.lesson}: {self.step}"


class Rated(models.Model):
    rating = models.FloatField()
    deviation = models.FloatField()

    class Meta:
        abstract = True


class PuzzleAttempt(Rated):
    """A player's first attempt at a puzzle, with their rating in its family after it."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    family = models.SlugField(db_index=False, default=Family.FOUR_POINT.value)
    puzzle = models.PositiveIntegerField()
    right_first_time = models.BooleanField()
    solved = models.BooleanField()
    change = models.SmallIntegerField()
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "puzzle"], name="one_attempt_a_puzzle")
        ]
        indexes = [models.Index(fields=["player", "id"], name="latest_attempt")]

    def __str__(self) -> str:
        return f"Puzzle {self.puzzle}"


class PuzzleRating(Rated):
    """It replaces a puzzle's estimate from the first attempt on."""

    puzzle = models.PositiveIntegerField(primary_key=True)

    def __str__(self) -> str:
        return f"Puzzle {self.puzzle}"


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

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "name"], name="one_row_a_skill")]

    def __str__(self) -> str:
        return self.name


class StaffPuzzle(models.Model):
    record = models.TextField(
        "hand record",
        help_text="Stop it at the turn that the player must take.",
    )
    goal = models.CharField(max_length=10, choices=GOALS, default=AT_THE_TABLE)
    is_published = models.BooleanField(
        "published", default=False, help_text="Only staff can see and try a draft."
    )
    themes = models.JSONField(default=list, editable=False)
    estimate = models.PositiveSmallIntegerField("first rating", default=0, editable=False)
    working = models.JSONField(default=dict, editable=False)

    class Meta:
        verbose_name = "puzzle"

    def __str__(self) -> str:
        return f"Puzzle {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("puzzle", args=[self.number])

    @property
    def number(self) -> int:
        return STAFF_NUMBERS + (self.pk or 0)


class Review(models.Model):
    """The coach's review of a saved game, or of a record that a player has entered."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE)
    game = models.OneToOneField(SavedGame, models.CASCADE, null=True)
    seat = models.PositiveSmallIntegerField()
    # That seat's, over the hands reviewed so far.
    decisions = models.PositiveIntegerField(default=0)
    cost = models.FloatField(default=0)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Review of {self.game or 'a record'}"

    def get_absolute_url(self) -> str:
        return reverse("game_review", args=[self.id])


class HandReview(models.Model):
    """Anyone who has its address may read it, so the id is all that keeps it private."""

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

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["review", "number"], name="one_a_hand")]

    def __str__(self) -> str:
        return f"Hand {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("hand_review", args=[self.id])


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


class PuzzleReport(Report):
    puzzle = models.PositiveIntegerField()

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return f"Puzzle {self.puzzle}"
