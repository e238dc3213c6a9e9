from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from play.bots.policy import save
from play.bots.training.courses import ROUNDS, train
from play.management.arguments import whole_number


class Command(BaseCommand):
    help = "Learn the weights for Club and Expert again, by self-play on two cores."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="where to write the weights")
        parser.add_argument("--rounds", type=whole_number(1, 100_000), default=ROUNDS, metavar="N")
        parser.add_argument("--seed", type=whole_number(0, 2**32), default=1, metavar="N")

    def handle(self, *args: Any, file: Path, rounds: int, seed: int, **options: Any) -> None:
        try:
            file.open("ab").close()  # fail now, and not after the training
            save(train(rounds, seed), file)
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from None
        self.stdout.write(f"Wrote {file}.")
