"""The visitor's own clock, which their browser's script puts in a cookie.

It is kept as minutes ahead of UTC, since browsers and servers disagree on the names of zones.
"""

from datetime import UTC, date, datetime, timedelta
from datetime import timezone as fixed_zone

from django.http import HttpRequest
from django.utils import timezone

COOKIE = "pitch_clock"
OFFSETS = {str(minutes): minutes for minutes in range(-12 * 60, 14 * 60 + 1, 15)}


def offset_of(request: HttpRequest) -> int | None:
    """Reads the visitor's clock, or else the one by which they last practiced in this browser."""
    return OFFSETS.get(request.COOKIES.get(COOKIE, ""), request.session.get("clock"))


def zone_of(request: HttpRequest) -> fixed_zone:
    offset = offset_of(request)
    return fixed_zone(timedelta(minutes=offset)) if offset else UTC


def local_day(request: HttpRequest) -> date:
    return timezone.now().astimezone(zone_of(request)).date()


def times_now() -> dict[int, datetime]:
    """Gives the time on each clock by its offset, for a visitor with no script to pick from."""
    now = timezone.now().astimezone(UTC).replace(tzinfo=None)
    halves = (minutes for minutes in OFFSETS.values() if minutes % 30 == 0)
    return {minutes: now + timedelta(minutes=minutes) for minutes in halves}
