from collections import Counter
from collections.abc import Iterator
from typing import Any

from django.db import migrations

from play.engine import Rules
from play.engine.families import family_of
from tutorial.reviews.digests import digest_of
from tutorial.reviews.storing import walkthrough_of

LATEST = 100


def note_earlier_hands(apps: Any, schema_editor: Any) -> None:
    """Sets each player's latest hands waiting to be judged, where every move was surely theirs.

    Earlier releases kept that a game had help, but not at which moves, nor when a bot stood in at
    a shared table. So those games are left out.
    """
    played, games = apps.get_model("tutorial", "PlayedHand"), apps.get_model("play", "SavedGame")
    alone = apps.get_model("play", "Seat").objects.filter(
        player__isnull=False, hints=0, take_backs=0, game__is_shared=False, game__retry_of=None
    )
    noted = Counter[tuple[int, str]]()
    latest = alone.order_by("-game__updated").values_list("player", "number", "game")
    for player, seat, key in list(latest):
        game = games.objects.get(pk=key)
        family = family_of(Rules().changed(game.options)).value
        if noted[player, family] < LATEST:
            same = {"player_id": player, "family": family, "seat": seat, "ended": game.updated}
            rows = [played(game=game, number=number, **same) for number in _first_plays(game)]
            noted[player, family] += len(played.objects.bulk_create(rows))


def _first_plays(game: Any) -> Iterator[int]:
    """Numbers the finished hands, less a puzzle's and any deal that was played again."""
    for place, hand in enumerate(game.hands):
        is_seen = hand["dealt"] == game.hands[place - 1]["dealt"] if place else game.puzzle
        if "outcome" in hand and not is_seen:
            yield place + 1


def list_faults(apps: Any, schema_editor: Any) -> None:
    """Adds the player's faults to each digest, for the opening of its game's review."""
    hands = apps.get_model("tutorial", "HandReview").objects
    older = hands.filter(digest__isnull=False).exclude(digest__has_key="own_faults")
    for key, seat in list(older.values_list("pk", "review__seat")):
        hand = hands.get(pk=key)
        hands.filter(pk=key).update(digest=digest_of(walkthrough_of(hand, seat)) | hand.digest)


class Migration(migrations.Migration):
    dependencies = [("tutorial", "0009_played_hands")]

    operations = [
        migrations.RunPython(note_earlier_hands, migrations.RunPython.noop),
        migrations.RunPython(list_faults, migrations.RunPython.noop),
    ]
