"""The page that starts a streak of puzzles, and shows how it went."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from play.models import Variant
from play.views.lookup import with_rules
from play.web.rules_links import link
from play.web.visitor import ensure_player_id, player_id
from tutorial.puzzles.streaks import results_to_study, start_streak, streak_of


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_rules
def streak_page(request: HttpRequest, variant: Variant) -> HttpResponse:
    """Shows how the latest streak went. Posted, it starts one, or goes on with it."""
    if request.method == "POST":
        streak = start_streak(ensure_player_id(request), variant.rules)
        return redirect(link(request, "puzzle", streak.waiting, on="streak"))
    latest = streak_of(player_id(request), variant.rules)
    context = {"variant": variant, "streak": latest, "results": latest and results_to_study(latest)}
    return render(request, "tutorial/streak.html", context)
