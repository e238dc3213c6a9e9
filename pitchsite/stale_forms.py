"""A form whose CSRF token has expired is offered again, so that nothing typed is lost."""

from typing import NamedTuple

from django.http import HttpRequest

from play.web.htmx import is_htmx

PASSWORD_LABELS = {
    "old_password": "Old password",
    "new_password1": "New password",
    "new_password2": "The same again",
    "password2": "The same again",
}


class StaleForm(NamedTuple):
    fields: list[tuple[str, str]]
    """Each name with its value."""
    passwords: list[tuple[str, str]]
    """Each name with its label. A password is never sent back, so it is asked for again."""


def can_resend(request: HttpRequest, reason: str) -> bool:
    """Only a form from this site's own pages, or the button would confirm another site's forgery.

    Django checks the Origin header, which no page can forge, before the token. So where there is
    one, a complaint about the token or its cookie means that the origin has passed.
    """
    is_ours = "Origin" in request.headers and reason.startswith(("CSRF token", "CSRF cookie"))
    return is_ours and request.method == "POST" and not (is_htmx(request) or request.FILES)


def kept(request: HttpRequest) -> StaleForm:
    form = StaleForm([], [])
    for name, values in request.POST.lists():
        if name.rstrip("12").endswith("password"):
            form.passwords.append((name, PASSWORD_LABELS.get(name, "Password")))
        elif name != "csrfmiddlewaretoken":
            form.fields.extend((name, value) for value in values)
    return form
