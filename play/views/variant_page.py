"""One variant's rules page, and its crib sheet."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.engine import PRESETS, Card, Rules, Suit, Unplayable
from play.engine.presets import ALSO_PLAYED
from play.models import Variant
from play.table.board import PARTS, Board
from play.table.south import players_seat
from play.table.summary import Summary
from play.table.tricks import line_rows, seats_across
from play.variants.forms import ReportForm
from play.variants.lookup import (
    DEFAULT,
    closest_preset,
    find_variant,
    house_variant,
    own_variant,
)
from play.variants.own import kept_variants
from play.variants.previews import also_called, rules_preview
from play.variants.rulebook.options import OPTIONS, say
from play.variants.rulebook.prose import describe, differences, explain, outline
from play.variants.rulebook.worked_hand import worked_hand
from play.views.lookup import with_variant
from play.web.addresses import shared_link
from play.web.links import game_links
from play.web.markdown import render_markdown
from play.web.visitor import player_id
from play.wording.moves import contract
from play.wording.points import point_title
from play.wording.seats import seat_name

SHOWN_TRUMP = Suit.HEARTS


def _rules_context(variant: Variant) -> dict[str, Any]:
    rules = variant.rules

    def shown(card: Card | None) -> Card | None:
        return card and rules.as_printed(card)

    return {
        "variant": variant,
        "outline": outline(rules),
        "sections": describe(rules),
        "trump": SHOWN_TRUMP,
        "trumps": list(rules.trump_power[SHOWN_TRUMP]),
        "points": [
            (point_title(rules, p), p.value, shown(p.card(SHOWN_TRUMP)), explain(rules, p))
            for p in rules.points
        ],
    }


def _original() -> Variant | None:
    """Gives classic as shipped, if staff have changed it and "classic" would mean two things."""
    return house_variant(Rules()) if find_variant(DEFAULT).rules != Rules() else None


def _varying(variant: Variant) -> list[str]:
    """Words the options on which tables differ, where staff have left the preset's choice."""
    if not variant.shipped or variant.slug not in PRESETS:
        return []
    preset, rules = PRESETS[variant.slug], variant.rules
    kept = set(preset.varies) - rules.differences(preset.rules).keys()
    return [said for name in OPTIONS if name in kept and (said := say(rules, name))]


def _also_played(variant: Variant) -> list[tuple[str, Variant]]:
    """Lists each change that other tables make to this preset, in words and as house rules."""
    others = []
    for options in ALSO_PLAYED.get(variant.slug, ()) if variant.shipped else ():
        with suppress(Unplayable):  # staff may have changed what it rests on
            rules = variant.rules.changed(options)
            if changes := differences(rules, variant.rules):
                others.append((" ".join(changes), house_variant(rules)))
    return others


@require_safe
@never_cache
@with_variant
def variant(request: HttpRequest, variant: Variant) -> HttpResponse:
    rules, own = variant.rules, own_variant(player_id(request))
    board = Board(worked_hand(rules).view(players_seat(rules)), PARTS - {"score"})
    start = game_links().start(variant.slug)
    closest = closest_preset(rules) if variant.is_house else None
    context = {
        "preview": rules_preview(variant),
        "also_called": also_called(variant),
        "reading": game_links().reading(variant.slug),
        "text": render_markdown(variant.text),
        "is_own": own and own.slug == variant.slug,
        "is_kept": any(
            kept.slug == variant.slug for kept in kept_variants(player_id(request)).values()
        ),
        "differences": [] if closest else differences(rules, Rules()),
        "original": _original(),
        "start_address": start,
        "tonight_address": game_links().tonight(variant.slug),
        "invitation": shared_link(request, start),
        "varying": _varying(variant),
        "also_played": _also_played(variant),
        "report_form": ReportForm(),
        "link": shared_link(request, house_variant(rules, variant.own_name).get_absolute_url()),
        "club_lists": game_links().club_lists(player_id(request), variant),
        "closest": closest,
        "from_closest": closest and differences(rules, closest.rules),
        "board": board,
        "dealer": seat_name(board.view, board.table.dealer),
        "contract": contract(board.view),
        "summary": Summary(board.view),
        "line": line_rows(board, board.table.tricks),
        "seats": seats_across(board),
    }
    return render(request, "play/variant.html", _rules_context(variant) | context)


@require_safe
@with_variant
def crib(request: HttpRequest, variant: Variant) -> HttpResponse:
    return render(request, "play/crib.html", _rules_context(variant))
