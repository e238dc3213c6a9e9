"""The lessons and puzzles that staff have written."""

import re
from typing import Any, Self, TypeVar

from django.db import models
from django.urls import reverse

from play.models import FormerSlug, Variant
from play.models.variants import WithRules
from tutorial.exercises.goals import AT_THE_TABLE, GOALS
from tutorial.exercises.staff_tasks import QUESTIONS

STAFF_NUMBERS = 1_000_000
"""Added to a staff puzzle's key, so that no shipped puzzle will ever have its number."""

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
