"""Passes a page's `?rules=KEY` on in its links."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse

KEPT = "pitch.rules_links"


def keep_rules(request: HttpRequest, key: str) -> None:
    """Has this page's links carry the key.

    Call it only with a key that is known to be good, or a broken one would follow the visitor
    around.
    """
    request.META[KEPT] = key


def link(request: HttpRequest | None, name: str, *args: Any, **query: Any) -> str:
    kept = {"rules": request.META[KEPT]} if request and KEPT in request.META else {}
    return reverse(name, args=args, query=kept | query)
