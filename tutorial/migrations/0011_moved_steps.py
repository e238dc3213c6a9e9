from typing import Any

from django.db import migrations

MOVED = {
    "corners": {
        "high-low-jack": ["is-my-king-high", "no-jack", "lone-trump"],
        "counting-points": ["tie"],
        "extra-trumps": ["two-jokers"],
        "the-draw": ["who-drew"],
        "calling-a-partner": ["alone"],
        "bidding": ["smudge"],
        "made-or-set": ["score"],
    },
    "rare-endings": {
        "defending-past-21": [
            "from-behind",
            "set-on-21",
            "stop-them",
            "both",
            "level",
            "set-short",
            "tied",
            "how-many",
        ],
        "made-or-set": ["floor", "smudge"],
    },
}
"""By the lesson that has them now, the steps that each lesson had in release 0.2.0."""


def follow_the_steps(apps: Any, schema_editor: Any) -> None:
    """Marks each moved step as done in its new lesson too, for whoever did it in the old one."""
    steps_done = apps.get_model("tutorial", "StepDone").objects
    for lesson, sources in MOVED.items():
        for source, steps in sources.items():
            copies = list(steps_done.filter(lesson=source, step__in=steps))
            for copy in copies:
                copy.pk, copy.lesson = None, lesson
            steps_done.bulk_create(copies, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("tutorial", "0010_earlier_hands")]

    operations = [migrations.RunPython(follow_the_steps, migrations.RunPython.noop)]
