"""Finding and making variants. A key is a slug, or a link that carries its own rules."""

from contextlib import suppress

from django.http import Http404
from django.utils.text import slugify

from play.engine import PRESETS, Rules
from play.models import FormerSlug, Player, Variant
from play.variants.links import MARK, BrokenLink, read_key, read_name, write_key
from play.variants.naming import house_name, nearest_preset

DEFAULT = "classic"


def house_variant(rules: Rules, own_name: str = "") -> Variant:
    """Makes a variant of a visitor's own rules. It is never saved."""
    name, key = own_name or house_name(rules), write_key(rules, own_name)
    variant = Variant(name=name, slug=key, options=rules.options(), is_published=True)
    variant.is_house, variant.own_name = True, own_name
    return variant


def _stand_in(rules: Rules, slug: str) -> Variant:
    """Makes the house rules that a withdrawn or deleted variant lives on as.

    They keep its slug as their key, so that its members' links still lead to its lessons.
    """
    variant = house_variant(rules)
    variant.slug, variant.is_stand_in = slug, True
    return variant


def _from_link(key: str) -> Variant:
    return house_variant(read_key(key), read_name(key))


def find_variant(key: str, with_drafts: bool = False) -> Variant:
    """Finds the variant for a slug or a link's key, or raises BrokenLink or Http404."""
    if key.startswith(MARK):
        return _from_link(key)
    is_a_slug = key.isascii() and key.isprintable()
    if is_a_slug and (found := _by_slug([key], with_drafts).get(key)):
        return found
    if key in PRESETS:  # lessons link to it, though a draft had the slug before the preset came
        return shipped_variant(key)
    raise Http404


def _by_slug(slugs: list[str], with_drafts: bool = False) -> dict[str, Variant]:
    """Finds variants by any slug that they have had.

    One that is withdrawn or deleted lives on as house rules, as it was last published.
    """
    rows = Variant.objects.in_bulk(slugs, field_name="slug")
    for former in FormerSlug.objects.filter(slug__in={*slugs} - {*rows}).select_related("variant"):
        rows[former.slug] = former.variant or _stand_in(
            former.rules, former.last_slug or former.slug
        )
    found = {slug: row if with_drafts else as_published(row) for slug, row in rows.items()}
    return {slug: variant for slug, variant in found.items() if variant}


def as_published(variant: Variant) -> Variant | None:
    """Gives a variant as visitors get it, or None for a draft that they have never seen."""
    if variant.is_published:
        return variant
    rules = variant.published_rules
    return _stand_in(rules, variant.slug) if rules else None


def marked_variants(keys: list[str]) -> dict[str, Variant]:
    """Finds the variants that a player's marks stand for."""
    found = _by_slug([key for key in keys if not key.startswith(MARK)])
    for key in keys:
        if key.startswith(MARK):
            with suppress(BrokenLink):
                found[key] = _from_link(key)
    return {key: found[key] for key in keys if key in found}


def own_variant(player_id: int | None) -> Variant | None:
    """Finds the variant that a player has marked, if it is still there."""
    if player_id is None:
        return None
    key = Player.objects.filter(pk=player_id).values_list("own_rules", flat=True).first()
    return marked_variants([key]).get(key) if key else None


def shipped_variant(slug: str) -> Variant:
    """Makes a preset as it was shipped, whatever staff have done since. It is never saved."""
    preset = PRESETS[slug]
    return Variant(name=preset.name, slug=slug, options=preset.rules.options(), is_published=True)


def default_variant(player_id: int | None) -> Variant:
    return own_variant(player_id) or find_variant(DEFAULT)


def offered(*others: Variant | None) -> list[Variant]:
    """Lists the published variants, after any of these that are not among them."""
    published = {variant.slug: variant for variant in Variant.objects.published()}
    extra = {v.slug: v for v in others if v and v.slug not in published}
    return [*extra.values(), *published.values()]


def closest_preset(rules: Rules) -> Variant:
    """Finds the nearest preset, as it was shipped.

    If staff have changed or withdrawn it, it has a link of its own.
    """
    preset = PRESETS[slug := nearest_preset(rules)]
    row = Variant.objects.published().filter(slug=slug).first()
    return row if row and row.rules == preset.rules else house_variant(preset.rules)


def new_draft(name: str, options: dict[str, str], text: str = "") -> Variant:
    """Makes an unpublished variant, with a slug that is free."""
    stem = slugify(name)[:40] or "variant"
    taken = {
        slug
        for rows in (Variant.objects, FormerSlug.objects)
        for slug in rows.filter(slug__startswith=stem).values_list("slug", flat=True)
    }
    slug = next(
        s for s in (stem, *(f"{stem}-{n}" for n in range(2, len(taken) + 2))) if s not in taken
    )
    return Variant.objects.create(name=name[:60], slug=slug, options=options, text=text)
