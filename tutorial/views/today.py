"""The pages that show the day's session, start it and move it on."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from play.engine.families import family_of
from play.games import starting
from play.games.practice import Practice
from play.models import SavedGame, Variant
from play.views.lookup import with_rules
from play.web import limits
from play.web.htmx import go_to
from play.web.rules_links import keep_rules, link
from play.web.visitor import ensure_player_id, player_id
from tutorial.course.lessons import Hands, Lesson, course
from tutorial.course.staff_lessons import find_staff_lesson, home_of
from tutorial.models import StaffLesson
from tutorial.standing.judging import judge_pending
from tutorial.today import clock
from tutorial.today.days import calendar_of
from tutorial.today.sessions import Sitting, plan_after, sitting_of, start_sitting, stops_of
from tutorial.views.lessons import deal_hand

View = Callable[..., HttpResponse]


def with_sitting(view: View) -> View:
    """Gives the view the session in the address. One that has been replaced leads to today's."""

    @wraps(view)
    def found(request: HttpRequest, session_id: int, **rest: Any) -> HttpResponse:
        sitting = sitting_of(player_id(request))
        if not sitting or sitting.row.pk != session_id:
            return go_to(request, reverse("today"))
        keep_rules(request, sitting.variant.slug)
        return view(request, sitting, **rest)

    return found


def next_address(sitting: Sitting) -> str:
    """Gives the address of the task that is waiting, or of the session where none is to answer."""
    if sitting.is_finished or sitting.is_at_the_hand:
        return sitting.row.get_absolute_url()
    return reverse("today_task", args=[sitting.row.pk, sitting.place + 1])


def find_lesson(variant: Variant, slug: str) -> Lesson | None:
    """Finds a session's lesson. One by staff is still there if its variant has been edited."""
    if not StaffLesson.key_in(slug):
        return course(variant.rules).get(slug)
    written = find_staff_lesson(slug, with_drafts=False)
    return written if written and home_of(written.row) else None


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_rules
def today_page(request: HttpRequest, variant: Variant) -> HttpResponse:
    """Shows the day's session, or the plan for it. Posted, it starts it or goes on with it."""
    day = clock.local_day(request)
    if request.method == "POST":
        return _go_on(request, start_sitting(ensure_player_id(request), variant, day))
    player = player_id(request)
    latest = sitting_of(player)
    if latest and latest.is_for(day, variant.rules):
        return _show(request, latest)
    judge_pending(player, family_of(variant.rules))
    parts = plan_after(latest, player, variant).parts
    context = {
        "variant": variant,
        "stops": stops_of(parts),
        "minutes": sum(part.minutes for part in parts),
        "elsewhere": latest if latest and latest.is_of(day) and not latest.is_finished else None,
    }
    return render(request, "today/plan.html", context | _days(request))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_sitting
def session_page(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    """Shows how far a session has come. Posted, it goes on, or skips the part that is named."""
    if request.method != "POST":
        return _show(request, sitting)
    if "skip" not in request.POST:
        return _go_on(request, sitting)
    # The form names the part, so that a second tap does not skip the next one too.
    if not sitting.is_finished and request.POST["skip"] == str(sitting.stop_at(sitting.place).end):
        sitting.skip_part()
    return redirect(sitting.row)


def _show(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    context = {"sitting": sitting, "variant": sitting.variant, "stops": sitting.stops}
    if sitting.is_finished:
        return render(request, "today/end.html", context | _days(request))
    context["current"] = sitting.stop_at(sitting.place)
    return render(request, "today/session.html", context | _days(request))


def _days(request: HttpRequest) -> dict[str, Any]:
    return {
        "calendar": calendar_of(player_id(request), clock.local_day(request)),
        "offset": clock.offset_of(request) or 0,
        "times": clock.times_now(),
    }


def _go_on(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    if sitting.is_at_the_hand:
        return redirect(sitting.row.game or _deal(request, sitting))
    return redirect(next_address(sitting))


def _deal(request: HttpRequest, sitting: Sitting) -> SavedGame:
    """Deals the session's hand. If its lesson has been withdrawn, any hand will do."""
    limits.spend(request, limits.GAMES)
    player, lesson = sitting.row.player_id, find_lesson(sitting.variant, sitting.tasks[-1].name)
    hands = lesson.hands if lesson else Hands("", "", Practice())
    game_id = starting.ticket_id(player, "today", sitting.row.pk)
    game = deal_hand(game_id, player, sitting.variant, hands)
    sitting.set_hand(game)
    return game


@require_POST
@with_rules
def set_clock(request: HttpRequest, variant: Variant) -> HttpResponse:
    """Sets the clock's cookie, as the script would."""
    response = redirect(link(request, "today"))
    if (offset := request.POST.get("offset", "")) in clock.OFFSETS:
        age = settings.SESSION_COOKIE_AGE
        response.set_cookie(clock.COOKIE, offset, max_age=age, samesite="Lax")
    return response
