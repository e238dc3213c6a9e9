"""A unit's check: one try at each question, and then what to revisit."""

from dataclasses import replace
from uuid import uuid4

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from play.models import Variant
from play.web.links import Link
from play.web.rules_links import link
from play.web.visitor import ensure_player_id, player_id
from tutorial.course.lessons import Unit, units
from tutorial.course.progress import (
    answer_check,
    check_results,
    course_progress,
    first_to_do,
    retake_check,
)
from tutorial.exercises.attempts import Attempt, read_attempt
from tutorial.exercises.steps import Step
from tutorial.views.lessons import game_of, with_part
from tutorial.views.stage import Dot, Stage, attempt_from


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_part(units)
def check_page(request: HttpRequest, variant: Variant, unit: Unit) -> HttpResponse:
    """Leads to the check's next question, or shows its result. Posted, it starts again."""
    slug, rules, player = unit.slug, variant.rules, player_id(request)
    if request.method == "POST" and player:
        retake_check(player, rules, unit)
    progress = course_progress(player, rules)
    results = check_results(progress, unit)
    if None in results:
        return redirect(link(request, "question", slug, results.index(None) + 1))
    entries = [progress[lesson.slug] for lesson in unit.lessons if not lesson.is_preview]
    slugs = list(units(rules))
    next_unit = next(map(units(rules).get, slugs[slugs.index(slug) + 1 :]), None)
    context = {
        "unit": unit,
        "right": results.count(True),
        "asked": len(results),
        "missed": [entry for entry in entries if entry.needs_another_look],
        "passed": [entry for entry in entries if entry.was_all_right],
        "offers_game": slug in (slugs[0], slugs[-1]),
        "offers_real_cards": slug == slugs[0],
        "variant": variant,
        "ticket": uuid4(),
        "game_ticket": uuid4(),
        "next_unit": next_unit,
        "opening": next_unit and (first_to_do(progress, next_unit.lessons) or next_unit.lessons[0]),
    }
    return render(request, "tutorial/check.html", context)


@require_safe
@with_part(units)
def retake_page(request: HttpRequest, variant: Variant, unit: Unit) -> HttpResponse:
    return render(request, "tutorial/retake.html", {"unit": unit})


@require_http_methods(["GET", "HEAD", "POST"])
@with_part(units)
def question_page(request: HttpRequest, variant: Variant, unit: Unit, number: int) -> HttpResponse:
    if not 1 <= number <= len(unit.questions):
        raise Http404
    lesson, step = unit.questions[number - 1]
    attempt = attempt_from(request, step)
    counts = (attempt.is_done or attempt.is_missed) and answer_check(
        ensure_player_id(request), variant.rules, lesson, step.id, not attempt.is_missed
    )
    results = check_results(course_progress(player_id(request), variant.rules), unit)
    if not counts and (earlier := results[number - 1]) is not None:
        attempt = _closed(step, earlier)
    onward = Link(
        "Next" if None in results else "See the result", link(request, "check", unit.slug)
    )
    answered = [Dot(r is True, n == number, r is False) for n, r in enumerate(results, 1)]
    address, game = link(request, "question", unit.slug, number), game_of(variant, lesson, step)
    stage = Stage(attempt, address, onward, game, answered, is_one_try=True)
    return stage.render(
        request, "tutorial/question.html", variant=variant, unit=unit, number=number
    )


def _closed(step: Step, was_right: bool) -> Attempt:
    """Shows the solution and how it counted, for a question that is met again, as through Back."""
    solved = read_attempt(step, QueryDict("do=solution"))
    counted = "You got this right." if was_right else "You missed this. Only a first answer counts."
    return replace(solved, notice=f"{counted} {solved.grading.reason}")
