"""A player's rating, once two histories of puzzles have become one."""

from collections import defaultdict

from django.db import connection

from tutorial.models import PuzzleRating
from tutorial.puzzles.ratings import Rating
from tutorial.puzzles.results import attempts_of

# bulk_update would send a query for every 200 attempts.
UPDATE = "UPDATE tutorial_puzzleattempt SET rating = %s, deviation = %s, change = %s WHERE id = %s"


def rate_again(player_id: int) -> None:
    """Every attempt in turn, against the puzzles as rated now."""
    attempts, players, rows = attempts_of(player_id), defaultdict[str, Rating](Rating), []
    rated = PuzzleRating.objects.filter(puzzle__in=attempts.values("puzzle"))
    rivals = {row.puzzle: Rating(row.rating, row.deviation) for row in rated}
    columns = "pk", "family", "puzzle", "right_first_time"
    for key, family, puzzle, was_right in attempts.values_list(*columns):
        before = players[family]
        player = players[family] = before.after(rivals[puzzle], was_right)
        rows.append((*player, round(player.rating) - round(before.rating), key))
    with connection.cursor() as cursor:
        cursor.executemany(UPDATE, rows)
