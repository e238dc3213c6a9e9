"""Sorts variants into families, and finds the other totals that their tables play to."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from play.engine import Unplayable
from play.engine.families import Family, family_of
from play.engine.presets import ALSO_PLAYED
from play.models import Variant
from play.variants.lookup import house_variant

HEADINGS = {
    Family.FOUR_POINT: ("Four-point", "Partners play for High, Low, Jack and Game."),
    Family.CUTTHROAT: ("Cutthroat", "Everyone plays alone."),
    Family.SMEAR: ("Smear", "The off-jack or the jokers score too."),
    Family.TEN_POINT: ("Ten-point", "The three scores too, or only trumps are played."),
    Family.PEDRO: ("Pedro", "The five of trumps is the card to catch."),
    Family.CALL_PARTNER: ("Call your partner", "Whoever holds the called card joins the bidder."),
}


class Group(NamedTuple):
    title: str
    about: str
    variants: list[Variant]


def by_family(variants: Iterable[Variant]) -> list[Group]:
    """Groups variants by family, after a group for any that are the visitor's own rules."""
    own = Group("Your rules", "", [])
    groups = {family: Group(title, about, []) for family, (title, about) in HEADINGS.items()}
    for variant in variants:
        group = own if variant.is_house else groups[family_of(variant.rules)]
        group.variants.append(variant)
    return [group for group in (own, *groups.values()) if group.variants]


def played_to(variant: Variant, target: int) -> Variant | None:
    """Makes the same game to this total, if it is a game that can be played to one."""
    if variant.rules.hands:
        return None
    if variant.rules.target == target:
        return variant
    with suppress(Unplayable):
        return house_variant(variant.rules.changed({"target": str(target)}))
    return None


def to_other_totals(variant: Variant) -> list[Variant]:
    """Lists a shipped game as it is played at the tables that go to another total."""
    changes = ALSO_PLAYED.get(variant.slug, []) if variant.shipped else []
    targets = {int(change["target"]) for change in changes if "target" in change}
    others = (played_to(variant, target) for target in sorted(targets - {variant.rules.target}))
    return [other for other in others if other]
