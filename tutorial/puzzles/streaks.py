"""A streak: puzzles that get harder until the first miss."""

from django.db import transaction

from play.engine import Rules
from play.engine.families import family_of
from tutorial.models import Streak
from tutorial.puzzles.picking import streak_puzzle

FIRST_RATING, RISE = 700, 50


def streak_of(player_id: int | None, rules: Rules) -> Streak | None:
    if player_id is None:
        return None
    return Streak.objects.filter(player_id=player_id, family=family_of(rules).value).first()


def _lengthen(streak: Streak, rules: Rules) -> None:
    rating = FIRST_RATING + RISE * len(streak.puzzles)
    streak.puzzles.append(streak_puzzle(streak.player_id, rules, rating, streak.puzzles))
    streak.best = max(streak.best, streak.length)


@transaction.atomic
def start_streak(player_id: int, rules: Rules) -> Streak:
    """One that is under way goes on, so that a second tap or a second tab cannot end it."""
    rows, family = Streak.objects.select_for_update(), family_of(rules).value
    streak, _ = rows.get_or_create(player_id=player_id, family=family)
    if streak.is_over or not streak.puzzles:
        streak.puzzles, streak.is_over = [], False
        _lengthen(streak, rules)
        streak.save()
    return streak


@transaction.atomic
def answer_streak(streak: Streak, rules: Rules, puzzle: int, is_solved: bool) -> Streak:
    """Only the first answer to its latest puzzle counts."""
    streak = Streak.objects.select_for_update().get(pk=streak.pk)
    if streak.waiting == puzzle:
        if is_solved:
            _lengthen(streak, rules)
        streak.is_over = not is_solved
        streak.save()
    return streak
