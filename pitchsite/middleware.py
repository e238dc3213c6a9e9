from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from pitchsite import errors, views
from pitchsite.outages import LOCKED, outage
from pitchsite.storage import try_writing
from play.web.limits import TooMany
from play.web.locks import impatient

Handler = Callable[[HttpRequest], HttpResponse]
POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def content_security_policy(get_response: Handler) -> Handler:
    """Django has its own only from 6.0."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's debug pages are styled inline.
        if not (settings.DEBUG and response.status_code in (404, 500)):
            response.headers["Content-Security-Policy"] = POLICY
        return response

    return middleware


def unindexed_downloads(get_response: Handler) -> Handler:
    """Keeps records, spreadsheets and the like out of a search. A page says so in its own head."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if not response.get("Content-Type", "").startswith("text/html"):
            response.headers.setdefault("X-Robots-Tag", "noindex")
        return response

    return middleware


class Doorkeeper:
    """Turns away what is too big, too frequent or wrongly proxied, and says why."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path == "/healthz":  # a load balancer asks by address, and over plain HTTP
            return views.healthz(request)
        size = request.headers.get("Content-Length", "")
        if size.isdecimal() and int(size[:20]) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return errors.too_big(request)
        if fix := _proxy_fault(request):
            cause = errors.FOR_THE_OWNER + fix
            return errors.error_page(request, 400, "The proxy is not set up", cause)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return errors.too_many(request, str(error)) if isinstance(error, TooMany) else None


class LockWatch:
    """While SQLite stays locked, fails writes at once. Waiting, they would hold every thread."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response
        self.was_locked = False

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if self.was_locked and request.method == "POST":
            with impatient():
                try_writing()
            self.was_locked = False
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> None:
        if outage(error) == LOCKED:
            self.was_locked = True


def _proxy_fault(request: HttpRequest) -> str:
    """Left alone, these would loop redirects, or put every visitor under one address's limits."""
    forwarded, proxies = request.headers.get("X-Forwarded-For", ""), settings.PROXIES
    if not proxies:
        return ""
    if not forwarded or "X-Forwarded-Proto" not in request.headers:
        return "have the proxy send X-Forwarded-For and X-Forwarded-Proto, or set PITCH_PROXIES=0."
    if (hops := forwarded.count(",") + 1) < proxies:
        return (
            f"PITCH_PROXIES is {proxies}, but this request passed through {hops}. Set it to that."
        )
    return ""
