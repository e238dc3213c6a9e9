from itertools import count, product
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandParser

from play.engine import write_record
from tutorial.mining import mine
from tutorial.puzzles import GOALS, LEVELS


class Command(BaseCommand):
    help = "Print new open-hand puzzles, in the form of tutorial/content/puzzles.toml."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--rounds", type=int, default=3, help="puzzles of each goal and size")
        parser.add_argument("--first-id", type=int, default=1)

    def handle(self, *args: Any, seed: int, rounds: int, first_id: int, **options: Any) -> None:
        rng, ids = Random(seed), count(first_id)
        for cards_left, _, goal in product(LEVELS, range(rounds), GOALS):
            position = write_record(next(mine(goal, cards_left, rng)))
            self.stdout.write(f'[[puzzle]]\nid = {next(ids)}\ngoal = "{goal}"')
            self.stdout.write(f'position = """\n{position}"""\n\n')
