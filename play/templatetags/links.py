"""Template tags that make addresses and QR codes."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

import segno
from django import template
from django.core.exceptions import DisallowedHost
from django.utils.http import escape_leading_slashes
from django.utils.safestring import SafeString, mark_safe

from play.web import addresses, rules_links

register = template.Library()


@register.simple_tag(takes_context=True)
def link(context: template.Context, name: str, *args: Any, **query: Any) -> str:
    """Makes an address as `url` does, but keeps `?rules=` and puts keywords into the query."""
    return rules_links.link(context.get("request"), name, *args, **query)


@register.simple_tag(takes_context=True)
def whole_address(context: template.Context, path: str) -> str:
    """Makes a link to share. An error page may have no request, or a bad host."""
    with suppress(KeyError, DisallowedHost):
        return addresses.shared_link(context["request"], escape_leading_slashes(path))
    return path


register.filter(addresses.is_only_local)


@register.filter
@lru_cache(maxsize=256)
def qr_code(address: str) -> SafeString:
    return mark_safe(segno.make_qr(address).svg_inline(omitsize=True, border=3, light="#fff"))
