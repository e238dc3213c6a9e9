"""What a newcomer may know of their table's game, and the variants that fit it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from play.engine import Rules
from play.engine.families import Family, family_of
from play.models import Variant
from play.variants.rulebook.options import answer
from play.variants.rulebook.prose import outline


class Clue(NamedTuple):
    label: str
    fits: Callable[[Variant], object]
    likeliest: str
    """The preset to try first."""
    is_a_name: bool = False

    def among(self, variants: Iterable[Variant]) -> list[Variant]:
        return sorted(filter(self.fits, variants), key=lambda each: each.slug != self.likeliest)


def _called(label: str, likeliest: str, *words: str, family: Family | None = None) -> Clue:
    """Makes a clue that goes by a game's name, so that a staff variant is found too."""

    def fits(variant: Variant) -> bool:
        is_named = any(word in variant.name.lower() for word in words)
        return is_named or variant.slug == likeliest or family_of(variant.rules) is family

    return Clue(label, fits, likeliest, is_a_name=True)


CLUES = {
    "pitch": _called("Just Pitch", "classic", "ten-point pitch", family=Family.FOUR_POINT),
    "setback": _called("Setback", "connecticut", "setback", "classic", "auction"),
    "high-low-jack": _called("High-Low-Jack", "classic", "high-low", "pitch to eleven"),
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
