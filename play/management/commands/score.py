import json
import sys
from typing import Any

from django.core.management import BaseCommand, CommandParser

from play.engine import RecordError, read_records
from play.management.records import file_name, read_back, read_file, score_data, score_text


class Command(BaseCommand):
    help = "Replay hand records and print their scores."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="- is standard input")
        parser.add_argument("--json", action="store_true", help="one JSON line for each hand")

    def handle(self, *args: Any, files: list[str], **options: Any) -> None:
        failed = False
        for name in files:
            shown = file_name(name)
            try:
                records = read_records(read_file(name))
                hands = [(record.table, record.result()) for record in records]
            except (OSError, RecordError) as error:
                self.stderr.write(f"{shown}: {getattr(error, 'strerror', error)}")
                failed = True
                continue
            read_back(self.stderr, name, records)
            for table, result in hands:
                if options["json"]:
                    self.stdout.write(json.dumps(score_data(table, result)))
                else:
                    self.stdout.write(
                        (f"{shown}\n" if files[1:] else "") + score_text(table, result)
                    )
        if failed:
            sys.exit(1)
