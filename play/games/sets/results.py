"""Scores a try at a set against Club's par, and sets it beside the other players'."""

from typing import Any, NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import Avg, Count, F, Q, Window
from django.db.models.functions import Rank

from play.engine import Rules
from play.models import Deal, Seat
from play.models.deals import DEALS
from play.models.stored_hand import StoredHand
from play.table.south import players_seat

FEWEST_TO_COMPARE = 5
PLAYERS_A_PAGE = 40
COACH_IS_BUSY = "The coach is busy. Reload the page to see what your choices cost."
NEAR_TIE = 0.1
"""Decisions that cost or gain less than this are called as good as Club's."""


def points(rules: Rules, hand: StoredHand) -> float:
    """Gives what South's side gained in a finished hand, less the average of the other sides."""
    changes = [
        after - before
        for before, after in zip(hand["scores"], hand["outcome"]["scores"], strict=True)
    ]
    own = changes.pop(rules.column_of(players_seat(rules)))
    return round(own - sum(changes) / len(changes), 1)


def shown(figure: float) -> str:
    """Writes points with their sign, as in "+2", "−1.5" and "0"."""
    rounded = round(figure, 1)
    return f"{rounded:+g}".replace("-", "−") if rounded else "0"


def cost_in_words(cost: float) -> str:
    """Ends a sentence about decisions, as in "cost 1.2 points"."""
    if abs(cost) < NEAR_TIE:
        return "cost nothing to speak of"
    return f"{'cost' if cost > 0 else 'gained'} {abs(cost):.1f} points"


def with_deal(earlier: list[float], deal: Deal, hand: StoredHand) -> dict[str, Any]:
    """Gives a seat's results once it has finished this deal."""
    rules = deal.deal_set.rules
    return tallied([*earlier, round(points(rules, hand) - points(rules, deal.clubs_hand), 1)])


def tallied(against_par: list[float]) -> dict[str, Any]:
    total = round(sum(against_par), 1) if len(against_par) == DEALS else None
    return {"against_par": against_par, "total": total}


class Field(NamedTuple):
    """How a finished try stands among the others."""

    others: int
    beaten: int
    tied: int
    average: str
    """The others' total against par."""


def field_of(seat: Seat) -> Field | None:
    """Compares a try with the others, once it is finished and enough of them are."""
    if seat.total is None:
        return None
    counts = Seat.objects.filter(deal_set=seat.deal_set_id, total__isnull=False).aggregate(
        finished=Count("total"),
        beaten=Count("total", filter=Q(total__lt=seat.total)),
        level=Count("total", filter=Q(total=seat.total)),
        average=Avg("total"),
    )
    if counts["finished"] < FEWEST_TO_COMPARE:
        return None
    others = counts["finished"] - 1
    average = (counts["average"] * counts["finished"] - seat.total) / others
    return Field(others, counts["beaten"], counts["level"] - 1, shown(average))


class Line(NamedTuple):
    """One player in a set's table of results."""

    place: int | None
    """None until they have finished."""
    name: str
    deals: list[str]
    total: str
    is_own: bool


class Standings(NamedTuple):
    lines: list[Line]
    page: "Page[Any]"


def standings(own: Seat, page_number: str | None) -> Standings | None:
    """Lists a page of a shared set's players, best first, for someone who has finished it."""
    if own.total is None or not own.name:
        return None
    best_first = F("total").desc(nulls_last=True)
    tries = Seat.objects.filter(deal_set=own.deal_set_id).order_by(best_first, "pk")
    ranked = tries.annotate(place=Window(Rank(), order_by=best_first))
    rows = ranked.values_list("pk", "place", "name", "against_par", "total")
    page = Paginator(rows, PLAYERS_A_PAGE).get_page(page_number)
    lines = [
        Line(
            None if total is None else place,
            name,
            [*map(shown, against_par), *[""] * (DEALS - len(against_par))],
            "" if total is None else shown(total),
            is_own=pk == own.pk,
        )
        for pk, place, name, against_par, total in page
    ]
    return Standings(lines, page)
