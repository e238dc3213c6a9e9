from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from play.engine import PRESETS, PitchError, Rules
from play.engine.errors import quoted
from play.management.arguments import rules_named
from tutorial.authoring.lesson_text import write_lesson
from tutorial.course.lessons import Lesson, course
from tutorial.management.content import require_sound_files


class Command(BaseCommand):
    help = "Print a lesson as one game's learner gets it, with its answers."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG", help="as in /learn/SLUG/")
        parser.add_argument(
            "--rules", metavar="KEY", help="by default classic, or else a game with the lesson"
        )

    def handle(self, *args: Any, slug: str, rules: str | None, **options: Any) -> None:
        require_sound_files()
        lesson = _find(slug.strip().lower(), rules_named(rules) if rules else None)
        try:
            self.stdout.write(write_lesson(lesson))
        except PitchError as error:
            raise CommandError(error) from None


def _find(slug: str, rules: Rules | None) -> Lesson:
    if lesson := course(rules or Rules()).get(slug):
        return lesson
    games = [key for key, preset in PRESETS.items() if slug in course(preset.rules)]
    if not games:
        known = ", ".join(course(rules or Rules()))
        raise CommandError(f"There is no lesson {quoted(slug)}. This game's are: {known}.")
    if rules:
        others = ", ".join(games)
        raise CommandError(f"This game's course has no {quoted(slug)}. These do: {others}.")
    return course(PRESETS[games[0]].rules)[slug]
