from functools import partial
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from play.arena.workers import in_parallel
from play.management.arguments import rules_named, whole_number
from play.playbook import playbook_for
from play.playbook.fitting import Evidence, Search
from play.playbook.lines import Rule
from play.playbook.watching import watch_hand

MOST_LINES = 12


class Command(BaseCommand):
    help = "Measure each line of a game's playbook by the coach's costs, and propose a new page."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("rules", metavar="SLUG")
        parser.add_argument("--hands", type=whole_number(1, 100_000), default=800, metavar="N")
        parser.add_argument("--seed", type=whole_number(0, 10**9), default=1, metavar="N")

    def handle(self, *args: Any, hands: int, seed: int, **options: Any) -> None:
        rules = rules_named(options["rules"])
        with in_parallel(hands) as each:
            watched = tqdm(each(partial(watch_hand, rules, seed), range(hands)), total=hands)
            decisions = [decision for hand in watched for decision in hand]
        if not decisions:
            raise CommandError("Nobody had a card to choose in those hands. Watch more of them.")
        evidence, lines = Evidence(decisions), playbook_for(rules).lines[:-1]
        self.stdout.write(f"{len(decisions):,} choices. Figures are points in 100 choices.")
        self._report("The present page", evidence, [(line.id, line.rule) for line in lines])
        proposed = Search(evidence).fit(MOST_LINES - 1)
        self._report("The fitted page", evidence, [(str(rule), rule) for rule in proposed])

    def _report(self, title: str, evidence: Evidence, named: list[tuple[str, Rule]]) -> None:
        page = [rule for _, rule in named]
        self.stdout.write(
            f"\n{title} costs {100 * evidence.follow(page)[0].mean():.2f}, and saves:"
        )
        for place, (name, _) in enumerate(named):
            saved, error = evidence.saving(page, place)
            self.stdout.write(f"{100 * saved:6.2f} ± {100 * error:.2f}  {name}")
