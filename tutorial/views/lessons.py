from uuid import uuid4

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from play import games, limits
from play.coach.themes import THEMES
from play.htmx import render_stage
from play.models import SavedGame
from play.players import ensure_player_id, player_id
from play.variants import own_variant, shipped_variant
from tutorial.drills import DRILLS
from tutorial.lessons import Lesson, course, unit_of, units
from tutorial.progress import check_results, course_progress, finish_step, next_lesson
from tutorial.views.stage import attempt_from, stage_context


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
        finish_step(ensure_player_id(request), slug, step.id)
    done = progress.done | ({step.id} if attempt.is_done else set())
    own = own_variant(player_id(request))
    onward = reverse("lesson_end", args=[slug])
    if number < len(lesson.steps):
        onward = reverse("step", args=[slug, number + 1])
    context = {
        "own": own,
        "own_notes": own and lesson.notes_for(own.rules),
        "lesson": lesson,
        "number": number,
        "steps_done": [other.id in done for other in lesson.steps],
        "address": reverse("step", args=[slug, number]),
        "onward": ("Next", onward),
    }
    return render_stage(request, "tutorial/step.html", context | stage_context(attempt))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def end_page(request: HttpRequest, slug: str) -> HttpResponse:
    """Ways to use the lesson's idea. Posted, it deals a practice hand."""
    lesson = _lesson(slug)
    if request.method == "POST":
        limits.spend(request, limits.GAMES)
        player = ensure_player_id(request)
        game_id = games.ticket_id(player, request.POST.get("ticket"), slug)
        levels = SavedGame.objects.of(player).usual_levels()
        variant = shipped_variant(lesson.hands.rules)
        return redirect(games.start(game_id, player, variant, lesson.hands.practice, **levels))
    unit = unit_of(lesson)
    later = unit.lessons[[own.slug for own in unit.lessons].index(slug) + 1 :]
    context = {
        "lesson": lesson,
        "unit": unit,
        "is_finished": course_progress(player_id(request))[slug].is_finished,
        "following": later[0] if later else None,
        "themes": {theme: THEMES[theme] for theme in lesson.themes},
        "drills": {drill: DRILLS[drill] for drill in lesson.drills},
        "ticket": uuid4(),
    }
    return render(request, "tutorial/lesson_end.html", context)
