from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.models import SavedGame
from play.web.visitor import player_id
from play.wording.english import counted
from tutorial.views import game_links
from tutorial.views.charts import cost_chart

GAMES_A_PAGE = 20
GAMES_COUNTED = 100
"""The figures are over this many of the latest games, so that they show how one plays now."""


class GameRow(NamedTuple):
    game: SavedGame
    cost: float | None

    @property
    def is_waiting(self) -> bool:
        return self.game.status == SavedGame.Status.PLAYING

    @property
    def address(self) -> str:
        return self.game.get_absolute_url() if self.is_waiting else game_links.review(self.game)

    @property
    def standing(self) -> str:
        game = self.game
        if game.is_practice:
            return "Second try" if game.retry_of else "Practice"
        if game.status == SavedGame.Status.FINISHED:
            return {True: "Won", False: "Lost", None: "Drawn"}[game.has_won]
        return "Under way" if self.is_waiting else "Abandoned"

    @property
    def help(self) -> str:
        counts = {"hint": self.game.hints, "take-back": self.game.take_backs}
        return ", ".join(counted(count, noun) for noun, count in counts.items() if count)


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
        "games": [GameRow(game, _cost(game)) for game in page],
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
        for bid, made, had_help in game.bids_made():
            results[game.variant_name].setdefault(bid, ([], []))[had_help].append(made)

    def rate(made: list[bool]) -> str:
        return f"{sum(made)} of {len(made)} ({sum(made) / len(made):.0%})" if made else "–"

    return {
        name: [(bid, list(map(rate, bids[bid]))) for bid in sorted(bids, key=lambda b: (len(b), b))]
        for name, bids in results.items()
    }
