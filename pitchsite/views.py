"""The home page and the health check."""

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.log import log_response
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from pitchsite.outages import NO_ANSWER, outage
from pitchsite.storage import try_writing
from play.engine import read_cards
from play.models import Seat
from play.web.previews import Preview
from play.web.visitor import player_id
from tutorial.course.progress import course_progress, has_begun, next_lesson
from tutorial.views.game_in_use import game_in_use
from tutorial.views.today_offer import today_offer

GAMES_OFFERED = 3
HOME_TITLE = "Learn how to play the card game Pitch (Setback, High-Low-Jack)"
HOME_ABOUT = (
    "Learn to play Pitch, also called Setback, High-Low-Jack or Smear, under your own table's "
    "rules. Free lessons, puzzles, and games with bots or friends."
)


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    player = player_id(request)
    game = game_in_use(player)
    course = course_progress(player, game.variant.rules, game.staff_lessons)
    today = today_offer(request, game.variant.rules, has_begun(course))
    waiting = Seat.objects.of(player).waiting()
    if today and today.hand:
        waiting = waiting.exclude(game=today.hand)
    context = {
        "preview": Preview.indexed(HOME_TITLE, HOME_ABOUT, reverse("home")),
        "today": today,
        "waiting": [(seat, seat.game) for seat in waiting[:GAMES_OFFERED]],
        "next_lesson": next_lesson(course),
        "has_begun": has_begun(course),
        "own": game.variant if game.is_own else None,
        "fan": zip(read_cards("AH 2H JH TS"), ("High", "Low", "Jack", "Game"), strict=True),
    }
    return render(request, "pitchsite/home.html", context)


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        try_writing()
    except DatabaseError as error:
        response = HttpResponse(f"{outage(error) or NO_ANSWER}\n", "text/plain", status=503)
        log_response("Unhealthy", response=response, request=request, exception=error)
        return response
    return HttpResponse("ok\n", "text/plain")
