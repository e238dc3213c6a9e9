"""What a shared table says above the felt, and how its page asks for news."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from math import ceil

from django.urls import reverse
from django.utils import timezone

from play.games import hosting
from play.games.coach_help import HINT
from play.games.page import GamePage
from play.games.seen import Seen
from play.models import Seat

NEWS_LASTS = timedelta(minutes=1)
LINGERING = timedelta(hours=1)
"""How long after a game its page listens for a rematch."""


@dataclass(frozen=True)
class Company:
    page: GamePage
    seen: Seen | None = None
    """What the browser had been shown, if this is the answer to a poll."""

    @property
    def polls(self) -> bool:
        return self.page.saved.is_playing or self._awaits_a_rematch

    @property
    def _awaits_a_rematch(self) -> bool:
        saved = self.page.saved
        is_recent = timezone.now() < saved.updated + LINGERING
        return self.page.is_finished and is_recent and not saved.rematch_id

    @property
    def poll_address(self) -> str:
        """Gives the address for news. It tells what the page shows, and when that runs out."""
        page, query = self.page, {"seen": str(self.page.seen)}
        if page.coach:
            query["coach"] = page.coach.warned_of if page.coach.is_warning else HINT
        if until := self._good_until:
            query["until"] = str(ceil(until.timestamp()))
        return reverse("game_news", args=[page.saved.id], query=query)

    @property
    def _good_until(self) -> datetime | None:
        if self.page.is_finished:
            return self.page.saved.updated + LINGERING
        return hosting.overdue_at(self._awaited) if self._awaited and not self.overdue else None

    @cached_property
    def _awaited(self) -> Seat | None:
        now = self.page.ahead or self.page
        seat = hosting.holding_up(now.saved, now.hand.table)
        return seat if seat != now.seat else None

    @cached_property
    def overdue(self) -> Seat | None:
        """Finds whoever else has kept the table waiting for longer than is fair."""
        seat = self._awaited
        return seat if seat and timezone.now() >= hosting.overdue_at(seat) else None

    @property
    def new_host(self) -> str:
        """Says who has become host: for a minute, and to someone away until they are back."""
        own, changed = self.page.seat, self.page.saved.host_changed
        if not (changed and self.page.saved.is_playing):
            return ""
        if timezone.now() > changed + NEWS_LASTS and (own.is_here or changed < own.since):
            return ""
        host = self.page.people.host
        return "You are the host now." if host == own else f"{host} is the host now."

    @property
    def is_news_of_seats(self) -> bool:
        return self.seen is not None and self.seen.pulse != self.page.seen.pulse
