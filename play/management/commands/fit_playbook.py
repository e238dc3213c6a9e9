from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import numpy as np
from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from play.arena.workers import in_parallel
from play.engine import Rules
from play.management.arguments import rules_named, whole_number
from play.playbook import playbook_for
from play.playbook.fitting import Decision, Evidence, Search
from play.playbook.watching import savings_in_hand, watch_hand

MOST_LINES = 12
Choice = TypeVar("Choice")


class Command(BaseCommand):
    help = (
        "Propose a playbook that fits the coach's costs, or measure each line of the present one."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("rules", metavar="SLUG")
        parser.add_argument("--hands", type=whole_number(1, 100_000), default=800, metavar="N")
        parser.add_argument("--seed", type=whole_number(0, 10**9), default=1, metavar="N")
        parser.add_argument("--measure", action="store_true", help="say what each line saves")

    def handle(self, *args: Any, hands: int, seed: int, measure: bool, **options: Any) -> None:
        rules = rules_named(options["rules"])
        if measure:
            self._measure(rules, self._watch(partial(savings_in_hand, rules, seed), hands))
        else:
            self._propose(rules, self._watch(partial(watch_hand, rules, seed), hands))

    def _watch(self, watch: Callable[[int], list[Choice]], hands: int) -> list[Choice]:
        with in_parallel(hands) as each:
            choices = [c for hand in tqdm(each(watch, range(hands)), total=hands) for c in hand]
        if not choices:
            raise CommandError("Nobody had a card to choose in those hands. Watch more of them.")
        self.stdout.write(f"{len(choices):,} choices. Figures are points in 100 choices.")
        return choices

    def _measure(self, rules: Rules, savings: list[tuple[str, float]]) -> None:
        for line in playbook_for(rules).lines[:-1]:
            own = np.array([saved if decider == line.id else 0 for decider, saved in savings])
            self._report(line.id, own.mean(), own.std() / len(own) ** 0.5)

    def _propose(self, rules: Rules, decisions: list[Decision]) -> None:
        evidence, present = Evidence(decisions), [ln.rule for ln in playbook_for(rules).lines]
        fitted = Search(evidence).fit(MOST_LINES - 1)
        for title, page in (("The present page", present), ("The fitted page", fitted)):
            self.stdout.write(f"{title} costs {100 * evidence.follow(page)[0].mean():.2f}.")
        for place, rule in enumerate(fitted):
            self._report(str(rule), *evidence.saving(fitted, place))

    def _report(self, name: str, saved: float, error: float) -> None:
        self.stdout.write(f"{100 * saved:6.2f} ± {100 * error:.2f}  {name}")
