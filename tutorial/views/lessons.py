from uuid import uuid4

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from play.coach.themes import THEMES
from play.games import starting
from play.models import SavedGame
from play.variants.lookup import own_variant, shipped_variant
from play.web import limits
from play.web.links import Link
from play.web.visitor import ensure_player_id, player_id
from tutorial.course.drills import DRILLS
from tutorial.course.lessons import Lesson, course, unit_of, units
from tutorial.course.progress import (
    check_results,
    course_progress,
    finish_step,
    first_to_do,
    next_lesson,
)
from tutorial.views.stage import RulesNote, Stage, attempt_from, dots


@require_safe
@never_cache
def course_page(request: HttpRequest) -> HttpResponse:
    progress = course_progress(player_id(request))
    parts = [
        (unit, [progress[lesson.slug] for lesson in unit.lessons], check_results(progress, unit))
        for unit in units().values()
    ]
    context = {
        "units": [
            (unit, entries, None if None in results else f"{results.count(True)} of {len(results)}")
            for unit, entries, results in parts
        ],
        "next_lesson": next_lesson(progress),
        "has_begun": any(entry.done or entry.checked for entry in progress.values()),
    }
    return render(request, "tutorial/course.html", context)


def _lesson(slug: str) -> Lesson:
    if slug not in course():
        raise Http404
    return course()[slug]


@require_http_methods(["GET", "HEAD", "POST"])
def step_page(request: HttpRequest, slug: str, number: int | None = None) -> HttpResponse:
    """With no number, the lesson opens at the first step not yet done."""
    lesson = _lesson(slug)
    if number is not None and not 1 <= number <= len(lesson.steps):
        raise Http404
    progress = course_progress(player_id(request))[slug]
    number = number or progress.next_number
    step = lesson.steps[number - 1]
    attempt = attempt_from(request, step)
    if attempt.is_done:
        finish_step(ensure_player_id(request), progress, step.id)
    done = progress.done | ({step.id} if attempt.is_done else set())
    stage = Stage(
        attempt,
        reverse("step", args=[slug, number]),
        Link("Next", _after_step(lesson, number)),
        dots([other.id in done for other in lesson.steps], number),
        _own_rules_note(request, lesson),
    )
    return stage.render(request, "tutorial/step.html", lesson=lesson, number=number)


def _after_step(lesson: Lesson, number: int) -> str:
    if number < len(lesson.steps):
        return reverse("step", args=[lesson.slug, number + 1])
    return reverse("lesson_end", args=[lesson.slug])


def _own_rules_note(request: HttpRequest, lesson: Lesson) -> RulesNote | None:
    if own := own_variant(player_id(request)):
        return RulesNote("Your table differs here", lesson.notes_for(own.rules), f"In {own.name}:")
    return None


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def end_page(request: HttpRequest, slug: str) -> HttpResponse:
    """Ways to use the lesson's idea. Posted, it deals a practice hand."""
    lesson = _lesson(slug)
    if request.method == "POST":
        limits.spend(request, limits.GAMES)
        player = ensure_player_id(request)
        game_id = starting.ticket_id(player, request.POST.get("ticket"), slug)
        levels = SavedGame.objects.of(player).usual_levels()
        variant = shipped_variant(lesson.hands.rules)
        return redirect(starting.start(game_id, player, variant, lesson.hands.practice, **levels))
    unit, progress = unit_of(lesson), course_progress(player_id(request))
    later = list(course().values())[progress[slug].number :]
    if None in check_results(progress, unit):  # its check comes before the next unit
        later = [each for each in later if unit_of(each) is unit]
    context = {
        "lesson": lesson,
        "unit": unit,
        "is_finished": progress[slug].is_finished,
        "offers_guide": unit.slug == "bidding" or "bid-by-the-score" in lesson.themes,
        "following": first_to_do(progress, later),
        "themes": {theme: THEMES[theme] for theme in lesson.themes},
        "drills": {drill: DRILLS[drill] for drill in lesson.drills},
        "ticket": uuid4(),
    }
    return render(request, "tutorial/lesson_end.html", context)
