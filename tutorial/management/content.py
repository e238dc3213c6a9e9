"""What the commands that read the lessons share."""

from django.core.management import CommandError

from tutorial.authoring.file_check import file_faults


def require_sound_files() -> None:
    """Stops the command with a list of the slips in the content files, if there are any."""
    if faults := file_faults():
        raise CommandError("\n".join(faults))
