"""How often a visitor may do the things that fill the database or keep the coach busy."""

from datetime import timedelta
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from play.models import Usage


class Limit(NamedTuple):
    """How often a thing may be done in an hour.

    The figure for an address leaves room for a class of 40 behind one router.
    """

    what: str
    for_a_browser: int
    for_an_address: int


SIGN_UPS = Limit("new accounts", 5, 100)
RESETS = Limit("password resets", 5, 50)
GAMES = Limit("new games", 120, 3000)
PADS = Limit("score pads", 30, 600)
SETS = Limit("sets of deals", 30, 600)
SEATS = Limit("seats at tables", 30, 600)
REPORTS = Limit("reports", 5, 100)
ANALYSES = Limit("entered hands", 60, 1000)
DOWNLOADS = Limit("downloads of your data", 5, 100)


class TooMany(Exception):
    """A visitor has passed a limit. The error's text is fit to show to them."""


def client_address(request: HttpRequest) -> str:
    """Finds the visitor's network address.

    Only what our own proxies have added to X-Forwarded-For can be believed.
    """
    nearest: str = request.META.get("REMOTE_ADDR", "")
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), nearest]
    try:
        address = ip_address(_without_port(hops[-1 - settings.PROXIES].strip()))
    except (IndexError, ValueError):
        return nearest
    if not isinstance(address, IPv6Address):
        return str(address)
    # One household has a whole /64 to choose from.
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False).network_address)


def _without_port(hop: str) -> str:
    """Takes the port off an address such as 192.0.2.1:5678 or [2001:db8::1]:5678."""
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    return hop.partition(":")[0] if hop.count(":") == 1 else hop


def _hashed(*parts: object) -> str:
    return salted_hmac("limit", repr(parts), algorithm="sha256").hexdigest()


def address_key(request: HttpRequest) -> str:
    return _hashed(client_address(request))


def browser_key(request: HttpRequest) -> str:
    """Makes a key that tells browsers apart before they have a session, and says nothing else."""
    return _hashed(client_address(request), request.COOKIES.get(settings.CSRF_COOKIE_NAME))


@transaction.atomic
def spend(request: HttpRequest, limit: Limit) -> None:
    """Counts one use, or raises TooMany."""
    hour = timezone.now().replace(minute=0, second=0, microsecond=0)
    for who, key, most in (
        ("browser", browser_key(request), limit.for_a_browser),
        ("address", address_key(request), limit.for_an_address),
    ):
        usage, is_new = Usage.objects.get_or_create(key=_hashed(limit.what, key), hour=hour)
        if not Usage.objects.filter(pk=usage.pk, count__lt=most).update(count=F("count") + 1):
            raise TooMany(f"Only {most:,} {limit.what} an hour can come from one {who}. Try later.")
    if is_new:
        Usage.objects.filter(hour__lt=hour - timedelta(hours=1)).delete()
