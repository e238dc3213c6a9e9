"""Attempts at puzzles, their ratings, streaks and reports."""

from django.db import models

from play.engine.families import Family
from play.models import Player, Report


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


class PuzzleReport(Report):
    puzzle = models.PositiveIntegerField()

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return f"Puzzle {self.puzzle}"
