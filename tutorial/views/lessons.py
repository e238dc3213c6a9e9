from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from play.htmx import render_stage
from play.players import ensure_player_id, player_id
from play.variants import own_variant
from tutorial.glossary import terms
from tutorial.lessons import Lesson, course
from tutorial.progress import course_progress, finish_step, next_lesson
from tutorial.views.stage import attempt_from, stage_context


@require_safe
@never_cache
def course_page(request: HttpRequest) -> HttpResponse:
    progress = course_progress(player_id(request))
    context = {"progress": progress, "next_lesson": next_lesson(progress)}
    return render(request, "tutorial/course.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def step_page(request: HttpRequest, slug: str, number: int | None = None) -> HttpResponse:
    """With no number, the lesson opens at the first step not yet done."""
    progress = next((p for p in course_progress(player_id(request)) if p.lesson.slug == slug), None)
    if progress is None or (number is not None and not 1 <= number <= len(progress.lesson.steps)):
        raise Http404
    lesson, number = progress.lesson, number or progress.next_number
    step = lesson.steps[number - 1]
    attempt = attempt_from(request, step)
    if attempt.is_done:
        finish_step(ensure_player_id(request), slug, step.id)
    done = progress.done | ({step.id} if attempt.is_done else set())
    own = own_variant(player_id(request))
    context = {
        "own": own,
        "own_notes": own and lesson.notes_for(own.rules),
        "lesson": lesson,
        "number": number,
        "steps_done": [other.id in done for other in lesson.steps],
        "address": reverse("step", args=[slug, number]),
        "onward": _onward(lesson, number),
    }
    return render_stage(request, "tutorial/step.html", context | stage_context(attempt))


def _onward(lesson: Lesson, number: int) -> tuple[str, str]:
    """The label and address of what follows a step."""
    if number < len(lesson.steps):
        return "Next", reverse("step", args=[lesson.slug, number + 1])
    lessons = list(course().values())
    for following in lessons[lessons.index(lesson) + 1 :]:
        return f"Next lesson: {following.title}", reverse("step", args=[following.slug, 1])
    return "Now play a game", reverse("new_game")


@require_safe
def glossary(request: HttpRequest) -> HttpResponse:
    entries = {term.slug: term for term in terms().values()}
    return render(request, "tutorial/glossary.html", {"terms": sorted(entries.values())})
