from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from play.engine import PRESETS, Rules, Suit
from play.models import Player, Variant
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
    offered,
    own_variant,
)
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
    listed = [(variant, outline(variant.rules)) for variant in offered(own)]
    base = own or next((variant for variant, _ in listed), None)
    context = {"variants": listed, "own": own, "base": base.slug if base else DEFAULT}
    return render(request, "play/variants.html", context)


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
        "differences": differences(rules, Rules()),
        "varying": _varying(variant),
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
    key = "" if "forget" in request.POST else variant.slug
    Player.objects.filter(pk=ensure_player_id(request)).update(own_rules=key)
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
