from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from play.engine import PRESETS, Rules, Suit
from play.games import players_seat
from play.markdown import render_markdown
from play.models import Player, Variant
from play.players import ensure_player_id, player_id
from play.rulebook.example import worked_hand
from play.rulebook.links import BrokenLink
from play.rulebook.options import OPTIONS, say
from play.rulebook.prose import contrast, describe, differences, explain, outline
from play.table.board import Board
from play.table.ledger import line_rows, seats_across
from play.table.summary import Summary
from play.variants import DEFAULT, closest_preset, find_variant, offered, own_variant

SHOWN_TRUMP = Suit.HEARTS


def may_see_drafts(request: HttpRequest) -> bool:
    return any(request.user.has_perm(f"play.{act}_variant") for act in ("view", "change"))


def broken_link(request: HttpRequest, error: BrokenLink) -> HttpResponse:
    return render(request, "play/broken_link.html", {"cause": error}, status=404)


def with_variant(
    view: Callable[[HttpRequest, Variant], HttpResponse],
) -> Callable[[HttpRequest, str], HttpResponse]:
    """Turns the key in the address into its variant."""

    @wraps(view)
    def found(request: HttpRequest, key: str) -> HttpResponse:
        try:
            variant = find_variant(key, may_see_drafts(request))
        except BrokenLink as error:
            return broken_link(request, error)
        return view(request, variant)

    return found


@require_safe
@never_cache
def variants(request: HttpRequest) -> HttpResponse:
    own = own_variant(player_id(request))
    listed = [(variant, outline(variant.rules)) for variant in offered(own).values()]
    return render(request, "play/variants.html", {"variants": listed, "own": own})


def _rules_context(variant: Variant) -> dict[str, Any]:
    rules = variant.rules
    return {
        "variant": variant,
        "outline": outline(rules),
        "sections": describe(rules),
        "trump": SHOWN_TRUMP,
        "trumps": list(rules.trump_power[SHOWN_TRUMP]),
        "points": [(point, point.card(SHOWN_TRUMP), explain(point)) for point in rules.points],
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
    board = Board(worked_hand(rules).view(players_seat(rules)))
    closest = closest_preset(rules) if variant.is_house else None
    context = {
        "text": render_markdown(variant.text),
        "is_own": own and own.slug == variant.slug,
        "differences": differences(rules, Rules()),
        "varying": _varying(variant),
        "closest": closest,
        "from_closest": closest and differences(rules, closest.rules),
        "board": board,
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
    keys = (request.GET.get(name) or DEFAULT for name in "ab")
    try:
        first, second = (find_variant(key, may_see_drafts(request)) for key in keys)
    except BrokenLink as error:
        return broken_link(request, error)
    rows = contrast(first.rules, second.rules)
    context = {
        "pair": {"a": first, "b": second},
        "variants": offered(first, second, own_variant(player_id(request))).values(),
        "different": [row for row in rows if row.first != row.second],
        "shared": [row.first for row in rows if row.first == row.second],
    }
    return render(request, "play/compare.html", context)
