"""Answers a request whose player was deleted while it ran.

A request thinks outside transactions, so any row that it has read may be gone when it writes. The
database refuses that write, and no view need check for it.
"""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse

from pitchsite.errors import error_page
from pitchsite.outages import outage
from play.models import Player

CAUSE = (
    "Your data has just been deleted, or moved into your account, in another tab or browser. "
    "Reload the page to go on."
)


class DeletionWatch:
    """Turns the failure of such a request into a page that says what happened."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Http404) or outage(error):
            return None
        player = request.session.get("player")
        if player is None or Player.objects.filter(pk=player).exists():
            return None
        request.session.modified = False  # its row has gone too
        return error_page(request, 410, "That was not saved", CAUSE)
