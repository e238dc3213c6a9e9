"""The most memory that one worker of `pitch serve` holds, under presets and house rules. Linux.

uv run python -m tests.benchmarks.memory [HOUSE_RULE_SETS]
"""

import os
import re
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import django

from play.engine import PRESETS
from tests.benchmarks.courses import rule_sets
from tests.hands import CASES
from tests.live import Visitor, free_port, process_ids, serving

VISITORS = 4
PAGES = "learn", "glossary", "bidding-guide", "puzzles", "drills/score-the-hand/1"


def report(server, title):
    statuses = [Path(f"/proc/{pid}/status").read_text() for pid in process_ids(server)]
    now, most = (
        max(int(re.search(rf"{name}:\s*(\d+)", status)[1]) for status in statuses) / 1024
        for name in ("VmRSS", "VmHWM")
    )
    print(f"| {title} | {now:.0f} MB | {most:.0f} MB |", flush=True)


def fetch(visitor, address):
    reply = visitor.get(address)
    assert reply.status < 400, (address, reply.status)
    return fetch(visitor, reply.location) if reply.location else reply


def visit(port, game):
    """Opens each lesson and the other pages of a game, then takes a hint and moves with Experts."""
    key, lessons = game
    visitor = Visitor(port)
    for page in (*PAGES, *(f"learn/{slug}/1" for slug in lessons)):
        fetch(visitor, f"/{page}/?rules={key}")
    table = visitor.post("/play/", rules=key, opponents="expert", partner="expert")
    page = fetch(visitor, table.location)
    visitor.post(table.location, ask="hint", revision=page.field("revision"))
    assert visitor.post(table.location, **fetch(visitor, table.location).first_move()).status == 200


def solve(port, numbers):
    visitor = Visitor(port)
    for number in numbers:
        fetch(visitor, f"/puzzles/{number}/")


def review(port, path):
    visitor = Visitor(port)
    address = visitor.post("/analyze/", record=path.read_text()).location
    while "One moment" in fetch(visitor, address).text:
        time.sleep(1)


def main(count=26):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from play.variants.links import write_key
    from tutorial.course.lessons import course
    from tutorial.puzzles.bank import GAMES, in_rotation

    presets = [(slug, [*course(preset.rules)]) for slug, preset in PRESETS.items()]
    houses = [(write_key(rules), [*course(rules)]) for rules in rule_sets(count)]
    numbers = [puzzle.id for game in GAMES for puzzle in in_rotation(game)]
    stages = {
        f"{len(presets)} presets": (visit, presets),
        f"{len(numbers):,} puzzles": (solve, [numbers[n::VISITORS] for n in range(VISITORS)]),
        f"{count} sets of house rules": (visit, houses),
        "The heavy reviews": (review, sorted((CASES / "heavy").iterdir())),
    }
    del os.environ["DJANGO_SETTINGS_MODULE"]
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(VISITORS) as pool:
        os.environ["PITCH_DATA_DIR"], port = folder, free_port()
        with serving(port, "--workers", "1") as server:
            print("| After | Held | The most so far |")
            report(server, "Starting")
            for title, (run, each) in stages.items():
                list(pool.map(partial(run, port), each))
                report(server, title)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
