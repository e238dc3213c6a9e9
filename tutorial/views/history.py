from collections import defaultdict
from collections.abc import Iterable

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.models import SavedGame
from play.players import player_id
from tutorial.chart import cost_chart

GAMES_A_PAGE = 20
GAMES_COUNTED = 100
"""The figures are over this many of the latest games, so that they show how one plays now."""


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    games = SavedGame.objects.of(player_id(request)).select_related("review")
    games = games.defer("hands", "options").order_by("-created")
    latest = list(games[:GAMES_COUNTED])
    reviewed = [game for game in reversed(latest) if _cost(game) is not None]
    page = Paginator(games, GAMES_A_PAGE).get_page(request.GET.get("page"))
    costs = [_cost(game) or 0 for game in reviewed]
    context = {
        "page": page,
        "games": [(game, _cost(game)) for game in page],
        "bids": _make_rates(latest),
        "chart": cost_chart(costs, [game.had_help for game in reviewed]) if costs[1:] else None,
        "reviewed": len(reviewed),
    }
    return render(request, "tutorial/history.html", context)


def _cost(game: SavedGame) -> float | None:
    """For each of the player's decisions, over the hands that have been reviewed."""
    review = getattr(game, "review", None)
    return review.cost / review.decisions if review and review.decisions else None


def _make_rates(games: Iterable[SavedGame]) -> dict[str, list[tuple[str, list[str]]]]:
    """By variant and then by bid: how it went without help, and with."""
    results = defaultdict[str, dict[str, tuple[list[bool], list[bool]]]](dict)
    for game in games:
        for bid, made in game.own_bids:
            results[game.variant_name].setdefault(bid, ([], []))[game.had_help].append(made)

    def rate(made: list[bool]) -> str:
        return f"{sum(made)} of {len(made)} ({sum(made) / len(made):.0%})" if made else "–"

    return {
        name: [(bid, list(map(rate, bids[bid]))) for bid in sorted(bids, key=lambda b: (len(b), b))]
        for name, bids in results.items()
    }
