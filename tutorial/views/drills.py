"""The pages that list drills, deal one and ask it."""

from random import Random, SystemRandom

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from play.models import Variant
from play.variants.links import write_key
from play.variants.lookup import default_variant, find_variant, offered
from play.views.lookup import with_rules
from play.web.links import Link
from play.web.visitor import ensure_player_id, player_id
from tutorial.course.card_reading import Reading
from tutorial.course.drill_levels import climb, level_of
from tutorial.course.drills import DRILLS, deal_drill
from tutorial.course.workings import key_of
from tutorial.models import Skill
from tutorial.puzzles.skills import practice
from tutorial.views.card_reading import reading_attempt, reading_stage
from tutorial.views.stage import GameName, RulesNote, Stage, attempt_from

SEEDS = 10**9
rng: Random = SystemRandom()


def _check_slug(slug: str) -> None:
    if slug not in DRILLS:
        raise Http404


def _fresh(player: int | None, slug: str, variant: Variant, is_review: bool) -> str:
    query = {"rules": variant.slug} | ({"review": "1"} if is_review else {})
    if DRILLS[slug].harder:
        query["level"] = str(level_of(player, slug))
    return reverse("drill_deal", args=[slug, rng.randrange(SEEDS)], query=query)


def variant_of_miss(usual: Variant, key: str) -> Variant:
    """Finds the rules under which a drill was missed, by name if a variant still has them."""
    named = (each for each in (usual, *offered()) if not key or write_key(each.rules) == key)
    return next(named, None) or find_variant(key)


def revisit_address(player: int | None, skill: Skill) -> str:
    """Links to a fresh deal under the rules of the miss."""
    variant = variant_of_miss(default_variant(player), skill.missed_under)
    return _fresh(player, skill.name, variant, is_review=True)


@require_safe
@never_cache
@with_rules
def drill_list(request: HttpRequest, variant: Variant) -> HttpResponse:
    if (slug := request.GET.get("drill")) in DRILLS:
        return redirect(_fresh(player_id(request), str(slug), variant, is_review=False))
    context = {"drills": DRILLS, "chosen": variant, "variants": offered(variant)}
    return render(request, "tutorial/drills.html", context)


@require_safe
@never_cache
@with_rules
def deal(request: HttpRequest, variant: Variant, slug: str) -> HttpResponse:
    _check_slug(slug)
    return redirect(_fresh(player_id(request), slug, variant, "review" in request.GET))


@require_http_methods(["GET", "HEAD", "POST"])
@with_rules
def drill_page(request: HttpRequest, variant: Variant, slug: str, seed: int) -> HttpResponse:
    _check_slug(slug)
    if seed >= SEEDS:
        raise Http404
    back = reverse("drills", query={"rules": variant.slug})
    return drill_stage(request, variant, slug, seed).render(
        request, "tutorial/drill.html", variant=variant, drill=DRILLS[slug], back_address=back
    )


def drill_stage(request: HttpRequest, variant: Variant, slug: str, seed: int) -> Stage:
    """Sets one deal of a drill, and counts an answer to it. The day's session asks it too."""
    level = _level_asked(request, slug)
    step = deal_drill(slug, variant.rules, seed, level)
    is_reading = isinstance(step, Reading)
    attempt = reading_attempt(request, step) if is_reading else attempt_from(request, step)
    if attempt.is_first_try:
        position, rules_key = key_of(variant.slug, str(seed)), write_key(variant.rules)
        player = ensure_player_id(request)
        with transaction.atomic():
            climb(player, slug, attempt.is_done, position)
            practice(player, [slug], attempt.is_done, position, rules_key)
    if "review" in request.GET:
        onward = Link("Next", reverse("review"))
    else:
        onward = Link("Next", _fresh(player_id(request), slug, variant, is_review=False))
    note = RulesNote.against(default_variant(player_id(request)), variant.rules)
    make_stage = reading_stage(request, level) if is_reading else Stage
    return make_stage(
        attempt, request.get_full_path(), onward, GameName.of(variant), rules_note=note
    )


def _level_asked(request: HttpRequest, slug: str) -> int:
    """Reads the level from the form or the address. With none, it is the player's own."""
    asked = request.POST.get("level") or request.GET.get("level")
    if not (asked and DRILLS[slug].harder):
        return level_of(player_id(request), slug)
    if asked not in (str(level) for level, _ in enumerate(DRILLS[slug].levels, 1)):
        raise Http404
    return int(asked)
