"""A player's rating, once two histories of puzzles have become one."""

from django.db import connection

from tutorial.models import PuzzleRating
from tutorial.puzzles.ratings import Rating
from tutorial.puzzles.results import attempts_of

# bulk_update would send a query for every 200 attempts.
UPDATE = "UPDATE tutorial_puzzleattempt SET rating = %s, deviation = %s, change = %s WHERE id = %s"


def rate_again(player_id: int) -> None:
    """Every attempt in turn, against the puzzles as rated now."""
    attempts, player, rows = attempts_of(player_id), Rating(), []
    rated = PuzzleRating.objects.filter(puzzle__in=attempts.values("puzzle"))
    rivals = {row.puzzle: Rating(row.rating, row.deviation) for row in rated}
    for key, puzzle, was_right in attempts.values_list("pk", "puzzle", "right_first_time"):
        before, player = player, player.after(rivals[puzzle], was_right)
        rows.append((*player, round(player.rating) - round(before.rating), key))
    with connection.cursor() as cursor:
        cursor.executemany(UPDATE, rows)
