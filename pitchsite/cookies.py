"""Gives the site's cookies their own names, since a browser shares cookies among a host's ports."""

from django.conf import settings
from django.contrib.messages.storage import cookie, fallback, session
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

FORMER_SESSION_COOKIE = "sessionid"


class MessageCookie(cookie.CookieStorage):
    cookie_name = settings.COOKIE_PREFIX + "messages"


class Messages(fallback.FallbackStorage):
    storage_classes = (MessageCookie, session.SessionStorage)


class Sessions(SessionMiddleware):
    """Django's sessions, which also carries over one that release 0.2.0 left in a browser."""

    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        former = request.COOKIES.get(FORMER_SESSION_COOKIE)
        # That name may hold another site's session, so it is only ever read.
        if former and not request.session.session_key and request.session.exists(former):
            request.session = self.SessionStore(former)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        super().process_response(request, response)
        name, key = settings.SESSION_COOKIE_NAME, request.session.session_key
        if key and name not in request.COOKIES and name not in response.cookies:
            response.set_cookie(
                name,
                key,
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
            patch_vary_headers(response, ["Cookie"])
        return response
