"""The pages for what goes wrong. They need no database, as it may be the fault."""

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN, REASON_BAD_REFERER
from django.template.loader import render_to_string

FOR_THE_OWNER = "If this is your site: "


def error_page(status: int, heading: str, cause: str, after_sign_in: str = "") -> HttpResponse:
    context = {"heading": heading, "cause": cause, "after_sign_in": after_sign_in}
    page = render_to_string("error.html", context)
    return HttpResponse(page, status=status, headers={"Cache-Control": "no-store"})


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        fix = "set PITCH_URL to its address, or add this host name to PITCH_ALLOWED_HOSTS."
        proxy = " A proxy must pass the Host header on."
        return error_page(400, "Not served under this name", FOR_THE_OWNER + fix + proxy)
    if isinstance(exception, RequestDataTooBig):
        return too_big()
    return error_page(400, "That made no sense", "The site could not read that. Go back and retry.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(403, "Not for you", "Your account may not open this page.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    cause = "The page had expired, or this browser blocks cookies. Allow them, go back and reload."
    if reason.startswith((REASON_BAD_ORIGIN[:20], REASON_BAD_REFERER[:20])):
        fix = "behind an HTTPS proxy, set PITCH_URL to the address that the browser shows."
        cause = f"The form came from another address. {FOR_THE_OWNER}{fix}"
    return error_page(403, "That did not go through", cause)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    route = request.resolver_match.kwargs if request.resolver_match else {}
    if route.keys() & {"game_id", "review_id"}:
        cause = "A game opens only for the player who started it. If that is you, sign in."
        return error_page(404, "Not at this table", cause, after_sign_in=request.path)
    return error_page(404, "No such page", "The address may be mistyped, or the page deleted.")


def too_big() -> HttpResponse:
    most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024
    return error_page(413, "That is too much", f"The site takes at most {most} KB at a time.")


def too_many(cause: str) -> HttpResponse:
    response = error_page(429, "Slow down", cause)
    response["Retry-After"] = "900"
    return response


def locked_out(request: HttpRequest, *args: object) -> HttpResponse:
    return too_many("That was too many wrong passwords. Try again in 15 minutes.")


def server_error(request: HttpRequest) -> HttpResponse:
    cause = "The site could not do that just now. Your earlier moves are safe. Try again shortly."
    return error_page(500, "Something went wrong", cause)
