"""The home page's quick way to a player's game finds what every other page finds."""

import pytest

from play.engine import Rules
from play.models import FormerSlug, Player, Variant
from play.variants.lookup import default_variant, house_variant, own_variant
from tutorial.course.staff_lessons import staff_lessons
from tutorial.models import StaffLesson
from tutorial.views.game_in_use import game_in_use

pytestmark = pytest.mark.django_db
HOUSE = house_variant(Rules(target=15)).slug


@pytest.mark.parametrize("key", ["", "classic", "ten-point", HOUSE])
def test_the_usual_marks_take_one_query(key, django_assert_num_queries):
    player = Player.objects.create(own_rules=key)
    with django_assert_num_queries(1):
        game = game_in_use(player.pk)
    assert (game.variant.slug, game.is_own) == (key or "classic", bool(key))


@pytest.mark.parametrize("withdrawn", [[], ["classic"], ["smear"], ["classic", "smear"]])
def test_it_agrees_with_the_other_pages(withdrawn):
    classic, smear = (Variant.objects.get(slug=slug) for slug in ("classic", "smear"))
    FormerSlug.objects.create(slug="renamed", variant=smear)
    for variant in (classic, smear):
        StaffLesson.objects.create(title=variant.slug, variant=variant, is_published=True)
    Variant.objects.filter(slug__in=withdrawn).update(is_published=False)
    keys = ["", "classic", "smear", "renamed", "ten-point", "gone", HOUSE, "~broken"]
    for player in (None, *(Player.objects.create(own_rules=key).pk for key in keys)):
        game, variant = game_in_use(player), default_variant(player)
        assert (game.variant.slug, game.variant.rules) == (variant.slug, variant.rules)
        assert game.is_own == (own_variant(player) is not None)
        assert [each.title for each in game.staff_lessons] == [
            each.title for each in staff_lessons(variant)
        ]
