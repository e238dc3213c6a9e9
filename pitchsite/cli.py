"""The `pitch` command, which is also manage.py."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command, execute_from_command_line


def main() -> None:
    command = sys.argv[1] if len(sys.argv) > 1 else ""
    if command == "score":
        # Run without settings, so that scoring needs no data directory.
        from play.management.commands.score import Command

        Command().run_from_argv(sys.argv)
        return

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pitchsite.settings")
    if command == "runserver":
        os.environ.setdefault("PITCH_DEBUG", "1")
    try:
        if command in ("runserver", "createsuperuser"):  # either may be the first command ever run
            import django

            django.setup()
            call_command("migrate", verbosity=0)
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"pitch: {error}")
