"""The rule sets that a player has kept. One of them is in use."""

from django.db import transaction

from play.models import KeptRules, Player, Variant
from play.variants.lookup import house_variant, marked_variants


def kept_variants(player_id: int | None) -> dict[str, Variant]:
    """Finds a player's rule sets, the latest first, by the key that each was kept under."""
    if player_id is None:
        return {}
    kept = KeptRules.objects.filter(player_id=player_id).order_by("-pk")
    return marked_variants(list(kept.values_list("key", flat=True)))


def _keys_of(player_id: int, variant: Variant) -> list[str]:
    return [key for key, kept in kept_variants(player_id).items() if kept.slug == variant.slug]


@transaction.atomic
def choose(player_id: int, variant: Variant) -> None:
    if not variant.is_published:  # a draft may be edited, and a player's rules must stay put
        variant = house_variant(variant.rules)
    key = next(iter(_keys_of(player_id, variant)), variant.slug)
    Player.objects.filter(pk=player_id).update(own_rules=key)
    KeptRules.objects.get_or_create(player_id=player_id, key=key)


@transaction.atomic
def forget(player_id: int, variant: Variant) -> None:
    keys = _keys_of(player_id, variant)
    Player.objects.filter(pk=player_id, own_rules__in=keys).update(own_rules="")
    KeptRules.objects.filter(player_id=player_id, key__in=keys).delete()
