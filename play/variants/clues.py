"""What a newcomer may know of their table's game, and the variants that fit it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from play.engine import Rules
from play.engine.families import Family, family_of
from play.models import Variant
from play.variants.grouping import played_to, to_other_totals
from play.variants.rulebook.options import answer
from play.variants.rulebook.prose import outline


class Clue(NamedTuple):
    label: str
    fits: Callable[[Variant], object]
    likeliest: str
    """The preset to try first."""
    is_a_name: bool = False

    def among(self, variants: Iterable[Variant], target: int | None = None) -> list[Variant]:
        """Lists the games that fit, the likeliest first, to each total that tables play them to.

        Given a total, it lists them all to that one, with the ones known to go to it first.
        """
        fitting = sorted(filter(self.fits, variants), key=lambda each: each.slug != self.likeliest)
        games = [game for each in fitting for game in (each, *to_other_totals(each))]
        if target is not None:
            games.sort(key=lambda game: game.rules.target != target)
            games = list(filter(None, (played_to(game, target) for game in games)))
        # A change of total may turn one game into another that has a name of its own.
        named = {each.rules for each in fitting}
        games = [game for game in games if not (game.is_house and game.rules in named)]
        return list({game.slug: game for game in games}.values())


def _called(label: str, likeliest: str, *words: str, family: Family | None = None) -> Clue:
    """Makes a clue that goes by a game's name, so that a staff variant is found too."""

    def fits(variant: Variant) -> bool:
        is_named = any(word in variant.name.lower() for word in words)
        return is_named or variant.slug == likeliest or family_of(variant.rules) is family

    return Clue(label, fits, likeliest, is_a_name=True)


CLUES = {
    "pitch": _called("Just Pitch", "classic", "pitch", "cutthroat", family=Family.FOUR_POINT),
    "setback": _called("Setback", "connecticut", "setback", "classic", "auction", "cutthroat"),
    "high-low-jack": _called(
        "High-Low-Jack", "classic", "high-low", "pitch to eleven", "cutthroat"
    ),
    "ten-point": _called("Ten-point", "ten-point", "ten-point", "call", family=Family.TEN_POINT),
    "smear": _called("Smear", "smear", "smear", "schmier"),
    "pedro": _called("Pedro or Cinch", "pedro", "pedro", "cinch", family=Family.PEDRO),
    "jokers": Clue("There are jokers", lambda variant: variant.rules.jokers, "ten-point"),
    "draw": Clue(
        "You swap cards for new ones",
        lambda variant: variant.rules.discard != "excess",
        "ten-point",
    ),
    "alone": Clue(
        "Everyone plays alone", lambda variant: variant.rules.sides == "solo", "cutthroat-3"
    ),
    "calling": Clue(
        "The bidder calls a partner",
        lambda variant: variant.rules.sides == "called",
        "call-partner",
    ),
}


def at_a_glance(rules: Rules) -> str:
    """Sums the rules up in what someone who has only watched a game would have noticed."""
    noticed = {
        "jokers": rules.jokers,
        "kitty": rules.kitty,
        "discard": rules.discard != "excess",
        "follow": rules.follow == "trump_only",
    }
    said = [answer(rules, option).phrase for option, is_seen in noticed.items() if is_seen]
    return " · ".join([outline(rules), *said])
