from typing import Any

from django.core.management import BaseCommand

from tutorial.authoring.name_reference import write_reference
from tutorial.management.content import require_sound_files


class Command(BaseCommand):
    help = "Print the reference of the names that a lesson may use, for docs/lesson-names.md."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        require_sound_files()
        self.stdout.write(write_reference())
