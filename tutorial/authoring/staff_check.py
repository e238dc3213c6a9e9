"""Checks one step as staff have written it. A false or empty step is refused. Style is advice."""

from functools import lru_cache

from play.engine import PitchError, Record, write_move
from tutorial.authoring.content_check import (
    answer_faults,
    color_faults,
    lacking_terms,
    length_faults,
)
from tutorial.authoring.giveaway_check import promise_faults, ways_to_crib
from tutorial.authoring.task_needs import lacking
from tutorial.course.staff_lessons import plain_step, read_step_record, set_task
from tutorial.exercises.base import ContentError, Exercise, Working
from tutorial.exercises.kinds.play import Play
from tutorial.exercises.kinds.select import Select
from tutorial.exercises.steps import Step
from tutorial.models import StaffStep

NOTHING_TO_LEARN = "Every move that South may make is right here, so there is nothing to learn."


def misfit(task: str, record: Record) -> str:
    """Says why a task does not fit a position, as far as that shows without a search."""
    try:
        exercise = _set(task, record)
        if not exercise.needs_working:
            _check_answers(task, exercise)
    except PitchError as error:
        return str(error)
    return ""


@lru_cache(maxsize=32)
def worked_out(task: str, record: str) -> Working | str:
    """Works a step out, or says why it is refused. That may take seconds, unless it is saved."""
    try:
        exercise = _set(task, read_step_record(record))
        same = StaffStep.objects.filter(task=task, record=record).first()
        exercise.working = dict(same.working) if same else exercise.work_out()
        _check_answers(task, exercise)
    except PitchError as error:
        return str(error)
    return exercise.working


def _set(task: str, record: Record) -> Exercise:
    if lack := lacking(task, record):
        raise ContentError(lack)
    exercise = set_task(task, record)
    if isinstance(exercise, Play) and exercise.goal.is_reached(exercise.start) is not None:
        raise ContentError("That goal is already settled, whatever is played.")
    return exercise


def _check_answers(task: str, exercise: Exercise) -> None:
    """Raises ContentError unless answers are both right and wrong, and no mark tells which."""
    step, view = plain_step(task, exercise), exercise.view
    if isinstance(exercise, Select) and not any(fit.is_right for fit in exercise.fits.values()):
        raise ContentError("South has no card to mark.")
    for fault in answer_faults(step):
        raise ContentError(fault)
    if exercise.kind == "pick" and task != "pick legal":
        moves = (write_move(view.table.rules, move) for move in view.legal_moves)
        if all(exercise.grade((move,)).verdict == "right" for move in moves):
            raise ContentError(NOTHING_TO_LEARN)
    for way in ways_to_crib(step):
        raise ContentError(f"The table gives the answer away: it can be passed by {way}.")


def advice_on(step: Step) -> dict[str, list[str]]:
    """Lists what might read better in a step's words, under the field that has them."""
    rules = step.exercise.view.table.rules
    advice = {}
    for name in StaffStep.WORDS:
        words = getattr(step, name)
        advice[name] = [*lacking_terms(words, rules), *color_faults(words)]
    advice["text"] += [*length_faults(step), *promise_faults(step)]
    return {name: found for name, found in advice.items() if found}
