"""The lesson for someone who already plays another game. Its address is all that it keeps."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from play.models import Variant
from play.variants.lookup import DEFAULT, default_variant, offered
from play.variants.rulebook.contrasts import what_differs
from play.views.lookup import variant_in_query, with_rules
from play.web.links import Link
from play.web.rules_links import link
from play.web.visitor import player_id
from tutorial.course.changes import what_changes
from tutorial.views.stage import GameName, Stage, attempt_from, dots


@require_http_methods(["GET", "HEAD", "POST"])
@with_rules
def step_page(request: HttpRequest, variant: Variant, number: int | None = None) -> HttpResponse:
    """Shows a step of what changes. With no number it opens the first, or says there is none."""
    if not request.GET.get("from"):
        return _summary(request, None, variant)
    old = variant_in_query(request, request.GET["from"])
    steps, pair = what_changes(old.rules, variant.rules), {"from": old.slug, "rules": variant.slug}
    if number is None and not steps:
        return _summary(request, old, variant)
    if not 1 <= (number := 1 if number is None else number) <= len(steps):
        raise Http404
    attempt = attempt_from(request, steps[number - 1])
    onward = ("change", number + 1) if steps[number:] else ("changes_end",)
    stage = Stage(
        attempt,
        link(request, "change", number, **pair),
        Link("Next", link(request, *onward, **pair)),
        GameName.of(variant),
        dots([n < number + attempt.is_done for n, _ in enumerate(steps, 1)], number),
    )
    back = link(request, "compare", a=old.slug, b=variant.slug)
    return stage.render(request, "tutorial/change.html", number=number, back_address=back)


@require_http_methods(["GET", "HEAD"])
@never_cache
@with_rules
def end_page(request: HttpRequest, variant: Variant) -> HttpResponse:
    return _summary(request, variant_in_query(request, request.GET.get("from") or DEFAULT), variant)


def _summary(request: HttpRequest, old: Variant | None, new: Variant) -> HttpResponse:
    """Shows what differs between two games. With no old game, it asks for one."""
    own = default_variant(player_id(request))
    known = old or (own if own.rules != new.rules else variant_in_query(request, DEFAULT))
    context = {
        "old": old,
        "new": new,
        "is_own": own.slug == new.slug,
        "differences": what_differs(new.rules, known.rules) if old else [],
        "menus": {"from": ("I know", known), "rules": ("I will play", new)},
        "variants": offered(known, new, own),
    }
    return render(request, "tutorial/changes.html", context)
