"""The content check, for one step as staff have typed it."""

from functools import lru_cache

from play.engine import PitchError, read_record
from tutorial.authoring.content_check import lacking_terms, step_faults, wording_faults
from tutorial.course.staff_lessons import set_task, staff_step
from tutorial.exercises.base import Working
from tutorial.models import StaffStep


@lru_cache(maxsize=32)
def worked_out(task: str, record: str) -> Working | str:
    """Works a step out, or says why it cannot. That takes seconds, unless it is saved already."""
    if same := StaffStep.objects.filter(task=task, record=record).first():
        return dict(same.working)
    try:
        return set_task(task, record).work_out()
    except PitchError as error:
        return str(error)


def faults_by_field(row: StaffStep) -> dict[str, list[str]]:
    """Lists a staff step's faults under the fields to blame, and gives the row its working."""
    try:
        rules = read_record(row.record).table.rules
    except PitchError as error:
        return {"position": [str(error)]}
    if isinstance(working := worked_out(row.task, row.record), str):
        return {"task": [working]}
    row.working = working
    step = staff_step(row)
    wording = list(wording_faults(step))
    faults = {"task": [fault for fault in step_faults(step) if fault not in wording]}
    faults |= {name: [*lacking_terms(getattr(row, name), rules)] for name in StaffStep.WORDS}
    faults["text"] += wording
    if not (faults["task"] or step.hint or step.exercise.hint()):
        faults["hint"].append("This task has no hint of its own, so write one.")
    return {name: found for name, found in faults.items() if found}
