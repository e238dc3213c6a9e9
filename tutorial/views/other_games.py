"""Progress that is kept under other games than the one in use."""

from collections import Counter
from typing import NamedTuple

from django.db.models import Count, Q

from play.engine import PRESETS, Rules
from play.engine.families import MODELS, family_of
from play.wording.english import counted, listed
from tutorial.course.progress import IN_A_STAFF_LESSON
from tutorial.models import CheckAnswer, PuzzleAttempt, StepDone


class OtherGame(NamedTuple):
    """The model game of a family, and what a player has done in that family."""

    slug: str
    name: str
    work: str


def other_games(player_id: int | None, rules: Rules) -> list[OtherGame]:
    """Lists each family but these rules' own in which the player has done something."""
    if player_id is None:
        return []
    elsewhere = Q(player_id=player_id) & ~Q(family=family_of(rules).value)
    steps = StepDone.objects.filter(elsewhere, ~IN_A_STAFF_LESSON).values_list("family", "lesson")
    answers = CheckAnswer.objects.filter(elsewhere).values_list("family", "lesson")
    attempts = PuzzleAttempt.objects.filter(elsewhere).values_list("family").annotate(Count("pk"))
    counts = {
        "lesson": Counter(family for family, _ in steps.union(answers)),
        "puzzle": Counter(dict(attempts)),
    }
    games = []
    for family, slug in MODELS.items():
        if work := [counted(each[family], noun) for noun, each in counts.items() if each[family]]:
            games.append(OtherGame(slug, PRESETS[slug].name, listed(work)))
    return games
