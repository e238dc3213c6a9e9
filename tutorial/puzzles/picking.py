"""Which puzzle a player gets."""

from collections import Counter
from collections.abc import Collection, Iterable
from datetime import date
from functools import lru_cache
from heapq import nsmallest
from random import Random, SystemRandom
from typing import NamedTuple

from play.coach.themes import THEMES, Theme
from play.engine import PRESETS, Rules, read_record
from play.engine.families import family_of
from play.models import Variant
from play.playbook import playbook_for
from tutorial.models import STAFF_NUMBERS, PuzzleRating, StaffPuzzle
from tutorial.puzzles.bank import GAMES, shipped_puzzle
from tutorial.puzzles.puzzle import Puzzle
from tutorial.puzzles.results import attempts_of, player_rating
from tutorial.puzzles.selection import differ_only_in_target, selection_for

CLASSIC = Rules()
NEAREST = 12
"""The next puzzle is one of this many, so that players of one rating do not all get the same."""
USUAL_LEVEL = "normal"
LEVELS = {"easier": -300, USUAL_LEVEL: 0, "harder": 300}
"""How far from the player's own rating the next puzzle is."""
FEWEST_LISTED = 10
"""A theme with fewer puzzles is not offered by name, as it would soon repeat them."""
DAILY_RATINGS = range(1000, 1500)
rng: Random = SystemRandom()


class Listing(NamedTuple):
    id: int
    themes: list[str]
    rating: float


def current_themes(stored: list[str]) -> list[str]:
    """Leaves out any theme that has gone since it was stored, as a playbook's line may."""
    return [theme for theme in stored if theme in THEMES]


def staff_puzzle(saved: StaffPuzzle) -> Puzzle:
    fields = saved.goal, current_themes(saved.themes), saved.estimate, saved.record, saved.working
    return Puzzle(saved.number, *fields, title=saved.title, note=saved.note)


def find_puzzle(number: int, with_drafts: bool = False) -> Puzzle | None:
    if not STAFF_NUMBERS < number < 2**31:
        return shipped_puzzle(number)
    saved = StaffPuzzle.objects.filter(pk=number - STAFF_NUMBERS).first()
    return staff_puzzle(saved) if saved and (saved.is_published or with_drafts) else None


@lru_cache(maxsize=1024)
def rules_of(record: str) -> Rules:
    return read_record(record).table.rules


def is_in_rotation(record: str, rules: Rules) -> bool:
    """Whether a staff puzzle on this record may be picked for someone who plays by these rules."""
    own = rules_of(record)
    return differ_only_in_target(own, rules) or own == selection_for(rules).rules


def club_puzzles(variant: Variant) -> list[StaffPuzzle]:
    """Lists the staff puzzles that are published for a variant, the newest first.

    One that was given no variant is listed in any game with just its rules.
    """
    unowned = StaffPuzzle.objects.unowned().filter(is_published=True)
    rows = (StaffPuzzle.objects.published_in(variant) | unowned).defer("working").order_by("-pk")
    return [
        row
        for row in rows
        if row.variant_id or row.former_slug_id or rules_of(row.record) == variant.rules
    ]


def listings(rules: Rules = CLASSIC) -> list[Listing]:
    """Lists every puzzle that is served under these rules, with its rating now."""
    selection, staffs = selection_for(rules), StaffPuzzle.objects.filter(is_published=True)
    every = [(puzzle.id, puzzle.themes, puzzle.rating) for puzzle in selection.puzzles]
    every += (
        (STAFF_NUMBERS + key, current_themes(themes), estimate)
        for key, themes, estimate, record in staffs.values_list(
            "pk", "themes", "estimate", "record"
        )
        if is_in_rotation(record, rules)
    )
    ratings = dict(PuzzleRating.objects.values_list("puzzle", "rating"))
    return [Listing(number, themes, ratings.get(number, first)) for number, themes, first in every]


def themes_served(rules: Rules) -> set[str]:
    return {theme for puzzle in selection_for(rules).puzzles for theme in puzzle.themes}


def themes_listed(rules: Rules) -> dict[str, Theme]:
    """Returns the themes that have enough puzzles to offer, with the playbook's lines first."""
    selection = selection_for(rules)
    sizes = Counter(theme for puzzle in selection.puzzles for theme in puzzle.themes)
    lines = {line.id: Theme(line.name, line.why) for line in playbook_for(selection.rules).lines}
    every = lines | {name: theme for name, theme in THEMES.items() if name not in lines}
    return {name: theme for name, theme in every.items() if sizes[name] >= FEWEST_LISTED}


def _game_with(theme: str, rules: Rules) -> Rules:
    """Finds rules that are served this theme, which a link or a review may ask of any game."""
    games = (rules, *(PRESETS[game].rules for game in GAMES))
    return next((game for game in games if theme in themes_served(game)), rules)


def next_puzzle(
    player_id: int | None, theme: str = "", rules: Rules = CLASSIC, level: str = USUAL_LEVEL
) -> int:
    """Picks a new puzzle near the player's rating. With no theme given, it changes the subject."""
    rules = _game_with(theme, rules) if theme else rules
    solved = dict(attempts_of(player_id).values_list("puzzle", "solved"))
    every, latest = listings(rules), next(reversed(solved), None)
    last_theme = next((entry.themes[:1] for entry in every if entry.id == latest), None)
    fitting = [entry for entry in every if theme in entry.themes] or every
    rating = player_rating(player_id, family_of(rules)).rating + LEVELS[level]

    def staleness(entry: Listing) -> tuple[bool, ...]:
        is_same_theme = not theme and entry.themes[:1] == last_theme
        return entry.id == latest, solved.get(entry.id, False), entry.id in solved, is_same_theme

    freshest = min(map(staleness, fitting))
    return _near(rating, (entry for entry in fitting if staleness(entry) == freshest))


def streak_puzzle(player_id: int, rules: Rules, rating: int, had: Collection[int]) -> int:
    """Picks a new puzzle if any is near that rating, and else one that was tried before."""
    tried, every = {*attempts_of(player_id).values_list("puzzle", flat=True)}, listings(rules)
    left = [entry for entry in every if entry.id not in had] or every
    new = [e for e in left if e.id not in tried and abs(e.rating - rating) < LEVELS["harder"]]
    return _near(rating, new or left)


def _near(rating: float, entries: Iterable[Listing]) -> int:
    return rng.choice(nsmallest(NEAREST, entries, key=lambda entry: abs(entry.rating - rating))).id


def daily_puzzle(day: date, rules: Rules = CLASSIC) -> int:
    """Picks the day's puzzle, which is the same for all who play this game.

    A bank is shuffled, so its order gives variety.
    """
    middling = [puzzle for puzzle in selection_for(rules).puzzles if puzzle.rating in DAILY_RATINGS]
    fitting = [puzzle for puzzle in middling if not puzzle.is_open] or middling
    return fitting[day.toordinal() % len(fitting)].id
