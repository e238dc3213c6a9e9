"""The page of a player's past games and their figures."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.db.models import F, OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.models import SavedGame, Seat
from play.web.visitor import player_id
from play.wording.english import counted
from tutorial.models import Review
from tutorial.views import game_links
from tutorial.views.charts import cost_chart

GAMES_A_PAGE = 20
GAMES_COUNTED = 100
"""The figures are over this many of the latest games, so that they show how one plays now."""


class GameRow(NamedTuple):
    seat: Seat
    cost: float | None

    @property
    def game(self) -> SavedGame:
        return self.seat.game

    @property
    def is_waiting(self) -> bool:
        return self.game.is_playing

    @property
    def address(self) -> str:
        return self.game.get_absolute_url() if self.is_waiting else game_links.review(self.game)

    @property
    def standing(self) -> str:
        game = self.game
        if game.is_practice:
            return "Second try" if game.retry_of else "Practice"
        if game.status == SavedGame.Status.FINISHED:
            return {True: "Won", False: "Lost", None: "Drawn"}[self.seat.has_won]
        return "Under way" if self.is_waiting else "Abandoned"

    @property
    def help(self) -> str:
        counts = {"hint": self.seat.hints, "take-back": self.seat.take_backs}
        return ", ".join(counted(count, noun) for noun, count in counts.items() if count)


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    seats = Seat.objects.of(player_id(request)).select_related("game").order_by("-created")
    costed = seats.defer("game__hands", "game__options").annotate(cost=_cost())
    latest = [GameRow(seat, seat.cost) for seat in costed[:GAMES_COUNTED]]
    reviewed = [row for row in reversed(latest) if row.cost is not None]
    page = Paginator(costed, GAMES_A_PAGE).get_page(request.GET.get("page"))
    listed: Iterable[Any] = page  # a Paginator loses the annotation's type
    costs = [row.cost or 0 for row in reviewed]
    context = {
        "page": page,
        "games": [GameRow(seat, seat.cost) for seat in listed],
        "bids": _make_rates(row.seat for row in latest),
        "chart": cost_chart(costs, [row.seat.had_help for row in reviewed]) if costs[1:] else None,
        "reviewed": len(reviewed),
    }
    return render(request, "tutorial/history.html", context)


def _cost() -> Subquery:
    """Makes a subquery for the mean cost of a seat's decisions, over its reviewed hands."""
    own = Review.objects.filter(game=OuterRef("game"), player=OuterRef("player"), decisions__gt=0)
    return Subquery(own.values(each=F("cost") / F("decisions")))


def _make_rates(seats: Iterable[Seat]) -> dict[str, list[tuple[str, list[str]]]]:
    """Counts how often bids were made, by variant and then by bid, without help and with it."""
    results = defaultdict[str, dict[str, tuple[list[bool], list[bool]]]](dict)
    for seat in seats:
        for bid, made, had_help in seat.bids_made():
            results[seat.game.variant_name].setdefault(bid, ([], []))[had_help].append(made)

    def rate(made: list[bool]) -> str:
        return f"{sum(made)} of {len(made)} ({sum(made) / len(made):.0%})" if made else "–"

    return {
        name: [(bid, list(map(rate, bids[bid]))) for bid in sorted(bids, key=lambda b: (len(b), b))]
        for name, bids in results.items()
    }
