"""The list of a player's games, and of the hands that they have entered."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Count, OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.models import DealSet, SavedGame, Seat
from play.models.deals import DEALS
from play.web.visitor import player_id
from play.wording.english import counted
from tutorial.models import HandReview, Review
from tutorial.views import game_links

ROWS_A_PAGE = 20


class Row(NamedTuple):
    title: str
    created: datetime
    about: str
    address: str
    action: str
    help: str = ""


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    player = player_id(request)
    seats = Seat.objects.of(player)
    entered = Review.objects.filter(player_id=player or 0, game=None)
    both = seats.values_list("game", "created").union(
        entered.values_list("id", "created"), all=True
    )
    page = Paginator(both.order_by("-created"), ROWS_A_PAGE).get_page(request.GET.get("page"))
    keys = [key for key, _ in page]
    listed = seats.filter(game__in=keys).select_related("game", "deal_set").defer("game__hands")
    rows = {seat.game_id: _game_row(seat) for seat in listed} | _entered_rows(keys)
    context = {"page": page, "rows": [rows[key] for key in keys if key in rows]}
    return render(request, "tutorial/history.html", context)


def _game_row(seat: Seat) -> Row:
    game = seat.game
    if seat.deal_set:
        return _set_row(seat, seat.deal_set)
    company = "with friends" if game.is_shared else f"against {game.get_opponents_display()}"
    counts = {"hint": seat.hints, "take-back": seat.take_backs}
    can_resume = game.is_playing and seat.presence != Seat.Presence.REPLACED
    return Row(
        f"{_outcome(seat)}: {game.variant_name}",
        game.created,
        company,
        game.get_absolute_url() if can_resume else game_links.review(game),
        "Resume" if can_resume else "Review",
        ", ".join(counted(count, noun) for noun, count in counts.items() if count),
    )


def _set_row(seat: Seat, deal_set: DealSet) -> Row:
    """Makes a row for a try at a set of deals. The set's page resumes it, or has its results."""
    is_finished = seat.total is not None
    return Row(
        f"{deal_set}: {seat.game.variant_name}",
        seat.game.created,
        f"{len(seat.against_par)} of {DEALS} deals played",
        deal_set.get_absolute_url(),
        "Results" if is_finished else "Resume",
    )


def _outcome(seat: Seat) -> str:
    game = seat.game
    if game.is_practice:
        return "Second try" if game.retry_of else "Practice"
    if seat.presence == Seat.Presence.REPLACED:
        return "Left"
    if game.status == SavedGame.Status.FINISHED:
        return {True: "Won", False: "Lost", None: "Drawn"}[seat.has_won]
    return "Under way" if game.is_playing else "Abandoned"


def _entered_rows(keys: list[UUID]) -> dict[UUID, Row]:
    """Makes a row for each of these that is a review of entered hands, from its first hand."""
    siblings = HandReview.objects.filter(review=OuterRef("review")).values("review")
    firsts = HandReview.objects.filter(review__in=keys, number=1).select_related("review")
    sizes = siblings.annotate(size=Count("pk")).values("size")
    rows = {}
    for hand in firsts.defer("record", "verdicts").annotate(size=Subquery(sizes)):
        review, is_one = hand.review, hand.size == 1
        headline = hand.digest["headline"] if is_one and hand.digest else counted(hand.size, "hand")
        address = (hand if is_one else review).get_absolute_url()
        rows[review.id] = Row(
            f"Entered: {headline}", review.created, "from a real table", address, "Review"
        )
    return rows
