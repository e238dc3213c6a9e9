"""The content check on the course under random rules, and the time to lay a lesson out.

uv run python -m tests.benchmarks.courses [RULE_SETS]
"""

import os
import statistics
import sys
import time
from random import Random

import django

from play.bots.training.rulesets import house_rules
from play.engine import Rules
from tests.hands import random_rules


def rule_sets(count):
    """Every other one is a preset with a few changes. The rest have every option at random."""
    return [(house_rules, random_rules)[n % 2](Random(n)) for n in range(count)]


def seconds_to_lay_out(lesson):
    started = time.process_time()
    assert lesson.steps is not None
    return time.process_time() - started


def main(count):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tutorial.authoring.content_check import game_faults
    from tutorial.course.lessons import course

    first, slowest, steps, faulty = [], [], [], 0
    for rules in rule_sets(count):
        lessons = [lesson for lesson in course(rules).values() if lesson.follows_the_rules]
        seconds = [seconds_to_lay_out(lesson) for lesson in lessons]
        first.append(seconds[0])
        slowest.append(max(seconds))
        steps.append(sum(len(lesson.steps) for lesson in lessons))
        if faults := list(game_faults(rules)):
            faulty += 1
            changes = " ".join(f"{k}={v}" for k, v in rules.differences(Rules()).items())
            print(f"classic {changes}", *faults, sep="\n  ")
    print(f"{faulty} of {count} courses have a fault.")
    print(f"Steps: {min(steps)} to {max(steps)}, median {statistics.median(steps):.0f}.")
    for name, taken in (("The first lesson", first), ("The slowest lesson", slowest)):
        usual = statistics.quantiles(taken, n=20)[18]
        print(f"{name}: 95th percentile {usual * 1000:.0f} ms, most {max(taken) * 1000:.0f} ms.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
