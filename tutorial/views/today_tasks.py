"""The page of one task in the day's session, which asks what the task's own page would."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from play.coach.themes import THEMES
from play.web.htmx import go_to
from play.web.links import Link
from play.web.rules_links import link
from tutorial.course.drills import DRILLS
from tutorial.course.progress import lesson_progress
from tutorial.puzzles.picking import find_puzzle
from tutorial.reviews.mistakes import as_puzzle, due_mistakes, mistakes_of
from tutorial.today.sessions import Sitting
from tutorial.today.tasks import Kind, Task
from tutorial.views.drills import drill_stage, variant_of_miss
from tutorial.views.lessons import step_stage
from tutorial.views.puzzles import pick_puzzle, puzzle_stage, served_puzzle
from tutorial.views.revisit import mistake_stage
from tutorial.views.stage import Stage, dots
from tutorial.views.today import find_lesson, next_address, with_sitting

WITHDRAWN = "Something in today's practice has been withdrawn, so we have left it out."
UNGRADED = "We could not grade a position from your games fairly, so we have left it out."
MOST_STAND_INS = 2
"""Grading is slow, so a request tries only this many mistakes in place of one."""


class Asked(NamedTuple):
    title: str
    stage: Stage
    is_behind: bool = False
    """Whether the player has done it elsewhere since the session was planned."""
    report: str = ""


@require_http_methods(["GET", "HEAD", "POST"])
@with_sitting
def task_page(request: HttpRequest, sitting: Sitting, number: int) -> HttpResponse:
    place, session = number - 1, sitting.row.get_absolute_url()
    task = (
        sitting.tasks[place] if 0 <= place <= min(sitting.place, len(sitting.tasks) - 1) else None
    )
    if not task or task.kind == Kind.HAND or task.is_skipped:
        return go_to(request, next_address(sitting))
    if task.kind == Kind.PUZZLE and not task.number:
        # It is picked only now, so that it follows the rating and repeats none before it.
        theme = task.name if task.name in THEMES else ""
        if not sitting.set_puzzle(place, pick_puzzle(request, sitting.variant.rules, theme)):
            return go_to(request, request.path)  # another tab has just picked one

    stop, asked = sitting.stop_at(place), ASKERS[task.kind](request, sitting, task)
    if not asked:
        messages.info(request, UNGRADED if task.kind == Kind.MISTAKE else WITHDRAWN)
        _leave_out(sitting, place)
        return go_to(request, _after(sitting, stop.end, sitting.place))
    if asked.is_behind and place == sitting.place and request.method != "POST":
        sitting.pass_task(place)
        return redirect(_after(sitting, stop.end, number))
    if asked.stage.attempt.is_done:
        sitting.pass_task(place)

    done = [each < sitting.place for each in range(stop.first, stop.end)]
    stage = replace(
        asked.stage,
        address=request.path,
        onward=Link("Next", _after(sitting, stop.end, number)),
        dots=dots(done, number - stop.first),
    )
    page = {"title": asked.title, "session": session, "report": asked.report}
    return stage.render(request, "today/task.html", **page)


def _after(sitting: Sitting, end: int, place: int) -> str:
    """Leads to the task at this place. After a part's end, the session says what comes next."""
    if place >= end:
        return sitting.row.get_absolute_url()
    return reverse("today_task", args=[sitting.row.pk, place + 1])


def _leave_out(sitting: Sitting, place: int) -> None:
    """Skips a task that is withdrawn, and with a lesson that has gone, the rest of its steps."""
    task = sitting.tasks[place]
    is_lesson_gone = task.kind == Kind.STEP and not find_lesson(sitting.variant, task.name)
    if is_lesson_gone and sitting.stop_at(place).is_current:
        sitting.skip_part()
    else:
        sitting.pass_task(place, is_skipped=True)


def _mistake(request: HttpRequest, sitting: Sitting, task: Task) -> Asked | None:
    """Asks a mistake. One that turns out too close to grade gives way to the next that is due."""
    player = sitting.row.player_id
    mistakes = [*mistakes_of(player).filter(key=task.name)]
    if request.method != "POST":  # an answer belongs to the position that was shown
        planned = [each.name for each in sitting.tasks]
        mistakes += due_mistakes(player).exclude(key__in=planned)[:MOST_STAND_INS]
    for mistake in mistakes:
        if puzzle := as_puzzle(mistake):
            if mistake.key != task.name:
                sitting.set_mistake(task, mistake.key)
            stage = mistake_stage(request, sitting.variant, mistake, puzzle)
            return Asked("From your game", stage, is_behind=mistake.due is None)
    return None


def _puzzle(request: HttpRequest, sitting: Sitting, task: Task) -> Asked | None:
    if not find_puzzle(task.number):
        return None
    puzzle, _ = served_puzzle(request, task.number, sitting.variant.rules)
    stage = puzzle_stage(request, sitting.variant, puzzle, "today")
    return Asked(puzzle.name, stage, report=link(request, "report_puzzle", puzzle.id, on="today"))


def _drill(request: HttpRequest, sitting: Sitting, task: Task) -> Asked | None:
    if task.name not in DRILLS:
        return None
    variant = variant_of_miss(sitting.variant, task.rules)
    return Asked(DRILLS[task.name].title, drill_stage(request, variant, task.name, task.number))


def _step(request: HttpRequest, sitting: Sitting, task: Task) -> Asked | None:
    lesson = find_lesson(sitting.variant, task.name)
    steps = [step.id for step in lesson.steps] if lesson else []
    if not lesson or task.step not in steps:
        return None
    progress = lesson_progress(sitting.row.player_id, sitting.variant.rules, lesson)
    stage = step_stage(request, sitting.variant, progress, steps.index(task.step) + 1)
    return Asked(lesson.title, stage, is_behind=task.step in progress.done and not task.is_repeat)


ASKERS: dict[str, Callable[[HttpRequest, Sitting, Task], Asked | None]] = {
    Kind.MISTAKE: _mistake,
    Kind.PUZZLE: _puzzle,
    Kind.DRILL: _drill,
    Kind.STEP: _step,
}
