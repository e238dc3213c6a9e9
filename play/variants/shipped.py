"""Keeps the database's copy of the shipped variants up to date."""

from typing import Any

from django.apps.registry import Apps

from play.engine import PRESETS

ASIDE = "-preset"


def sync_variants(apps: Apps | None = None, **kwargs: Any) -> None:
    """Adds missing presets, and updates each field that staff have left as it was shipped."""
    from play.models import FormerSlug, Variant

    migrated = apps.all_models["play"].get("variant") if apps else Variant
    if not hasattr(migrated, "published_options"):  # migrated only part of the way
        return
    rows = dict(Variant.objects.values_list("slug", "shipped"))
    ours = {slug for slug, shipped in rows.items() if shipped}
    staffs = {*rows, *FormerSlug.objects.values_list("slug", flat=True)} - ours
    for position, (slug, preset) in enumerate(PRESETS.items()):
        shipped = {"name": preset.name, "text": preset.about, "options": preset.rules.options()}
        # Staff may have used the slug before the preset came, and their links must keep working.
        is_taken = slug in staffs or f"{slug}{ASIDE}" in ours
        variant, _ = Variant.objects.get_or_create(
            slug=slug + ASIDE if is_taken else slug,
            defaults=shipped | {"shipped": shipped, "position": position, "is_published": True},
        )
        if variant.shipped and variant.shipped != shipped:
            for field, value in shipped.items():
                if getattr(variant, field) == variant.shipped[field]:
                    setattr(variant, field, value)
            variant.shipped = shipped
            variant.save()
