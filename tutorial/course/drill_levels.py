"""How far a player has climbed in a drill that grows harder."""

from django.db.models import F
from django.db.models.functions import Greatest, Least

from tutorial.course.drills import DRILLS
from tutorial.models import Skill
from tutorial.puzzles.skills import skills_of

RUNGS = 3
"""The right answers that it takes to go up a level."""
SLIP = 2
"""The rungs that a miss costs."""


def level_of(player_id: int | None, slug: str) -> int:
    """Gives the level at which a player is dealt a drill, counting from 1."""
    if not DRILLS[slug].harder:
        return 1
    rung = skills_of(player_id).filter(name=slug).values_list("rung", flat=True).first() or 0
    return min(rung // RUNGS + 1, len(DRILLS[slug].levels))


def climb(player_id: int, slug: str, is_right: bool, position: str) -> None:
    """Moves a player up or down for a first try. Call it before the try is counted as practice."""
    if DRILLS[slug].harder:
        top = RUNGS * len(DRILLS[slug].levels) - 1
        rung = Least(F("rung") + 1, top) if is_right else Greatest(F("rung") - SLIP, 0)
        skill, _ = Skill.objects.get_or_create(player_id=player_id, name=slug)
        Skill.objects.filter(pk=skill.pk).exclude(latest=position).update(rung=rung)
