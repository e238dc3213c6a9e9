"""The days on which a player has practiced, by their own clock."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse

from play.web.locks import impatient
from tutorial.models import PracticeDay
from tutorial.today.clock import local_day, offset_of

Handler = Callable[[HttpRequest], HttpResponse]
WEEKS = 4
PRACTICE_PAGES = {
    "change",
    "changes",
    "drill_deal",
    "game",
    "lesson",
    "mistake",
    "puzzle",
    "question",
    "step",
    "today_task",
}
"""An answer or a move that is posted to one of these makes it a day of practice."""


class Day(NamedTuple):
    date: date
    is_practiced: bool


@dataclass(frozen=True)
class Calendar:
    """Whole weeks of days that end today. It leaves out the weeks before the first practice."""

    days: list[Day]

    @property
    def count(self) -> int:
        return sum(day.is_practiced for day in self.days)

    @property
    def week(self) -> list[Day]:
        return self.days[-7:]


def calendar_of(player_id: int | None, today: date) -> Calendar:
    dates = [today - timedelta(days=ago) for ago in reversed(range(7 * WEEKS))]
    rows = PracticeDay.objects.filter(player_id=player_id, day__gte=dates[0]) if player_id else []
    practiced = {row.day for row in rows}
    while len(dates) > 7 and practiced.isdisjoint(dates[:7]):
        del dates[:7]
    return Calendar([Day(each, each in practiced) for each in dates])


def note_practice(get_response: Handler) -> Handler:
    """Makes the middleware that notes a day of practice, at its first answer or move."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        page = request.resolver_match.url_name if request.resolver_match else None
        if request.method == "POST" and page in PRACTICE_PAGES and response.status_code < 400:
            _note_the_day(request)
        return response

    return middleware


def _note_the_day(request: HttpRequest) -> None:
    player, day = request.session.get("player"), local_day(request)
    noted = f"{player} {day}"
    if player and request.session.get("practiced") != noted:
        # The answer is stored, and must be shown though this fails. The next will try again.
        with suppress(DatabaseError), impatient():
            row = PracticeDay(player_id=player, day=day)
            PracticeDay.objects.bulk_create([row], ignore_conflicts=True)
            request.session.update({"practiced": noted, "clock": offset_of(request)})
