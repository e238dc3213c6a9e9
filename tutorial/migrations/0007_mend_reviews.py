from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef

from tutorial.reviews.digests import digest_of
from tutorial.reviews.storing import walkthrough_of


def write_digests(apps: Any, schema_editor: Any) -> None:
    """Gives a digest to each hand that release 0.1.0 reviewed."""
    hands = apps.get_model("tutorial", "HandReview").objects
    older = hands.filter(verdicts__isnull=False, digest__isnull=True)
    for key, seat in list(older.values_list("pk", "review__seat")):
        hands.filter(pk=key).update(digest=digest_of(walkthrough_of(hands.get(pk=key), seat)))


def detach_second_reviews(apps: Any, schema_editor: Any) -> None:
    """Lets a review stand alone if signing in gave it to someone in another seat of its game."""
    seats, reviews = apps.get_model("play", "Seat"), apps.get_model("tutorial", "Review")
    own = seats.objects.filter(
        game=OuterRef("game"), player=OuterRef("player"), number=OuterRef("seat")
    )
    reviews.objects.filter(~Exists(own), game__isnull=False).update(game=None)


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0009_games_without_a_player"),
        ("tutorial", "0006_a_review_for_each_seat"),
    ]

    operations = [
        migrations.RunPython(write_digests, migrations.RunPython.noop),
        migrations.RunPython(detach_second_reviews, migrations.RunPython.noop),
    ]
