"""The pages that list and compare variants, and that mark one as a player's own."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from play.models import Variant
from play.variants.clues import at_a_glance
from play.variants.grouping import by_family, to_other_totals
from play.variants.links import BrokenLink
from play.variants.lookup import (
    DEFAULT,
    default_variant,
    find_variant,
    offered,
    own_variant,
)
from play.variants.naming import house_name
from play.variants.own import choose, forget, kept_variants
from play.variants.previews import games_preview
from play.variants.rulebook.prose import contrast, outline
from play.views.lookup import broken_link, may_see_drafts, with_variant
from play.web.links import game_links
from play.web.visitor import ensure_player_id, player_id


@require_safe
@never_cache
def variants(request: HttpRequest) -> HttpResponse:
    own = own_variant(player_id(request))
    kept = {variant.slug: variant for variant in kept_variants(player_id(request)).values()}
    listed = offered()
    base = own or next(iter(listed), None)
    context = {
        "preview": games_preview(),
        "kept": [(variant, _about(variant)) for variant in kept.values()],
        "families": [
            (
                group,
                [(variant, at_a_glance(variant.rules)) for variant in group.variants],
                [other for variant in group.variants for other in to_other_totals(variant)],
            )
            for group in by_family(listed)
        ],
        "own": own,
        "base": base.slug if base else DEFAULT,
    }
    return render(request, "play/variants.html", context)


def _about(variant: Variant) -> str:
    return house_name(variant.rules) if variant.own_name else outline(variant.rules)


@require_POST
@with_variant
def mark_own(request: HttpRequest, variant: Variant) -> HttpResponse:
    player = ensure_player_id(request)
    if "forget" in request.POST:
        forget(player, variant)
    else:
        earlier = own_variant(player)
        choose(player, variant)
        if earlier and earlier.slug != variant.slug:
            messages.info(request, "Your earlier rules are kept, on the Rules page.")
    return redirect(variant)


@require_safe
def compare(request: HttpRequest) -> HttpResponse:
    usual, with_drafts = default_variant(player_id(request)), may_see_drafts(request)
    try:
        first, second = (
            find_variant(request.GET[name], with_drafts) if request.GET.get(name) else usual
            for name in "ab"
        )
    except BrokenLink as error:
        return broken_link(request, error)
    rows = contrast(first.rules, second.rules)
    context = {
        "pair": {"a": first, "b": second},
        "lesson_address": game_links().what_changes(first.slug, second.slug),
        "variants": offered(first, second, usual),
        "different": [row for row in rows if row.first != row.second],
        "shared": [row.first for row in rows if row.first == row.second],
    }
    return render(request, "play/compare.html", context)
