"""The `pitch` command, which is also manage.py."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import (
    CommandError,
    call_command,
    execute_from_command_line,
    load_command_class,
)

from pitchsite.console import spell_out_what_cannot_be_shown
from pitchsite.outages import describe

STANDALONE = dict.fromkeys(("analyze", "lesson_names", "show_lesson"), "tutorial") | dict.fromkeys(
    ("arena", "bot", "fit_guides", "fit_playbook", "score", "train"), "play"
)
"""Each with its app. These run without the settings, and so need no data directory."""


def main() -> None:
    # The bots' matrices are so small that more threads only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    spell_out_what_cannot_be_shown()
    command = sys.argv[1] if len(sys.argv) > 1 else ""
    if command == "runserver":
        os.environ.setdefault("PITCH_DEBUG", "1")
    try:
        if command in STANDALONE:
            load_command_class(STANDALONE[command], command).run_from_argv(sys.argv)
            sys.stdout.flush()
            return
        os.umask(0o077)  # the database, and any dump of it, is for this user alone
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pitchsite.settings")
        if command in ("runserver", "createsuperuser"):  # either may be the first command ever run
            import django

            django.setup()
            call_command("migrate", verbosity=0)
        execute_from_command_line(sys.argv)
    except (ImproperlyConfigured, CommandError) as error:
        sys.exit(f"pitch: {error}")
    except BrokenPipeError:
        # Otherwise the last flush fails too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        if line := describe(error):
            sys.exit(f"pitch: {line}")
        raise
