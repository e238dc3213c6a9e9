from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from play.engine import PitchError
from tutorial.course.lessons import course
from tutorial.course.workings import write_workings


class Command(BaseCommand):
    help = "Run the solver and Expert on new or changed lesson steps, and keep what they find."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--all", action="store_true", help="after the bots have changed")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            lessons = course().values()
        except PitchError as error:
            raise CommandError(error) from None
        steps = [(lesson, step) for lesson in lessons for step in (*lesson.steps, *lesson.checks)]
        found, faults = {}, []
        for lesson, step in tqdm([pair for pair in steps if pair[1].exercise.needs_working]):
            exercise = step.exercise
            if options["all"]:
                exercise.working = {}
            try:
                found[exercise.key] = exercise.working or exercise.work_out()
            except PitchError as error:
                faults.append(f"{lesson.slug}, {step.id}: {error}")
        write_workings(found)
        if faults:
            raise CommandError("\n".join(faults))
        self.stdout.write(f"{len(found)} steps are worked out.")
