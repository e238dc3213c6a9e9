"""Limits what django-axes keeps of a failed sign-in to what a lock needs."""

from typing import Any

from django.http import HttpRequest

from pitchsite.accounts.names import folded, names_like

NO_ACCOUNT = ""


def locked_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Returns the name that a failed sign-in is counted under, however it was typed.

    Names that are no account's are counted together, as people type passwords in that box too.
    """
    typed = str((credentials or request.POST).get("username") or "")
    return folded(typed) if names_like(typed) else NO_ACCOUNT


def drop_what_was_sent(instance: Any, **kwargs: Any) -> None:
    """Empties the form, the query and the address of an attempt that is about to be saved."""
    instance.post_data = instance.get_data = instance.path_info = instance.http_accept = ""
