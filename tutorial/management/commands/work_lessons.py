from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from play.engine import PRESETS, PitchError
from play.engine.families import MODELS
from tutorial.course.lessons import course, place_of
from tutorial.course.step_reader import faults_at
from tutorial.course.workings import write_workings
from tutorial.management.content import require_sound_files


class Command(BaseCommand):
    help = "Run the solver and Expert on new or changed lesson steps, and keep what they find."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--all", action="store_true", help="after the bots have changed")

    def handle(self, *args: Any, **options: Any) -> None:
        require_sound_files()
        try:
            games = (PRESETS[game].rules for game in MODELS.values())
            lessons = [lesson for rules in games for lesson in course(rules).values()]
            steps = [(each, step) for each in lessons for step in (*each.steps, *each.checks)]
        except PitchError as error:
            raise CommandError(error) from None
        written = [(lesson, step) for lesson, step in steps if step.exercise.key]
        found, faults = {}, []
        for lesson, step in tqdm([pair for pair in written if pair[1].exercise.needs_working]):
            exercise = step.exercise
            if options["all"]:
                exercise.working = {}
            table = "step" if step in lesson.steps else "check"
            try:
                with faults_at(place_of(lesson.file, table, step.id)):
                    found[exercise.key] = exercise.working or exercise.work_out()
            except PitchError as error:
                faults.append(str(error))
        write_workings(found)
        if faults:
            raise CommandError("\n".join(faults))
        self.stdout.write(f"{len(found)} steps are worked out.")
