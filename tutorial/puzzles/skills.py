"""Each theme and drill is a skill. One that is missed comes back on a spaced schedule."""

from collections.abc import Sequence
from datetime import timedelta

import fsrs
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from play.coach.themes import THEMES
from tutorial.models import Skill

ENOUGH_TRIES = 3
THEMES_SHOWN = 3
SCHEDULER = fsrs.Scheduler(
    learning_steps=[timedelta(minutes=10)], maximum_interval=180, enable_fuzzing=False
)


def skills_of(player_id: int | None) -> QuerySet[Skill]:
    return Skill.objects.filter(player_id=player_id) if player_id else Skill.objects.none()


def due_skills(player_id: int | None) -> list[str]:
    """Lists the skills that a player should review now, the longest overdue first."""
    due = skills_of(player_id).filter(due__lte=timezone.now()).order_by("due")
    return list(due.values_list("name", flat=True))


def best_and_worst_themes(skills: Sequence[Skill]) -> tuple[list[Skill], list[Skill]]:
    # One right and one wrong are assumed, so that 9 of 10 outranks 3 of 3.
    ranked = sorted(
        (skill for skill in skills if skill.name in THEMES and skill.tried >= ENOUGH_TRIES),
        key=lambda skill: (-(skill.right + 1) / (skill.tried + 2), skill.name),
    )
    upper_half = ranked[: (len(ranked) + 1) // 2]
    best = [skill for skill in upper_half if 2 * skill.right >= skill.tried][:THEMES_SHOWN]
    worst = [skill for skill in ranked[::-1] if skill not in best and skill.right < skill.tried]
    return best, worst[:THEMES_SHOWN]


@transaction.atomic
def practice(
    player_id: int, names: Sequence[str], is_right: bool, position: str = "", rules_key: str = ""
) -> None:
    """Counts a first try. A miss schedules the first skill, or any that was due.

    A drill that was missed is put off only by a right answer under the same rules.
    """
    now = timezone.now()
    for name in names:
        skill, _ = Skill.objects.select_for_update().get_or_create(player_id=player_id, name=name)
        if position and position == skill.latest:
            continue
        skill.latest = position
        skill.tried += 1
        skill.right += is_right
        if not is_right:
            skill.missed_under = rules_key
        is_due = skill.due and skill.due <= now and skill.missed_under in ("", rules_key)
        if is_due or (not is_right and name == names[0]):
            card = fsrs.Card.from_dict(skill.card) if skill.card else fsrs.Card(card_id=skill.pk)
            grade = fsrs.Rating.Good if is_right else fsrs.Rating.Again
            card, _ = SCHEDULER.review_card(card, grade, now)
            skill.card, skill.due = card.to_dict(), card.due
        skill.save()
