"""From the key in an address to its variant."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from play.models import Variant
from play.variants.links import BrokenLink
from play.variants.lookup import find_variant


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
