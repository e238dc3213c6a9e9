from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from play.arena.workers import in_parallel
from play.management.arguments import whole_number
from tutorial.authoring.audit import objection
from tutorial.authoring.reworking import retired
from tutorial.management.banks import bank_in
from tutorial.puzzles.bank import bank_file, write_bank

MOST_CHANGED = 0.01


class Command(BaseCommand):
    help = "Grade a bank's puzzles again on fresh samples, and list those whose verdict changes."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", type=Path, nargs="?", default=bank_file("classic"), metavar="FILE"
        )
        parser.add_argument("--seed", type=whole_number(0, 2**32), default=0, metavar="N")
        parser.add_argument("--sample", type=whole_number(1, 10**6), metavar="N", help="not all")
        fates = parser.add_mutually_exclusive_group()
        fates.add_argument("--drop", action="store_true", help="take those out of the file")
        fates.add_argument("--retire", action="store_true", help="take those out of the rotation")

    def handle(self, *args: Any, file: Path, seed: int, sample: int | None, **options: Any) -> None:
        bank = bank_in(file)
        served = [puzzle for puzzle in bank if not puzzle.is_retired]
        chosen = Random(seed).sample(served, sample) if sample and sample < len(served) else served
        with in_parallel() as each:
            said = list(tqdm(each(partial(objection, seed), chosen), total=len(chosen)))
        changed = {puzzle.id: why for puzzle, why in zip(chosen, said, strict=True) if why}
        for number, why in changed.items():
            self.stdout.write(f"Puzzle {number}: {why}")
        self.stdout.write(f"{len(changed)} of {len(chosen)} changed their verdict.")
        if options["drop"] and changed:
            write_bank(file, (puzzle for puzzle in bank if puzzle.id not in changed))
            self.stdout.write(f"They are dropped from {file}.")
        if options["retire"] and changed:
            write_bank(file, (retired(p) if p.id in changed else p for p in bank))
            self.stdout.write(f"They are retired in {file}.")
        if changed and len(changed) >= MOST_CHANGED * len(chosen):
            raise CommandError(f"Fewer than {MOST_CHANGED:.0%} may change.")
