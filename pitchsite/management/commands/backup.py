from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from pitchsite.backups import back_up


class Command(BaseCommand):
    help = "Copy the database, even while the site runs, and print where the copy is."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        where = "a new file, or a folder (default: backups in the data directory)"
        parser.add_argument("target", nargs="?", type=Path, metavar="FILE", help=where)

    def handle(self, *args: Any, target: Path | None, **options: Any) -> None:
        self.stdout.write(str(back_up(target)))
