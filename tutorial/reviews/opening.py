"""What a game's review opens with: the player's costliest decisions, and any pattern in them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from uuid import UUID

from django.urls import reverse

from play.engine import Rules, read_record
from play.web.links import Link
from tutorial.course.theme_lessons import lesson_link
from tutorial.models import Review
from tutorial.reviews.digests import Fault
from tutorial.standing.habits import habit_named
from tutorial.standing.judging import costs_in
from tutorial.standing.leaks import lesson_for

MOST_SHOWN = 2
FEWEST_IN_A_PATTERN = 2


class Moment(NamedTuple):
    """A fault, and the hand in which it was made."""

    hand_id: UUID
    number: int
    fault: Fault

    @property
    def address(self) -> str:
        return reverse("hand_review", args=[self.hand_id], query={"at": self.fault.place})


class Pattern(NamedTuple):
    sentence: str
    advice: str
    lesson: Link | None


def known_faults(review: Review, waiting: Mapping[int, UUID]) -> Iterator[Moment]:
    """Yields the faults that the player's standing has already found in hands that wait."""
    for hand in costs_in([review.game_id]) if review.game_id and waiting else ():
        if hand.player_id == review.player_id and hand.number in waiting:
            for parting in (each for each in hand.partings if each.is_clear):
                told = parting.played, parting.better, parting.cost, parting.habit
                yield Moment(waiting[hand.number], hand.number, Fault(parting.turn + 1, *told))


def costliest(moments: Sequence[Moment]) -> list[Moment]:
    return sorted(moments, key=lambda moment: (-moment.fault.cost, moment.number))[:MOST_SHOWN]


def pattern_in(moments: Sequence[Moment], review: Review) -> Pattern | None:
    """Words the costliest habit that the player showed more than once."""
    costs = defaultdict[str, list[float]](list)
    for moment in moments:
        costs[moment.fault.habit].append(moment.fault.cost)
    repeated = [name for name in costs if name and len(costs[name]) >= FEWEST_IN_A_PATTERN]
    if not repeated:
        return None
    name, rules = max(repeated, key=lambda name: sum(costs[name])), _rules_of(review)
    if not (habit := habit_named(name, rules)):
        return None
    sentence = f"{habit.done(len(costs[name]))} That cost {sum(costs[name]):.1f} points in all."
    return Pattern(sentence, habit.advice, lesson_link(lesson_for(habit, rules), rules))


def _rules_of(review: Review) -> Rules:
    if review.game:
        return review.game.rules
    return read_record(review.hands.values_list("record", flat=True)[0]).table.rules
