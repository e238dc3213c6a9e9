import sys
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from play.bots import Level, choose_move
from play.bots.protocol import MAX_LINE_BYTES, read_request, write_answer
from play.engine import PitchError
from play.management.arguments import rules_named


class Command(BaseCommand):
    help = "Be a bot: read one JSON request a line, and answer each with a move."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        levels = [level.value for level in Level]
        parser.add_argument("--level", type=str.lower, choices=levels, default=Level.CLUB)
        parser.add_argument("--rules", default="classic", metavar="SLUG")

    def handle(self, *args: Any, level: str, **options: Any) -> None:
        rules = rules_named(options["rules"])
        lines = iter(lambda: sys.stdin.buffer.readline(MAX_LINE_BYTES + 1), b"")
        for number, line in enumerate(lines, 1):
            if not line.decode("utf-8-sig", "replace").strip():
                continue
            try:
                move = choose_move(read_request(rules, line), level)
            except PitchError as error:
                # To go on would leave the caller waiting for this answer.
                raise CommandError(f"standard input: line {number}: {error}") from None
            self.stdout.write(write_answer(rules, move))
            self.stdout.flush()
