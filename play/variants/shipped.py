"""Keeps the database's copy of the shipped variants up to date."""

from typing import Any

from django.apps.registry import Apps

from play.engine import PRESETS


def sync_variants(apps: Apps | None = None, **kwargs: Any) -> None:
    """Adds missing presets, and updates each field that staff have left as it was shipped."""
    from play.models import Variant

    if apps and "variant" not in apps.all_models["play"]:  # migrated back to nothing
        return
    for position, (slug, preset) in enumerate(PRESETS.items()):
        shipped = {"name": preset.name, "text": preset.about, "options": preset.rules.options()}
        variant, _ = Variant.objects.get_or_create(
            slug=slug,
            defaults=shipped | {"shipped": shipped, "position": position, "is_published": True},
        )
        if variant.shipped and variant.shipped != shipped:
            for field, value in shipped.items():
                if getattr(variant, field) == variant.shipped[field]:
                    setattr(variant, field, value)
            variant.shipped = shipped
            variant.save()
