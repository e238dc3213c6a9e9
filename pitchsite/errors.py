"""The pages for what goes wrong. They need no database, as it may be the fault."""

import sys
from typing import Any

from django.conf import settings
from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN, REASON_BAD_REFERER, get_token
from django.template.loader import render_to_string

from pitchsite import preferences, stale_forms
from pitchsite.outages import outage

FOR_THE_OWNER = "If this is your site: "


def error_page(
    request: HttpRequest, status: int, heading: str, cause: str, **more: Any
) -> HttpResponse:
    # Not `render`, whose context has the user and the messages: both are read from the database.
    context = {"heading": heading, "cause": cause, "request": request, **more}
    context |= preferences.context(request) | {"csrf_token": get_token(request)}
    page = render_to_string("error.html", context)
    return HttpResponse(page, status=status, headers={"Cache-Control": "no-store"})


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if cause := outage(exception):
        return unavailable(request, cause)
    if isinstance(exception, DisallowedHost):
        fix = "set PITCH_URL to its address, or add this host name to PITCH_ALLOWED_HOSTS."
        proxy = " A proxy must pass the Host header on."
        return error_page(request, 400, "Not served under this name", FOR_THE_OWNER + fix + proxy)
    if isinstance(exception, RequestDataTooBig):
        return too_big(request)
    if isinstance(exception, SessionInterrupted):
        cause = "You have just signed in or out, or deleted your data, in another tab or browser."
        return error_page(request, 410, "This page is out of date", f"{cause} Reload it to go on.")
    cause = "The site could not read that. Go back and retry."
    return error_page(request, 400, "That made no sense", cause)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 403, "Not for you", "Your account may not open this page.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if stale_forms.can_resend(request, reason):
        form = stale_forms.kept(request)
        cause = (
            "The page had expired: you may have signed in or out since you opened it, or this "
            "browser may block cookies. What you entered is kept"
        ) + (", except passwords." if form.passwords else ".")
        return error_page(request, 403, "Not sent yet", cause, stale_form=form)
    cause = "The page had expired, or this browser blocks cookies. Allow them, go back and reload."
    if reason.startswith((REASON_BAD_ORIGIN[:20], REASON_BAD_REFERER[:20])):
        fix = "behind an HTTPS proxy, set PITCH_URL to the address that the browser shows."
        cause = f"The form came from another address. {FOR_THE_OWNER}{fix}"
    return error_page(request, 403, "That did not go through", cause)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    route = request.resolver_match.kwargs if request.resolver_match else {}
    if route.keys() & {"game_id", "review_id"}:
        cause = "A game opens only for those who have a seat in it. If you have one, sign in."
        return error_page(request, 404, "Not at this table", cause, after_sign_in=request.path)
    cause = "The address may be mistyped, or the page deleted."
    return error_page(request, 404, "No such page", cause)


def too_big(request: HttpRequest) -> HttpResponse:
    cause = f"The site takes at most {settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024} KB at a time."
    return error_page(request, 413, "That is too much", cause)


def too_many(request: HttpRequest, cause: str) -> HttpResponse:
    response = error_page(request, 429, "Slow down", cause)
    response["Retry-After"] = "900"
    return response


def locked_out(request: HttpRequest, *args: object) -> HttpResponse:
    cause = "That was too many wrong passwords. Check the name, or try again in 15 minutes."
    return too_many(request, cause)


def unavailable(request: HttpRequest, why: str) -> HttpResponse:
    cause = f"The site could not do that just now. Your earlier moves are safe. {FOR_THE_OWNER}"
    return error_page(request, 503, "Try again shortly", cause + why[0].lower() + why[1:])


def server_error(request: HttpRequest) -> HttpResponse:
    if cause := outage(sys.exception()):
        return unavailable(request, cause)
    cause = "The site could not do that just now. Your earlier moves are safe. Try again shortly."
    return error_page(request, 500, "Something went wrong", cause)
