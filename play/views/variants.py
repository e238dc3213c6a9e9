from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from play.engine import PRESETS, Rules, Suit
from play.models import Variant
from play.table.board import PARTS, Board
from play.table.south import players_seat
from play.table.summary import Summary
from play.table.tricks import line_rows, seats_across
from play.variants.links import BrokenLink
from play.variants.lookup import (
    DEFAULT,
    closest_preset,
    default_variant,
    find_variant,
    house_variant,
    offered,
    own_variant,
)
from play.variants.own import choose, forget, kept_variants
from play.variants.rulebook.options import OPTIONS, say
from play.variants.rulebook.prose import contrast, describe, differences, explain, outline
from play.variants.rulebook.worked_hand import worked_hand
from play.views.lookup import broken_link, may_see_drafts, with_variant
from play.web.markdown import render_markdown
from play.web.visitor import ensure_player_id, player_id
from play.wording.seats import seat_name

SHOWN_TRUMP = Suit.HEARTS


@require_safe
@never_cache
def variants(request: HttpRequest) -> HttpResponse:
    own = own_variant(player_id(request))
    kept = {variant.slug: variant for variant in kept_variants(player_id(request)).values()}
    listed = [(variant, outline(variant.rules)) for variant in offered()]
    base = own or next((variant for variant, _ in listed), None)
    context = {
        "kept": [(variant, _told_apart(variant)) for variant in kept.values()],
        "variants": listed,
        "own": own,
        "base": base.slug if base else DEFAULT,
    }
    return render(request, "play/variants.html", context)


def _told_apart(variant: Variant) -> str:
    """House rules all have one name."""
    closest = closest_preset(variant.rules) if variant.is_house else None
    if closest is None:
        return outline(variant.rules)
    changes = " ".join(differences(variant.rules, closest.rules))
    return f"{closest.name}, but: {changes}" if changes else f"The same as {closest.name}."


def _rules_context(variant: Variant) -> dict[str, Any]:
    rules = variant.rules
    return {
        "variant": variant,
        "outline": outline(rules),
        "sections": describe(rules),
        "trump": SHOWN_TRUMP,
        "trumps": list(rules.trump_power[SHOWN_TRUMP]),
        "points": [
            (point, point.card(SHOWN_TRUMP), explain(rules, point)) for point in rules.points
        ],
    }


def _taught_apart() -> Variant | None:
    """The lessons' rules, where staff have changed Classic and "classic" would mean two things."""
    return house_variant(Rules()) if find_variant(DEFAULT).rules != Rules() else None


def _varying(variant: Variant) -> list[str]:
    """The values that are our choice, and that staff have left as shipped."""
    if not variant.shipped or variant.slug not in PRESETS:
        return []
    preset, rules = PRESETS[variant.slug], variant.rules
    kept = set(preset.varies) - rules.differences(preset.rules).keys()
    return [say(rules, name) for name in OPTIONS if name in kept]


@require_safe
@never_cache
@with_variant
def variant(request: HttpRequest, variant: Variant) -> HttpResponse:
    rules, own = variant.rules, own_variant(player_id(request))
    board = Board(worked_hand(rules).view(players_seat(rules)), PARTS - {"score"})
    closest = closest_preset(rules) if variant.is_house else None
    context = {
        "text": render_markdown(variant.text),
        "is_own": own and own.slug == variant.slug,
        "is_kept": any(
            kept.slug == variant.slug for kept in kept_variants(player_id(request)).values()
        ),
        "differences": differences(rules, Rules()),
        "taught": _taught_apart(),
        "varying": _varying(variant),
        "link": request.build_absolute_uri(variant.get_absolute_url()),
        "closest": closest,
        "from_closest": closest and differences(rules, closest.rules),
        "board": board,
        "dealer": seat_name(board.view, board.table.dealer),
        "summary": Summary(board.view),
        "line": line_rows(board, board.table.tricks),
        "seats": seats_across(board),
    }
    return render(request, "play/variant.html", _rules_context(variant) | context)


@require_safe
@with_variant
def crib(request: HttpRequest, variant: Variant) -> HttpResponse:
    return render(request, "play/crib.html", _rules_context(variant))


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
        "variants": offered(first, second, usual),
        "different": [row for row in rows if row.first != row.second],
        "shared": [row.first for row in rows if row.first == row.second],
    }
    return render(request, "play/compare.html", context)
