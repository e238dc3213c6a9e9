"""What becomes of sets of deals when two players are merged, and when one is deleted."""

from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q

from play.games.sets.results import tallied
from play.models import DealSet, Player, SavedGame, Seat


class Joined(NamedTuple):
    """Two tries at one set, which have become one."""

    first: SavedGame
    later: SavedGame
    """It is to be deleted."""
    kept: int
    """How many deals the first had finished. Any after those have come from the later try."""


def join_tries(guest: Player, own: Player) -> list[Joined]:
    """Where both have begun a set, gives the earlier try any deals that only the later one played.

    So each deal counts as it was first played, and none comes up again once it has been seen.
    """
    twins = Seat.objects.of(own.pk).filter(deal_set__seats__player=guest).values("deal_set")
    both = Seat.objects.filter(player__in=(guest, own), deal_set__in=twins)
    seats = list(both.select_related("game").order_by("deal_set", "created", "pk"))
    joined, firsts = [], seats[::2]
    for first, later in zip(firsts, seats[1::2], strict=True):
        game, kept = first.game, len(first.against_par)
        if len(later.against_par) > kept or len(later.game.hands) > len(game.hands):
            game.hands = [*game.hands[:kept], *later.game.hands[kept:]]
            game.status, game.revision = later.game.status, game.revision + 1
            vars(first).update(tallied([*first.against_par, *later.against_par[kept:]]))
        joined.append(Joined(game, later.game, kept))
    SavedGame.objects.bulk_update([seat.game for seat in firsts], ["hands", "status", "revision"])
    Seat.objects.bulk_update(firsts, ["against_par", "total"])
    return joined


def forget_sets(instance: Player, **kwargs: Any) -> None:
    """Takes a player who is being deleted off their sets, as a receiver of `pre_delete`.

    A set stays while it has its maker or any other player.
    """
    tried = Seat.objects.of(instance.pk).values("deal_set")
    sets = DealSet.objects.filter(Q(maker=instance) | Q(pk__in=tried))
    # Held first, so that nobody starts one between the look at its players and its deletion.
    if not sets.select_for_update().order_by("pk").values_list("pk"):
        return
    others = Seat.objects.taken().filter(deal_set=OuterRef("pk")).exclude(player=instance)
    sets.filter(Q(maker=instance) | Q(maker=None), ~Exists(others)).delete()
    DealSet.objects.filter(maker=instance).update(maker=None, title="")
