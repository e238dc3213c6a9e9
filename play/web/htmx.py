"""Serves a whole page to a browser, and only the page's stage to htmx, at one address."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers, patch_vary_headers
from django_htmx.http import HttpResponseClientRedirect


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def go_to(request: HttpRequest, address: str) -> HttpResponse:
    """Sends the browser to another page, where htmx would swap that page into this one."""
    return HttpResponseClientRedirect(address) if is_htmx(request) else redirect(address)


def render_stage(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """Renders a template that extends `layout` and fills its `stage` block."""
    layout = "table/swap.html" if is_htmx(request) else "table/page.html"
    response = render(request, template, context | {"layout": layout})
    patch_vary_headers(response, ["HX-Request"])
    add_never_cache_headers(response)  # so that Back shows the table as it is now
    return response
