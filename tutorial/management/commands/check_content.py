from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from play.engine import PitchError
from play.management.arguments import rules_named
from tutorial.authoring.content_check import changes_faults, course_faults, step_faults
from tutorial.course.lessons import course
from tutorial.puzzles.bank import GAMES, shipped
from tutorial.puzzles.prompts import pose


class Command(BaseCommand):
    help = "Replay every lesson step and puzzle, and list their faults."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--rules", metavar="KEY", help="check only the course, in this game")

    def handle(self, *args: Any, rules: str | None, **options: Any) -> None:
        game = rules_named(rules or "classic")
        puzzles = {} if rules else {n: p for each in GAMES for n, p in shipped(each).items()}
        try:
            lessons = course(game).values()
            faults = [*course_faults(lessons), *changes_faults(game)]
            for number, puzzle in puzzles.items():
                faults += (f"puzzle {number}: {fault}" for fault in step_faults(pose(puzzle)))
        except PitchError as error:
            raise CommandError(error) from None
        if faults:
            raise CommandError("\n".join(faults))
        steps = sum(len(lesson.steps) for lesson in lessons)
        self.stdout.write(
            f"{steps} lesson steps{f' and {len(puzzles)} puzzles' * bool(puzzles)} are sound."
        )
