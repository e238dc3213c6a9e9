"""A player's daily session: starting it, how far it has come, and moving it on."""

from dataclasses import asdict
from datetime import date, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from django.db import transaction
from django.utils import timezone

from play.engine import Rules
from play.models import Player, SavedGame, Variant
from play.variants.lookup import house_variant, marked_variants
from tutorial.models import DailySession
from tutorial.today.planning import Plan, plan_for
from tutorial.today.tasks import Kind, Part, Task

PAST_MIDNIGHT = timedelta(hours=3)
"""An unfinished session outlasts its day until it has been left for this long."""


class Stop(NamedTuple):
    """A part of a session, with how far the player is through it."""

    part: Part
    first: int
    """The place of its first task in the session."""
    place: int

    @property
    def end(self) -> int:
        return self.first + len(self.part.tasks)

    @property
    def is_current(self) -> bool:
        return self.first <= self.place < self.end

    @property
    def is_past(self) -> bool:
        return self.place >= self.end

    @property
    def done(self) -> int:
        passed = self.part.tasks[: max(self.place - self.first, 0)]
        return sum(not task.is_skipped for task in passed)

    @property
    def label(self) -> str:
        if self.done:
            count = len(self.part.tasks)
            return "Done" if self.done == count else f"{self.done} of {count}"
        return "Skipped" if self.is_past else f"{self.part.minutes} min"


def stops_of(parts: list[Part], place: int = 0) -> list[Stop]:
    stops: list[Stop] = []
    for part in parts:
        stops.append(Stop(part, stops[-1].end if stops else 0, place))
    return stops


class Sitting:
    """A stored session, read. Its `place` is the number of tasks that are behind the player."""

    def __init__(self, row: DailySession) -> None:
        self.row, self.place = row, row.place
        self.parts = [Part.load(part) for part in row.parts]
        self.tasks = [task for part in self.parts for task in part.tasks]
        # The hand is played at a table like any other, so its game says whether it is over.
        if (game := row.game) and (game.hands[1:] or not game.is_playing):
            self.place = len(self.tasks)
            self.tasks[-1].is_skipped = not game.hands[1:] and game.status == game.Status.ABANDONED

    @cached_property
    def variant(self) -> Variant:
        """Finds the game that it was started in. If staff have changed that, it keeps its rules."""
        found = marked_variants([self.row.rules_key]).get(self.row.rules_key)
        return found if found and found.rules == self.row.rules else house_variant(self.row.rules)

    @property
    def stops(self) -> list[Stop]:
        return stops_of(self.parts, self.place)

    def stop_at(self, place: int) -> Stop:
        return next(stop for stop in self.stops if place < stop.end)

    @property
    def is_finished(self) -> bool:
        return self.place >= len(self.tasks)

    @property
    def is_at_the_hand(self) -> bool:
        return not self.is_finished and self.tasks[self.place].kind == Kind.HAND

    def is_of(self, day: date) -> bool:
        """Whether it is this day's, or one that the player is still at after midnight."""
        row = self.row
        latest = max(row.updated, row.game.updated) if row.game else row.updated
        return row.day >= day or (not self.is_finished and timezone.now() - latest < PAST_MIDNIGHT)

    def is_for(self, day: date, rules: Rules) -> bool:
        return self.is_of(day) and self.row.rules == rules

    def pass_task(self, place: int, is_skipped: bool = False) -> None:
        """Moves on from this task, if it is the one that the player is at."""
        if place == self.place:
            self.tasks[place].is_skipped = is_skipped
            self._save(place=place + 1)

    def skip_part(self) -> None:
        end = self.stop_at(self.place).end
        for task in self.tasks[self.place : end]:
            task.is_skipped = True
        self._save(place=end)

    def set_puzzle(self, place: int, number: int) -> bool:
        self.tasks[place].number = number
        return self._save()

    def set_mistake(self, task: Task, key: str) -> None:
        task.name = key
        self._save()

    def set_hand(self, game: SavedGame) -> None:
        self._save(game=game)

    def _save(self, **changes: Any) -> bool:
        """Writes the session and returns True, unless another tab has since it was read."""
        row = self.row
        unchanged = DailySession.objects.filter(pk=row.pk, revision=row.revision)
        row.revision += 1
        changes |= {"parts": [*map(asdict, self.parts)], "revision": row.revision}
        self.place = changes.get("place", self.place)
        return bool(unchanged.update(updated=timezone.now(), **changes))


def sitting_of(player_id: int | None) -> Sitting | None:
    """Finds the player's latest session, which is the only one that is kept."""
    rows = DailySession.objects.select_related("game")
    row = rows.filter(player_id=player_id).first() if player_id else None
    return Sitting(row) if row else None


def plan_after(latest: Sitting | None, player_id: int | None, variant: Variant) -> Plan:
    """Plans the next session. One that was spent on a leak is followed by one on a lesson."""
    return plan_for(player_id, variant, bool(latest and latest.row.leak and latest.is_finished))


def start_sitting(player_id: int, variant: Variant, day: date) -> Sitting:
    """Starts the day's session in place of the last one, unless it is already under way."""
    latest = sitting_of(player_id)
    if latest and latest.is_for(day, variant.rules):
        return latest
    plan = plan_after(latest, player_id, variant)
    with transaction.atomic():
        Player.objects.select_for_update().get(pk=player_id)  # a second tap waits for the first
        if latest:
            DailySession.objects.filter(pk=latest.row.pk).delete()
        fields = {
            "day": day,
            "rules_key": variant.slug,
            "options": variant.rules.options(),
            "parts": [*map(asdict, plan.parts)],
            "leak": plan.leak,
        }
        return Sitting(DailySession.objects.get_or_create(player_id=player_id, defaults=fields)[0])
