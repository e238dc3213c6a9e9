"""The rows of players' progress, ratings and reviews, and of what staff have written."""

import re
import uuid
from typing import Any, Self, TypeVar

from django.db import models
from django.urls import reverse
from django.utils import timezone

from play.engine.families import Family
from play.models import FormerSlug, Player, Report, SavedGame, Variant
from play.models.variants import WithRules
from tutorial.exercises.goals import AT_THE_TABLE, GOALS
from tutorial.exercises.staff_tasks import QUESTIONS

STAFF_NUMBERS = 1_000_000
"""Added to a staff puzzle's key, so that no shipped puzzle will ever have its number."""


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
    # For a plan that was missed: each theme that was reached, and whether it was played rightly.
    credits = models.JSONField(null=True)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "puzzle"], name="one_attempt_a_puzzle")
        ]
        indexes = [models.Index(fields=["player", "id"], name="latest_attempt")]

    def __str__(self) -> str:
        return f"Puzzle {self.puzzle}"


class PuzzleRating(Rated):
    """A puzzle's rating, which replaces its estimate from the first attempt on."""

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
    # For a drill that grows harder, how far up its levels the player has climbed.
    rung = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "name"], name="one_row_a_skill")]

    def __str__(self) -> str:
        return self.name


class Streak(models.Model):
    """A player's latest run of puzzles in one family, and their longest."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    family = models.SlugField(db_index=False)
    # All are solved but the last, which is waiting or was missed.
    puzzles = models.JSONField(default=list)
    is_over = models.BooleanField(default=False)
    best = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "family"], name="one_streak")]

    def __str__(self) -> str:
        return f"{self.length} in a row"

    @property
    def length(self) -> int:
        return max(len(self.puzzles) - 1, 0)

    @property
    def waiting(self) -> int | None:
        return None if self.is_over else self.puzzles[-1]

    @property
    def results(self) -> list[tuple[int, bool]]:
        """Lists each puzzle that has been answered, and whether it was solved."""
        answered = self.puzzles if self.is_over else self.puzzles[:-1]
        return [(puzzle, place < self.length) for place, puzzle in enumerate(answered)]


Work = TypeVar("Work", bound="ClubWork")


class ClubWorkQuerySet(models.QuerySet[Work]):
    def published_in(self, variant: Variant) -> Self:
        """Finds what is published for a variant, or for the one that these rules stand in for."""
        published = self.filter(is_published=True)
        if not variant.is_stand_in:
            return published.filter(variant=variant) if variant.pk else self.none()
        was_deleted = models.Q(variant=None, former_slug__slug=variant.slug)
        return published.filter(models.Q(variant__slug=variant.slug) | was_deleted)

    def unowned(self) -> Self:
        return self.filter(variant=None, former_slug=None)


class ClubWork(models.Model):
    """A lesson or a puzzle that staff have written for a `variant`. It outlives that variant."""

    variant_id: int | None
    # Where the variant's members find it once the variant is deleted.
    former_slug = models.ForeignKey(FormerSlug, models.SET_NULL, null=True, editable=False)

    objects = ClubWorkQuerySet.as_manager()

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.variant_id:
            self.former_slug = None
        super().save(*args, **kwargs)


class StaffPuzzle(ClubWork):
    variant = models.ForeignKey(
        Variant,
        models.SET_NULL,
        null=True,
        blank=True,
        help_text="It is listed on this game's page. The game's rules are copied into the record, "
        "so editing them never changes the puzzle.",
    )
    title = models.CharField(max_length=60, blank=True, help_text="Do not give the answer away.")
    record = models.TextField(
        "hand record",
        help_text="Stop it at the turn that the player must take.",
    )
    note = models.TextField(max_length=400, blank=True, help_text="Shown after the answer.")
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
        return self.title or f"Puzzle {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("puzzle", args=[self.number])

    @property
    def number(self) -> int:
        return STAFF_NUMBERS + (self.pk or 0)


class StaffLesson(WithRules, ClubWork):
    """A lesson by staff. Its rules are its variant's, as when it was last saved and checked."""

    PREFIX = "club-"

    title = models.CharField(max_length=60)
    summary = models.CharField(max_length=100, blank=True, help_text="One line, for the course.")
    variant = models.ForeignKey(
        Variant, models.SET_NULL, null=True, help_text="It joins this game's course."
    )
    position = models.PositiveSmallIntegerField(default=100, help_text="Lower is listed first.")
    is_published = models.BooleanField(
        "published", default=False, help_text="Only staff can see and take a draft."
    )

    class Meta:
        verbose_name = "lesson"
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("step", args=[self.slug, 1])

    @property
    def slug(self) -> str:
        """Makes the lesson's slug from its key.

        Progress is stored under it, so no edit changes it.
        """
        return f"{self.PREFIX}{self.pk}"

    @classmethod
    def key_in(cls, slug: str) -> int:
        """Reads a staff lesson's key from its slug. Any other slug gives 0."""
        found = re.fullmatch(rf"{cls.PREFIX}([1-9][0-9]{{0,8}})", slug)
        return int(found[1]) if found else 0


class StaffStep(models.Model):
    WORDS = ("text", "ask", "hint", "then")

    lesson = models.ForeignKey(StaffLesson, models.CASCADE, related_name="steps")
    number = models.PositiveSmallIntegerField(
        "order", default=1, help_text="Lower comes first. Equal ones stay as they were added."
    )
    text = models.TextField(
        max_length=1000,
        blank=True,
        help_text="Markdown, in 60 words at most. K♥ is drawn as a card.",
    )
    position = models.TextField(help_text="A hand record. The learner sits South.")
    task = models.CharField(max_length=40)
    ask = models.CharField(
        "question", max_length=120, blank=True, help_text="If you would word the task otherwise."
    )
    hint = models.CharField(max_length=200, blank=True, help_text="Offered after a wrong answer.")
    then = models.CharField(
        "takeaway", max_length=200, blank=True, help_text="Shown with the right answer."
    )
    # The position with the lesson's rules, and what the solver or the coach found in it.
    record = models.TextField(editable=False)
    working = models.JSONField(default=dict, editable=False)

    class Meta:
        verbose_name = "step"
        ordering = ["number", "pk"]

    def __str__(self) -> str:
        return self.ask or QUESTIONS.get(self.task, "")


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


class PuzzleReport(Report):
    puzzle = models.PositiveIntegerField()

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return f"Puzzle {self.puzzle}"
