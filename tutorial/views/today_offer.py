"""What the home page says of the day's session, to someone who has been here before."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef
from django.http import HttpRequest
from django.urls import reverse

from play.engine import Rules
from play.models import Player, SavedGame, Seat
from play.web.links import Link
from play.web.visitor import player_id
from tutorial.models import PracticeDay, Skill, StepDone
from tutorial.today.clock import local_day
from tutorial.today.days import Calendar, calendar_of
from tutorial.today.sessions import sitting_of

FRESH = "About ten minutes: anything that is due, one thing to work on, and a hand that uses it."


class Offer(NamedTuple):
    heading: str
    about: str
    button: Link
    calendar: Calendar
    hand: SavedGame | None = None
    """The session's hand, if the button is the way back to it."""


def today_offer(request: HttpRequest, rules: Rules, has_begun: bool) -> Offer | None:
    """Makes the offer, or None for a newcomer. `has_begun` is whether the course has been."""
    player, day, address = player_id(request), local_day(request), reverse("today")
    calendar, sitting = calendar_of(player, day), sitting_of(player)
    if not (calendar.count or sitting or has_begun or _has_practiced(player)):
        return None
    if not (sitting and sitting.is_for(day, rules)):
        return Offer("Welcome back", FRESH, Link("Start today's practice", address), calendar)
    if sitting.is_finished:
        about = "Today's practice is done. There will be a new one tomorrow."
        return Offer(
            "That is all for today", about, Link("Play a game", reverse("new_game")), calendar
        )
    about = f"You are up to “{sitting.stop_at(sitting.place).part.title}”."
    button = Link("Continue today's practice", address)
    return Offer("Welcome back", about, button, calendar, sitting.row.game)


def _has_practiced(player: int | None) -> bool:
    """Whether a player has ever practiced, though it was before any day was noted."""
    if not player:
        return False
    days, seats, skills, steps = (
        Exists(model.objects.filter(player=OuterRef("pk")))
        for model in (PracticeDay, Seat, Skill, StepDone)
    )
    return Player.objects.filter(days | seats | skills | steps, pk=player).exists()
