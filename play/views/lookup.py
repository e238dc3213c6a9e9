"""Finds the variant that a key in an address stands for."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from play.models import Variant
from play.variants.links import BrokenLink
from play.variants.lookup import default_variant, find_variant
from play.web.rules_links import keep_rules
from play.web.visitor import player_id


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
            variant = variant_in_query(request, key)
        except BrokenLink as error:
            return broken_link(request, error)
        return view(request, variant)

    return found


def variant_in_query(request: HttpRequest, key: str) -> Variant:
    """Finds the variant for a key from the query, or raises BrokenLink or Http404."""
    return find_variant(key, may_see_drafts(request))


def with_rules(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives the view the variant in `?rules=`, or else the visitor's own.

    A form may name the rules that its page had, as another tab may have changed them since.
    """

    @wraps(view)
    def found(request: HttpRequest, **parts: Any) -> HttpResponse:
        try:
            if key := request.GET.get("rules"):
                variant = variant_in_query(request, key)
            else:
                variant = default_variant(player_id(request))
                if (key := request.POST.get("rules", "")) in ("", variant.slug):
                    return view(request, variant, **parts)
                variant = variant_in_query(request, key)
            keep_rules(request, variant.slug)
            return view(request, variant, **parts)
        except BrokenLink as error:
            return broken_link(request, error)

    return found
