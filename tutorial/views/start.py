"""Asks which Pitch a visitor plays, and starts the course in it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from play.models import Variant
from play.variants.clues import CLUES, at_a_glance
from play.variants.forms import TargetForm
from play.variants.lookup import DEFAULT, default_variant, offered, own_variant
from play.variants.own import choose, kept_variants
from play.views.lookup import with_rules
from play.web.visitor import ensure_player_id, player_id
from tutorial.course.progress import course_progress, has_begun, next_lesson


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_rules
def start(request: HttpRequest, variant: Variant) -> HttpResponse:
    if request.method == "POST":
        return _begin(request, variant)
    if request.GET.get("rules"):
        context = {"variant": variant, "about": at_a_glance(variant.rules)}
        return render(request, "tutorial/start/invited.html", context)
    if "clue" in request.GET:
        return _narrow_down(request, request.GET["clue"])
    kept = kept_variants(player_id(request)).values()
    return render(
        request,
        "tutorial/start/ask.html",
        {
            "names": {slug: clue for slug, clue in CLUES.items() if clue.is_a_name},
            "memories": {slug: clue for slug, clue in CLUES.items() if not clue.is_a_name},
            "games": [(each, at_a_glance(each.rules)) for each in kept],
            "own": own_variant(player_id(request)),
            "default": DEFAULT,
        },
    )


def _narrow_down(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in CLUES:
        raise Http404
    form = TargetForm(request.GET)
    target = form.cleaned_data["to"] if form.is_valid() else None
    games = [(each, at_a_glance(each.rules)) for each in CLUES[slug].among(offered(), target)]
    context = {"clue": CLUES[slug], "slug": slug, "form": form, "games": games, "default": DEFAULT}
    return render(request, "tutorial/start/games.html", context)


def _begin(request: HttpRequest, variant: Variant) -> HttpResponse:
    """Makes the variant the visitor's own, and leads to its course.

    Someone who has been learning another game is first offered what changes.
    """
    if not variant.is_published:  # staff, trying a draft
        return redirect(reverse("course", query={"rules": variant.slug}))
    player = ensure_player_id(request)
    earlier = default_variant(player)
    choose(player, variant)
    if earlier.rules != variant.rules and has_begun(course_progress(player, earlier.rules)):
        return redirect(reverse("course", query={"from": earlier.slug}))
    lesson = next_lesson(course_progress(player, variant.rules))
    return redirect("lesson", lesson.slug) if lesson else redirect("course")
