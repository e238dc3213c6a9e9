"""Takes a newcomer's first game as the one that they have come to learn."""

from play.models import Player, Seat, Variant
from play.variants.lookup import DEFAULT
from play.variants.own import choose
from play.web.links import game_links


def adopt_if_first(player_id: int, variant: Variant) -> None:
    """Makes the rules that a newcomer is about to play their own game.

    Otherwise their level and their day's practice would be those of a game that they never play.
    Whoever has chosen a game, played one or begun the course keeps what they have.
    """
    if variant.slug == DEFAULT or not variant.is_published:
        return
    has_chosen = Player.objects.filter(pk=player_id).exclude(own_rules="").exists()
    if not (has_chosen or Seat.objects.of(player_id).exists() or game_links().has_begun(player_id)):
        choose(player_id, variant)
