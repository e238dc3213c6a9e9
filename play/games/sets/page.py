"""A set of deals as one visitor may see it: nothing of a deal until they have finished it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from play.games.sets import results
from play.games.sets.comparison import Comparison
from play.models import DealSet, Seat
from play.models.deals import DEALS
from play.web.links import game_links

LISTED = 10


def own_try(deal_set: DealSet | None, player_id: int | None) -> Seat | None:
    if deal_set is None:
        return None
    return Seat.objects.of(player_id).filter(deal_set=deal_set).select_related("game").first()


@dataclass(frozen=True)
class TryPage:
    """A player's own results in a set, so far."""

    deal_set: DealSet
    seat: Seat

    @property
    def is_finished(self) -> bool:
        return self.seat.total is not None

    @property
    def next_deal(self) -> int:
        return len(self.seat.against_par) + 1

    @cached_property
    def deals(self) -> list[Comparison]:
        finished = self.deal_set.deals.filter(number__lt=self.next_deal).order_by("number")
        return [Comparison(self.seat, deal) for deal in finished]

    @property
    def total(self) -> str:
        return results.shown(sum(self.seat.against_par))

    @property
    def verdict(self) -> str:
        """Puts the total into words, as in "3 points ahead of Club"."""
        total = round(sum(self.seat.against_par), 1)
        if not total:
            return "Level with Club"
        points = "1 point" if abs(total) == 1 else f"{abs(total):g} points"
        return f"{points} {'ahead of' if total > 0 else 'behind'} Club"

    @property
    def what_decisions_cost(self) -> str:
        hands = game_links().costs(self.seat).values()
        if None in hands:
            return results.COACH_IS_BUSY
        cost = results.cost_in_words(sum(hand.total for hand in hands if hand))
        return f"With luck left out, and set against Club's, your decisions {cost}."

    @cached_property
    def field(self) -> results.Field | None:
        return results.field_of(self.seat)


class Listed(NamedTuple):
    """A set in the list of a player's own."""

    deal_set: DealSet
    standing: str


def sets_of(player_id: int | None) -> list[Listed]:
    """Lists the latest sets that a player has begun or made."""
    if player_id is None:
        return []
    tries = Seat.objects.of(player_id).filter(deal_set__isnull=False).select_related("deal_set")
    made = DealSet.objects.filter(maker=player_id).order_by("-created")[:LISTED]
    begun = {seat.deal_set: seat for seat in tries.filter(deal_set__in=list(made))}
    begun |= {seat.deal_set: seat for seat in tries.order_by("-created")[:LISTED]}
    dated = {each: each.created for each in made}
    dated |= {each: seat.created for each, seat in begun.items() if each}
    latest = sorted(dated, key=dated.__getitem__, reverse=True)[:LISTED]
    return [Listed(each, _standing(begun.get(each))) for each in latest]


def _standing(seat: Seat | None) -> str:
    if seat is None:
        return "Not begun"
    if seat.total is None:
        return f"{len(seat.against_par)} of {DEALS} played"
    return results.shown(seat.total)
