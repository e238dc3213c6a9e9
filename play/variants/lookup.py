"""Finding and making variants. A key is a slug, or a link that carries its own rules."""

from django.http import Http404
from django.utils.text import slugify

from play.engine import PRESETS, PitchError, Rules
from play.models import Player, Variant
from play.variants.links import MARK, read_key, write_key

DEFAULT = "classic"


def house_variant(rules: Rules) -> Variant:
    """A visitor's own rules. It is never saved."""
    variant = Variant(name="House rules", slug=write_key(rules), options=rules.options())
    variant.is_published = variant.is_house = True
    return variant


def find_variant(key: str, with_drafts: bool = False) -> Variant:
    """Raises BrokenLink or Http404."""
    if key.startswith(MARK):
        return house_variant(read_key(key))
    variants = Variant.objects.all() if with_drafts else Variant.objects.published()
    found = variants.filter(slug=key).first() if key.isascii() and key.isprintable() else None
    if found is None:
        raise Http404
    return found


def own_variant(player_id: int | None) -> Variant | None:
    """The variant that a player has marked, if it is still there."""
    if player_id is None:
        return None
    key = Player.objects.filter(pk=player_id).values_list("own_rules", flat=True).first()
    try:
        return find_variant(key) if key else None
    except (Http404, PitchError):
        return None


def shipped_variant(slug: str) -> Variant:
    """A preset as it was shipped, whatever staff have made of it since. It is never saved."""
    preset = PRESETS[slug]
    return Variant(name=preset.name, slug=slug, options=preset.rules.options(), is_published=True)


def default_variant(player_id: int | None) -> Variant:
    classic = Variant.objects.published().filter(slug=DEFAULT)
    return own_variant(player_id) or classic.first() or house_variant(PRESETS[DEFAULT].rules)


def offered(*others: Variant | None) -> list[Variant]:
    """The published variants, after any of these that are not among them."""
    published = {variant.slug: variant for variant in Variant.objects.published()}
    extra = {v.slug: v for v in others if v and v.slug not in published}
    return [*extra.values(), *published.values()]


def closest_preset(rules: Rules) -> Variant | None:
    def distance(variant: Variant) -> int:
        # Each point that differs counts, as the points are most of what makes a variant.
        theirs = variant.rules
        return len(rules.differences(theirs)) + len({*rules.points} ^ {*theirs.points})

    presets = (variant for variant in Variant.objects.published() if variant.shipped)
    return min(presets, key=distance, default=None)


def new_draft(name: str, options: dict[str, str], text: str = "") -> Variant:
    """An unpublished variant, with a slug that is free."""
    stem = slugify(name)[:40] or "variant"
    taken = set(Variant.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    slug = next(
        s for s in (stem, *(f"{stem}-{n}" for n in range(2, len(taken) + 2))) if s not in taken
    )
    return Variant.objects.create(name=name[:60], slug=slug, options=options, text=text)
