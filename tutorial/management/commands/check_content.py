from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from play.engine import PRESETS
from play.engine.families import MODELS
from play.management.arguments import rules_named
from play.wording.english import counted
from tutorial.authoring.content_check import game_faults, step_faults
from tutorial.authoring.giveaway_check import giveaway_faults
from tutorial.course.lessons import course
from tutorial.management.content import require_sound_files
from tutorial.puzzles.bank import GAMES, shipped
from tutorial.puzzles.prompts import pose


class Command(BaseCommand):
    help = "Replay every lesson step and puzzle, and list their faults."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--rules", metavar="KEY", help="check only the course, in this game")

    def handle(self, *args: Any, rules: str | None, **options: Any) -> None:
        require_sound_files()
        if rules:
            games, puzzles = {rules: rules_named(rules)}, {}
        else:
            games = {slug: PRESETS[slug].rules for slug in MODELS.values()}
            puzzles = {n: puzzle for game in GAMES for n, puzzle in shipped(game).items()}
        faults: dict[str, str] = {}  # each with the first game in which it shows
        for key, game in games.items():
            for fault in game_faults(game):
                faults.setdefault(fault, key)
        lines = [f"{fault} (in {key})" for fault, key in faults.items()]
        for number, puzzle in puzzles.items():
            step = pose(puzzle)
            found = (*step_faults(step), *giveaway_faults(step))
            lines += (f"puzzle {number}: {fault}" for fault in found)
        if lines:
            raise CommandError("\n".join(lines))
        steps = sum(len(each.steps) for game in games.values() for each in course(game).values())
        and_puzzles = f" and {counted(len(puzzles), 'puzzle')}" if puzzles else ""
        self.stdout.write(f"{steps} lesson steps{and_puzzles} are sound.")
