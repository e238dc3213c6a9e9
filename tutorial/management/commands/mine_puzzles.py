from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from play.engine import PRESETS
from play.management.arguments import whole_number
from play.playbook import playbook_for
from tutorial.authoring.mining import SEARCHES, mine, numbered
from tutorial.authoring.variety import Quotas
from tutorial.management.banks import bank_in
from tutorial.puzzles.bank import GAMES, first_number, write_bank
from tutorial.puzzles.puzzle import Puzzle


class Command(BaseCommand):
    help = "Mine puzzles from Club's games, and add them to a bank file."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        count = whole_number(0, 100_000)
        parser.add_argument("file", type=Path, metavar="FILE", help="made if it is not there")
        parser.add_argument("--rules", choices=GAMES, default="classic")
        sought = parser.add_mutually_exclusive_group()
        sought.add_argument("--kind", choices=SEARCHES, default="any")
        sought.add_argument(
            "--line", action="append", metavar="ID", help="only this line of the playbook"
        )
        parser.add_argument("--seed", type=int, default=1, metavar="N")
        parser.add_argument("--rounds", type=count, default=30, metavar="N", help="of 12 games")
        parser.add_argument(
            "--table", type=count, default=80, metavar="N", help="the most at the table, by theme"
        )
        parser.add_argument(
            "--open", type=count, default=45, metavar="N", help="the most open hands, by theme"
        )

    def handle(self, *args: Any, file: Path, seed: int, rounds: int, **options: Any) -> None:
        game, kind = options["rules"], "lines" if options["line"] else options["kind"]
        aims = _lines_of(game, options["line"]) if kind == "lines" else []
        bank = bank_in(file, may_be_new=True)
        quotas, found = Quotas(options["table"], options["open"], aims), list[Puzzle]()
        for puzzle in bank:
            if not puzzle.is_retired:
                quotas.count(puzzle)
        first_id = max((puzzle.id + 1 for puzzle in bank), default=first_number(game))
        mined = mine(PRESETS[game].rules, quotas, seed, rounds, kind)
        bar = tqdm(mined, total=rounds, unit="round")
        for finds in bar:
            found += finds
            bar.set_postfix(found=len(found))
            write_bank(file, [*bank, *numbered(found, first_id, seed)])
        self.stdout.write(f"Added {len(found)} puzzles to {file}.")


def _lines_of(game: str, named: list[str] | None) -> list[str]:
    """Returns the ids of the lines that were named, or else of all on the game's page."""
    lines = [line.id for line in playbook_for(PRESETS[game].rules).lines]
    if unknown := [name for name in named or () if name not in lines]:
        raise CommandError(f"{game} has no line {unknown[0]}. It has {', '.join(lines)}.")
    return named or lines
