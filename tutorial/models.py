from django.db import models

from play.models import Player


class StepDone(models.Model):
    """Lessons are files, so a step is known by its lesson's slug and its own id."""

    player = models.ForeignKey(Player, models.CASCADE)
    lesson = models.SlugField(db_index=False)
    step = models.SlugField(db_index=False)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "lesson", "step"], name="step_done_once")
        ]

    def __str__(self) -> str:
        return f"{self.lesson}: {self.step}"


class PuzzleAttempt(models.Model):
    player = models.ForeignKey(Player, models.CASCADE)
    puzzle = models.PositiveIntegerField()
    right_first_time = models.BooleanField()
    solved = models.BooleanField()
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "puzzle"], name="one_attempt_a_puzzle")
        ]

    def __str__(self) -> str:
        return f"Puzzle {self.puzzle}"
