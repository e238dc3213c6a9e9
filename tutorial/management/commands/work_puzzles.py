from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser
from tqdm import tqdm

from play.arena.workers import in_parallel
from tutorial.authoring.reworking import reworked
from tutorial.management.banks import bank_in
from tutorial.puzzles.bank import bank_file, write_bank


class Command(BaseCommand):
    help = "After the bots have changed: grade a bank's puzzles anew, and retire the unfair ones."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", type=Path, nargs="?", default=bank_file("classic"), metavar="FILE"
        )

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        bank = bank_in(file)
        with in_parallel() as each:
            worked = list(tqdm(each(reworked, bank), total=len(bank)))
        write_bank(file, worked)
        retired = sum(puzzle.is_retired for puzzle in worked)
        self.stdout.write(f"{len(worked) - retired} puzzles are in the rotation, {retired} out.")
