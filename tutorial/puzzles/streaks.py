"""A streak: puzzles that get harder until the first miss."""

from django.db import transaction

from play.engine import Rules
from play.engine.families import family_of
from tutorial.models import Streak
from tutorial.puzzles.picking import find_puzzle, streak_puzzle
from tutorial.puzzles.puzzle import Puzzle

FIRST_RATING, RISE = 700, 50


def streak_of(player_id: int | None, rules: Rules) -> Streak | None:
    if player_id is None:
        return None
    return Streak.objects.filter(player_id=player_id, family=family_of(rules).value).first()


def _lengthen(streak: Streak, rules: Rules) -> None:
    rating = FIRST_RATING + RISE * len(streak.puzzles)
    streak.puzzles.append(streak_puzzle(streak.player_id, rules, rating, streak.puzzles))
    streak.best = max(streak.best, streak.length)


def is_served(number: int) -> bool:
    """Whether a puzzle is still there, and neither withdrawn nor retired."""
    puzzle = find_puzzle(number)
    return puzzle is not None and not puzzle.is_retired


@transaction.atomic
def start_streak(player_id: int, rules: Rules) -> Streak:
    """Starts a streak, or goes on with one under way, so that a second tap cannot end it.

    If the puzzle that it waits on has been withdrawn or retired, another takes its place.
    """
    rows, family = Streak.objects.select_for_update(), family_of(rules).value
    streak, _ = rows.get_or_create(player_id=player_id, family=family)
    if streak.is_over or not streak.puzzles:
        streak.puzzles, streak.is_over = [], False
    elif is_served(streak.puzzles[-1]):
        return streak
    else:
        streak.puzzles.pop()
    _lengthen(streak, rules)
    streak.save()
    return streak


def answer_streak(player_id: int, rules: Rules, puzzle: Puzzle, is_solved: bool) -> None:
    """Counts the first answer to the puzzle that a streak waits on, by whatever link it came."""
    own_rules = puzzle.exercise.view.table.rules
    if family_of(rules) is not family_of(own_rules):
        rules = own_rules
    found = streak_of(player_id, rules)
    if not found or found.waiting != puzzle.id:
        return
    with transaction.atomic():
        streak = Streak.objects.select_for_update().get(pk=found.pk)
        if streak.waiting == puzzle.id:  # another tab may have answered meanwhile
            if is_solved:
                _lengthen(streak, rules)
            streak.is_over = not is_solved
            streak.save()


def results_to_study(streak: Streak) -> list[tuple[int | None, bool]]:
    """Lists a streak's results, with None for the number of a puzzle that was withdrawn."""
    return [(n if find_puzzle(n) else None, is_solved) for n, is_solved in streak.results]
