"""How the games are named to a search engine, in the words that people search for."""

import re

from django.urls import reverse

from play.engine.families import MODELS, Family, family_of
from play.models import Variant
from play.variants.rulebook.prose import outline
from play.web.previews import Preview
from play.wording.english import NUMBERS, listed

PITCH = ("Pitch", "Setback", "High-Low-Jack")
FAMILY_NAMES = {Family.FOUR_POINT: PITCH, Family.CUTTHROAT: PITCH}
PRESET_NAMES = {
    "call-partner": ("Five-Handed Pitch",),
    "smear": ("Schmier",),
    "schmier": ("Smear",),
    "ten-point-smear": ("Schmier",),
    "cinch": ("Double Pedro", "High Five"),
}
SPELLED_POINTS = re.compile(rf"\b({'|'.join(NUMBERS[1:])})(?=-point\b)", re.IGNORECASE)


def other_names(variant: Variant) -> list[str]:
    """Lists what else a game is called, as "10-Point Pitch" and "Setback"."""
    name = variant.name
    in_digits = SPELLED_POINTS.sub(lambda found: str(NUMBERS.index(found[0].lower())), name)
    own = PRESET_NAMES.get(variant.slug, ()) if variant.shipped else ()
    names = (in_digits, *own, *FAMILY_NAMES.get(family_of(variant.rules), ()))
    return [other for other in names if other.lower() not in name.lower()]


def also_called(variant: Variant) -> str:
    """Gives a game's other names as they stand in a sentence, or nothing if it has none."""
    others = other_names(variant)
    return listed(others, "or") if others else ""


def searched_name(variant: Variant, most: int = 1) -> str:
    """Names a game for a title, with the first of its other names: "Classic Pitch (Setback)"."""
    others = other_names(variant)[:most]
    return f"{variant.name} ({', '.join(others)})" if others else variant.name


def is_public(variant: Variant) -> bool:
    """Whether a game's pages may be indexed. Those of house rules and drafts never are."""
    return variant.pk is not None and variant.is_published


def is_model(variant: Variant) -> bool:
    return variant.slug == MODELS[family_of(variant.rules)]


def public_games() -> list[Variant]:
    """Lists the games whose pages may be indexed, with each family's model first."""
    return sorted(Variant.objects.published(), key=lambda game: not is_model(game))


def rules_preview(variant: Variant) -> Preview:
    others, address = also_called(variant), variant.get_absolute_url()
    kind = f"also called {others}" if others else "a kind of Pitch"
    return Preview(
        f"How to play {searched_name(variant, most=2)}: the rules",
        f"How to play the card game {variant.name}, {kind}: "
        f"{outline(variant.rules).replace(' · ', ', ')}. With a worked hand.",
        address,
        address if is_public(variant) else "",
    )


def games_preview() -> Preview:
    return Preview.indexed(
        "The rules of Pitch, Setback, Smear and Pedro",
        "How to play each kind of the card game Pitch (Setback, High-Low-Jack): four-point, "
        "cutthroat, ten-point, Smear, Pedro and call your partner.",
        reverse("variants"),
    )
