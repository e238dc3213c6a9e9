"""Which puzzle a player gets."""

from datetime import date
from heapq import nsmallest
from random import Random, SystemRandom
from typing import NamedTuple

from tutorial.models import STAFF_NUMBERS, PuzzleRating, StaffPuzzle
from tutorial.puzzles.bank import in_rotation, shipped
from tutorial.puzzles.puzzle import Puzzle
from tutorial.puzzles.results import attempts_of, player_rating

NEAREST = 12
"""The next puzzle is one of this many, so that players of one rating do not all get the same."""
DAILY_RATINGS = range(1000, 1500)
rng: Random = SystemRandom()


class Listing(NamedTuple):
    id: int
    themes: list[str]
    rating: float


def staff_puzzle(saved: StaffPuzzle) -> Puzzle:
    fields = saved.goal, saved.themes, saved.estimate, saved.record, saved.working
    return Puzzle(saved.number, *fields)


def find_puzzle(number: int, with_drafts: bool = False) -> Puzzle | None:
    if not STAFF_NUMBERS < number < 2**31:
        return shipped().get(number)
    saved = StaffPuzzle.objects.filter(pk=number - STAFF_NUMBERS).first()
    return staff_puzzle(saved) if saved and (saved.is_published or with_drafts) else None


def listings() -> list[Listing]:
    """Every published puzzle, with its rating now."""
    staffs = StaffPuzzle.objects.filter(is_published=True).values_list("pk", "themes", "estimate")
    every = [(puzzle.id, puzzle.themes, puzzle.rating) for puzzle in in_rotation()]
    every += ((STAFF_NUMBERS + key, themes, estimate) for key, themes, estimate in staffs)
    ratings = dict(PuzzleRating.objects.values_list("puzzle", "rating"))
    return [Listing(number, themes, ratings.get(number, first)) for number, themes, first in every]


def next_puzzle(player_id: int | None, theme: str = "") -> int:
    """A new one near the player's rating. With no theme given, it changes the subject."""
    solved = dict(attempts_of(player_id).values_list("puzzle", "solved"))
    every, latest = listings(), next(reversed(solved), None)
    last_theme = next((entry.themes[:1] for entry in every if entry.id == latest), None)
    fitting = [entry for entry in every if not theme or theme in entry.themes]
    rating = player_rating(player_id).rating

    def staleness(entry: Listing) -> tuple[bool, ...]:
        is_same_theme = not theme and entry.themes[:1] == last_theme
        return entry.id == latest, solved.get(entry.id, False), entry.id in solved, is_same_theme

    freshest = min(map(staleness, fitting))
    fresh = (entry for entry in fitting if staleness(entry) == freshest)
    return rng.choice(nsmallest(NEAREST, fresh, key=lambda entry: abs(entry.rating - rating))).id


def daily_puzzle(day: date) -> int:
    """The same for everyone. The bank is shuffled, so taking it in order gives variety."""
    fitting = [p.id for p in in_rotation() if not p.is_open and p.rating in DAILY_RATINGS]
    return fitting[day.toordinal() % len(fitting)]
