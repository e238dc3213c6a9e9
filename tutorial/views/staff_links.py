"""The button by which staff turn the position that they are looking at into a puzzle."""

from collections.abc import Callable

from django.http import HttpRequest
from django.urls import reverse


def puzzle_maker(request: HttpRequest, position: Callable[[], str]) -> str:
    """Gives the address at which staff make a puzzle of this position, or else nothing.

    `position` gives the record, or nothing where nobody is to move.
    """
    if not (request.user.has_perm("tutorial.add_staffpuzzle") and (record := position())):
        return ""
    return reverse("admin:tutorial_staffpuzzle_add", query={"record": record})
