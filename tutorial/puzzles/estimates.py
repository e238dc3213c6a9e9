"""A puzzle's first rating, from which bots go wrong and how much there is to weigh."""

from collections.abc import Collection, Iterable, Mapping

from play.bots import beginner, choose_move, rule_based
from play.coach.natural_moves import natural_discards
from play.engine import Phase, SeatView
from play.engine.moves import Choice
from tutorial.exercises.kinds.best import Best
from tutorial.exercises.kinds.play import Play
from tutorial.exercises.standards import CLEARLY_WRONG
from tutorial.puzzles.playbook_lines import line_use

HARD = 1600


def estimate(exercise: Best | Play) -> int:
    if isinstance(exercise, Best):
        return of_a_plan(of_a_decision(each.view, each.wrong) for each in exercise.decisions)
    view, wrong = exercise.view, exercise.wrong_starts
    rating = _by_habits(view, wrong) + 200 * (choose_move(view) in wrong)
    return rating + 100 * len(exercise.solution())


def of_a_plan(ratings: Iterable[int]) -> int:
    *others, hardest = sorted(ratings)
    return hardest + 300 * len(others)


def of_a_decision(view: SeatView, wrong: Mapping[Choice, float]) -> int:
    """Estimates the rating of one decision at the table. `wrong` has each wrong move's cost."""
    table = view.table
    subtlety = round(200 / max(min(wrong.values()), CLEARLY_WRONG))
    is_clubs = table.phase is not Phase.DISCARD and choose_move(view) in wrong
    is_lead = table.phase is Phase.PLAY and table.trick is None
    use = line_use(view, wrong)
    is_exception = use is not None and not use.holds
    return _by_habits(view, wrong) + 400 * (is_clubs + is_exception) + subtlety + 100 * is_lead


def _by_habits(view: SeatView, wrong: Collection[Choice]) -> int:
    rating = 500 + 50 * len(wrong)
    if view.table.phase is Phase.DISCARD:  # both bots discard alike
        return rating + 500 * (natural_discards(view)[0] in wrong)
    rating += 200 * (beginner.choose_move(view) in wrong)
    return rating + 300 * (rule_based.choose_move(view) in wrong)
