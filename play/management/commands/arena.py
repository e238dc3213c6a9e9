import signal
import sys
from math import ceil
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from play.arena.match import OWN_BOTS, Match, play_match
from play.arena.outside import BotFailed
from play.arena.report import report
from play.management.arguments import rules_named, whole_number

MOST = 100_000


class Command(BaseCommand):
    help = "Play two bots against each other on duplicate deals."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        kinds = f"{', '.join(OWN_BOTS)}, random, or a command line that speaks the protocol"
        parser.add_argument("a", metavar="A", help=kinds)
        parser.add_argument("b", metavar="B", help="the same")
        parser.add_argument("--rules", default="classic", metavar="SLUG")
        size, count = parser.add_mutually_exclusive_group(), whole_number(1, MOST)
        size.add_argument("--deals", type=count, metavar="N", help="single hands, from no score")
        size.add_argument("--games", type=count, metavar="N", help="whole games (default: 100)")
        parser.add_argument("--seed", type=int, default=0, metavar="N")
        parser.add_argument(
            "--timeout",
            type=whole_number(1, 3600),
            default=10,
            metavar="SECONDS",
            help="for an outside bot's move (default: 10)",
        )

    def handle(self, *args: Any, a: str, b: str, deals: int | None, **options: Any) -> None:
        rules = rules_named(options["rules"])
        rounds = deals or ceil((options["games"] or 100) / rules.columns)
        match = Match((a, b), rules, rounds, not deals, options["seed"], options["timeout"])
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that the workers are stopped
        bar = tqdm(play_match(match), total=rounds, unit="deal" if deals else "set")
        try:
            played = list(bar)
        except BotFailed as error:
            raise CommandError(error) from None
        self.stdout.write(report(match, options["rules"], played))
