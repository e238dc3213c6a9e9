"""The pages of the course, of a lesson's steps and of its end."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any
from uuid import UUID, uuid4

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from play.coach.themes import BIDDING_THEMES
from play.engine import PRESETS, Rules
from play.engine.families import MODELS, family_of
from play.games import starting
from play.models import SavedGame, Seat, Variant
from play.playbook import playbook_for
from play.variants.lookup import closest_preset, shipped_variant
from play.views.lookup import variant_in_query, with_rules
from play.web import limits
from play.web.htmx import go_to
from play.web.links import Link, Row
from play.web.rules_links import keep_rules, link
from play.web.visitor import ensure_player_id, player_id
from tutorial.course.drills import DRILLS
from tutorial.course.lessons import Hands, Lesson, course
from tutorial.course.path import Leg
from tutorial.course.previews import page_preview
from tutorial.course.progress import (
    LessonProgress,
    course_progress,
    finish_step,
    first_to_do,
    has_begun,
    lesson_progress,
    next_lesson,
)
from tutorial.course.staff_lessons import find_staff_lesson, home_of, staff_lessons, with_staff_unit
from tutorial.exercises.steps import MOST_STEPS, Step
from tutorial.models import StaffLesson
from tutorial.puzzles.picking import themes_listed
from tutorial.views.other_games import other_games
from tutorial.views.stage import GameName, RulesNote, Stage, attempt_from, dots
from tutorial.views.tour_stage import TourStage, turn_dots

STEP_IS_GONE = "That step has been taken out of the lesson."


@require_safe
@never_cache
@with_rules
def course_page(request: HttpRequest, variant: Variant) -> HttpResponse:
    player, staffs = player_id(request), staff_lessons(variant)
    progress = course_progress(player, variant.rules, staffs)
    model = PRESETS[MODELS[family_of(variant.rules)]].rules
    earlier = variant_in_query(request, key) if (key := request.GET.get("from")) else None
    following = next_lesson(progress)
    has_strategy = not all(lesson.follows_the_rules for lesson in course(variant.rules).values())
    context = {
        "variant": variant,
        "preview": page_preview("course", variant),
        "earlier": earlier if earlier and earlier.rules != variant.rules else None,
        "legs": [Leg.of(u, progress, following) for u in with_staff_unit(variant.rules, staffs)],
        "next_lesson": following,
        "has_begun": has_begun(progress),
        "other_games": [] if has_begun(progress) else other_games(player, variant.rules),
        "known": sum(entry.is_known for entry in progress.values()),
        "count": len(progress),
        "model": None if has_strategy else closest_preset(model),
        "ticket": uuid4(),
    }
    return render(request, "tutorial/course.html", context)


View = Callable[..., HttpResponse]


def with_part(parts: Callable[[Rules], Mapping[str, object]]) -> Callable[[View], View]:
    """Turns a slug into its lesson or unit. One that this game lacks opens in a game with it."""

    def decorate(view: View) -> View:
        @wraps(view)
        def found(request: HttpRequest, variant: Variant, slug: str, **rest: Any) -> HttpResponse:
            if part := parts(variant.rules).get(slug):
                return view(request, variant, part, **rest)
            for rules in (PRESETS[game].rules for game in MODELS.values()):
                if slug in parts(rules):
                    return redirect(f"{request.path}?rules={closest_preset(rules).slug}")
            raise Http404

        return with_rules(found)

    return decorate


def with_lesson(view: View) -> View:
    """Turns a slug into its lesson as `with_part` does, but finds a staff lesson too.

    A staff lesson opens in its own variant.
    """
    shipped = with_part(course)(view)

    @wraps(view)
    def found(request: HttpRequest, slug: str, **rest: Any) -> HttpResponse:
        if not StaffLesson.key_in(slug):
            return shipped(request, slug=slug, **rest)
        lesson = find_staff_lesson(slug, with_drafts=_may_see_drafts(request))
        if not (lesson and (variant := home_of(lesson.row, _may_see_drafts(request)))):
            raise Http404
        keep_rules(request, variant.slug)
        return view(request, variant, lesson, **rest)

    return found


def _may_see_drafts(request: HttpRequest) -> bool:
    return any(request.user.has_perm(f"tutorial.{act}_stafflesson") for act in ("view", "change"))


def game_of(variant: Variant, lesson: Lesson, step: Step) -> GameName:
    return GameName.of(
        variant, None if lesson.follows_the_rules else step.exercise.view.table.rules
    )


@require_http_methods(["GET", "HEAD", "POST"])
@with_lesson
def step_page(
    request: HttpRequest, variant: Variant, lesson: Lesson, number: int | None = None
) -> HttpResponse:
    """Shows a lesson's step. With no number, it opens the first that is not yet done."""
    if answered := request.POST.get("step"):  # staff may have moved it since it was shown
        numbers = {step.id: place for place, step in enumerate(lesson.steps, 1)}
        if answered not in numbers:
            messages.info(request, STEP_IS_GONE)
            return go_to(request, link(request, "lesson", lesson.slug))
        number = numbers[answered]
    if not lesson.steps:  # under rules so odd that no position fits
        return redirect(link(request, "lesson_end", lesson.slug))
    if number is not None and not 1 <= number <= len(lesson.steps):
        if 1 <= number <= _most_steps(lesson):
            return redirect(link(request, "lesson", lesson.slug))
        raise Http404
    progress = lesson_progress(player_id(request), variant.rules, lesson)
    number = number or progress.next_number
    return step_stage(request, variant, progress, number).render(
        request, "tutorial/step.html", variant=variant, lesson=lesson, number=number
    )


def _most_steps(lesson: Lesson) -> int:
    """Gives how long a lesson may be in another game, or have been before a release or an edit."""
    if StaffLesson.key_in(lesson.slug):
        return MOST_STEPS
    longest: int = max(len(lesson.data["step"]), lesson.data.get("had_steps", 0))
    return longest if lesson.follows_the_rules else 0


def step_stage(
    request: HttpRequest, variant: Variant, progress: LessonProgress, number: int
) -> Stage:
    """Sets a lesson's step, and stores it once it is done. The day's session asks it too."""
    lesson = progress.lesson
    step = lesson.steps[number - 1]
    attempt = attempt_from(request, step)
    if attempt.is_done:
        finish_step(ensure_player_id(request), progress, step.id)
    address = link(request, "step", lesson.slug, number)
    onward, game = (
        Link("Next", _after_step(request, lesson, number)),
        game_of(variant, lesson, step),
    )
    if step.exercise.kind == "tour":
        return TourStage(attempt, address, onward, game, turn_dots(attempt))
    done = progress.done | ({step.id} if attempt.is_done else set())
    steps = dots([other.id in done for other in lesson.steps], number)
    # A staff lesson keeps the rules that it was checked under, though its variant has changed.
    note = RulesNote.against(variant, lesson.rules) if step.is_staffs else None
    return Stage(attempt, address, onward, game, steps, rules_note=note)


def _after_step(request: HttpRequest, lesson: Lesson, number: int) -> str:
    if number < len(lesson.steps):
        return link(request, "step", lesson.slug, number + 1)
    return link(request, "lesson_end", lesson.slug)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_lesson
def end_page(request: HttpRequest, variant: Variant, lesson: Lesson) -> HttpResponse:
    """Shows the ways to use a lesson's idea. Posted, it deals a practice hand."""
    slug, hands = lesson.slug, lesson.hands
    dealt_under = shipped_variant(hands.preset) if hands.preset else variant
    if request.method == "POST":
        limits.spend(request, limits.GAMES)
        player = ensure_player_id(request)
        game_id = starting.ticket_id(player, request.POST.get("ticket"), slug)
        return redirect(deal_hand(game_id, player, variant, hands))
    # The lesson itself stands in for its twin, or is added if it is a draft.
    staffs = {each.slug: each for each in staff_lessons(variant)}
    staffs |= {slug: lesson} if StaffLesson.key_in(slug) else {}
    progress = course_progress(player_id(request), variant.rules, staffs.values())
    parts = with_staff_unit(variant.rules, list(staffs.values()))
    leg = Leg.of(next(unit for unit in parts if lesson in unit.lessons), progress)
    later = [entry.lesson for entry in progress.values()][progress[slug].number :]
    if not leg.result:  # its check comes before the next unit
        later = [each for each in later if each in leg.unit.lessons]
    context = {
        "variant": variant,
        "lesson": lesson,
        "leg": leg,
        "entry": progress[slug],
        "following": first_to_do(progress, later),
        "more": [] if lesson.follows_the_rules else _more_on(request, lesson, variant, dealt_under),
        "ticket": uuid4(),
    }
    return render(request, "tutorial/lesson_end.html", context)


def deal_hand(game_id: UUID, player: int, variant: Variant, hands: Hands) -> SavedGame:
    """Deals one of a lesson's practice hands, against the player's usual bots."""
    dealt_under = shipped_variant(hands.preset) if hands.preset else variant
    fields = {"real_cards": hands.is_like_real_cards, **Seat.objects.of(player).usual_levels()}
    return starting.start(game_id, player, dealt_under, hands.practice, **fields)


def _more_on(
    request: HttpRequest, lesson: Lesson, variant: Variant, dealt_under: Variant
) -> list[Row]:
    """Lists the pages, drills and puzzles that go with a lesson on strategy."""
    listed, book = themes_listed(variant.rules), playbook_for(variant.rules)
    rows = []
    if {*lesson.themes} & BIDDING_THEMES:
        rows.append(Row("Bidding guide", "What to bid, on one page.", link(request, "guide")))
    if any(map(book.line, lesson.themes)):
        rows.append(Row("Playbook", "Which card to play, on one page.", link(request, "playbook")))
    for slug in lesson.drills:
        address = link(request, "drill", slug, rules=dealt_under.slug)
        rows.append(Row(DRILLS[slug].title, DRILLS[slug].about, address, "Drill"))
    for slug in filter(listed.__contains__, lesson.themes):
        address = link(request, "next_puzzle", theme=slug)
        rows.append(Row(listed[slug].title, listed[slug].about, address, "Puzzles"))
    return rows
