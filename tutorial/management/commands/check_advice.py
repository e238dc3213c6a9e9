from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from play.coach.figures import STANDARD_ERRORS
from play.coach.maxims import ADVICE
from play.management.arguments import whole_number
from tutorial.authoring.advice_trials import mean_gain, try_advice


class Command(BaseCommand):
    help = "Measure by simulation what each piece of the lessons' advice gains."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("names", nargs="*", metavar="NAME", help="all, if none is given")
        parser.add_argument("--positions", type=whole_number(2, 10_000), default=100, metavar="N")
        parser.add_argument("--seed", type=int, default=1, metavar="N")

    def handle(self, *args: Any, names: list[str], positions: int, seed: int, **_: Any) -> None:
        if unknown := [name for name in names if name not in ADVICE]:
            raise CommandError(f"No advice is named {unknown[0]}. The names: {', '.join(ADVICE)}.")
        names = list(dict.fromkeys(names or ADVICE))
        found = dict(tqdm(try_advice(names, positions, seed), total=len(names)))
        doubtful = []
        for name in names:
            gains, gain = found[name], mean_gain(found[name])
            self.stdout.write(f"| `{name}` | {ADVICE[name].says} | {len(gains)} | {gain:+.2f} |")
            if not gain.mean > STANDARD_ERRORS * gain.error:
                doubtful.append(name)
        if doubtful:
            raise CommandError(f"Not borne out: {', '.join(doubtful)}.")
