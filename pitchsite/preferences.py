"""How the site looks for one browser. Kept in a cookie, so a reader needs no database row."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from play.web.display import COOKIE, stored_settings
from play.web.htmx import is_htmx

DEFAULTS = {
    "size": "normal",
    "speed": "normal",
    "deck": "two",
    "help": "all",
    "theme": "auto",
}
CHOICES = {
    "size": ("Text and cards", {"normal": "Normal", "large": "Large"}),
    "speed": ("Bots play", {"slow": "Slow", "normal": "Normal", "fast": "Fast", "off": "At once"}),
    "deck": ("Deck", {"two": "Two colors", "four": "Four colors"}),
    "help": (
        "Help in games",
        {"all": "All", "uncounted": "Hide points", "real": "Like real cards"},
    ),
    "theme": ("Theme", {"auto": "Auto", "light": "Light", "dark": "Dark"}),
}


def _valid(chosen: dict[str, str]) -> dict[str, str]:
    return {
        name: chosen[name] if chosen.get(name) in values else DEFAULTS[name]
        for name, (_, values) in CHOICES.items()
    }


def _stored(request: HttpRequest) -> dict[str, str]:
    return _valid(stored_settings(request))


def context(request: HttpRequest) -> dict[str, Any]:
    if "offline" in request.GET:  # a copy to keep, which must not have the form's token
        return {}
    chosen = _stored(request)
    return {
        "preferences": [
            {"name": name, "label": label, "choices": values.items(), "chosen": chosen[name]}
            for name, (label, values) in CHOICES.items()
        ]
    }


@require_POST
def save(request: HttpRequest) -> HttpResponse:
    back = request.POST.get("next", "")
    response: HttpResponse = HttpResponse(status=204)
    if not is_htmx(request):
        is_local = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
        response = redirect(back if is_local else "/")
    chosen = _valid(_stored(request) | {name: str(request.POST[name]) for name in request.POST})
    if chosen["help"] != _stored(request)["help"]:
        response["HX-Trigger"] = "help-changed"  # a game's table must be laid out again
    cookie = "|".join(f"{name}:{value}" for name, value in chosen.items())
    response.set_cookie(COOKIE, cookie, max_age=settings.SESSION_COOKIE_AGE, samesite="Lax")
    return response
