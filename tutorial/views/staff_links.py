"""The buttons by which staff take the position that they are looking at, for a puzzle or a step."""

from collections.abc import Callable

from django.http import HttpRequest
from django.urls import reverse

from play.coach.turns import as_text
from play.engine import Record
from play.table.south import players_seat
from tutorial.course.positions.samples import seen_from
from tutorial.course.positions.search import Candidate
from tutorial.exercises.base import view_of

WRITING = [
    *(f"tutorial.{act}_stafflesson" for act in ("add", "change")),
    *(f"tutorial.{act}_staffstep" for act in ("add", "change", "delete")),
]


def puzzle_maker(request: HttpRequest, position: Callable[[], str]) -> str:
    """Gives the address at which staff make a puzzle of this position, or else nothing.

    `position` gives the record, or nothing where nobody is to move.
    """
    if not (request.user.has_perm("tutorial.add_staffpuzzle") and (record := position())):
        return ""
    return reverse("admin:tutorial_staffpuzzle_add", query={"record": record})


def may_write_lessons(request: HttpRequest) -> bool:
    return request.user.is_staff and request.user.has_perms(WRITING)


def for_a_lesson(request: HttpRequest, position: Callable[[], tuple[Record, int] | None]) -> str:
    """Writes a position for a teacher's button, with its seat turned to South, or else nothing.

    `position` gives the hand and the seat from which it is seen.
    """
    if not (may_write_lessons(request) and (found := position())):
        return ""
    record, seat = found
    if record.full_hand:
        return as_text(seen_from(record.full_hand, seat))
    if seat == players_seat(record.table.rules):
        return as_text(record)
    return as_text(Candidate(view_of(record, seat), None).record)
