"""Finds the game that a player is learning, in as few queries as the home page can afford."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, Subquery

from play.models import Player, Variant
from play.variants.lookup import DEFAULT, find_variant, marked_variants
from tutorial.course.lessons import Lesson
from tutorial.course.staff_lessons import staff_lessons
from tutorial.models import StaffLesson


class GameInUse(NamedTuple):
    """The variant whose course a player follows, and the lessons that staff have added to it."""

    variant: Variant
    is_own: bool
    """Whether the player chose it. Otherwise it is the default."""
    staff_lessons: list[Lesson]


def game_in_use(player_id: int | None) -> GameInUse:
    """Finds the player's own variant, or else the default.

    One query reads the player's mark, both variants and whether staff wrote for them. More follow
    only for staff lessons, or where a variant has been renamed or withdrawn.
    """
    players = Player.objects.filter(pk=player_id) if player_id else Player.objects.none()
    mark = players.values_list("own_rules", flat=True)
    lessons = StaffLesson.objects.filter(variant=OuterRef("pk"), is_published=True)
    either = Variant.objects.published().filter(Q(slug=DEFAULT) | Q(slug__in=mark))
    rows = {v.slug: v for v in either.annotate(mark=Subquery(mark), has_lessons=Exists(lessons))}

    key = rows[DEFAULT].mark if DEFAULT in rows else mark.first()
    own = (rows.get(key) or marked_variants([key]).get(key)) if key else None
    variant = own or rows.get(DEFAULT) or find_variant(DEFAULT)
    has_none = variant.slug in rows and not rows[variant.slug].has_lessons
    return GameInUse(variant, own is not None, [] if has_none else staff_lessons(variant))
