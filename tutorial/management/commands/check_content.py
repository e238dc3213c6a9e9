from typing import Any

from django.core.management import BaseCommand, CommandError

from play.engine import PitchError
from tutorial.authoring.content_check import course_faults, step_faults
from tutorial.course.lessons import course
from tutorial.puzzles.bank import shipped
from tutorial.puzzles.prompts import pose


class Command(BaseCommand):
    help = "Replay every lesson step and puzzle, and list their faults."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            faults = list(course_faults(course().values()))
            for number, puzzle in shipped().items():
                faults += (f"puzzle {number}: {fault}" for fault in step_faults(pose(puzzle)))
        except PitchError as error:
            raise CommandError(error) from None
        if faults:
            raise CommandError("\n".join(faults))
        steps = sum(len(lesson.steps) for lesson in course().values())
        self.stdout.write(f"{steps} lesson steps and {len(shipped())} puzzles are sound.")
