from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from tutorial.authoring.reworking import retagged
from tutorial.management.banks import bank_in
from tutorial.puzzles.bank import GAMES, bank_file, write_bank


class Command(BaseCommand):
    help = "After a playbook has changed: give each puzzle its themes and its first rating anew."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "files", type=Path, nargs="*", metavar="FILE", help="by default, every shipped bank"
        )

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        for file in files or map(bank_file, GAMES):
            bank = bank_in(file)
            tagged = list(map(retagged, bank))
            write_bank(file, tagged)
            changed = sum(old != new for old, new in zip(bank, tagged, strict=True))
            self.stdout.write(f"{file.name}: {changed} of {len(bank)} puzzles changed.")
