"""Server time and reply size for moves and answers, through Django's test client.

uv run python -m tests.benchmarks.pages
"""

import gzip
import os
import statistics
import time
from collections import defaultdict
from dataclasses import replace
from random import Random

import django
from django.core.management import call_command
from django.test import Client

from tests.pages import HTMX, LEGAL_MOVE, soup, submission

MOVES = 300
PUZZLES = 250
NEW_COURSES = 60
samples = defaultdict(list)


def timed(client, name, address, data):
    started = time.perf_counter()
    response = client.post(address, data, headers=HTMX)
    samples[name].append((time.perf_counter() - started, len(gzip.compress(response.content))))
    return soup(response)


def play_games(client):
    button = None
    for _ in range(MOVES):
        button = button or soup(client.post("/play/", follow=True)).select_one(LEGAL_MOVE)
        button = timed(client, "A move in a game", *submission(button)).select_one(LEGAL_MOVE)


def answer(client, name, address, exercise, wrong_first):
    """As a learner does: opens the page, perhaps goes wrong, then gives the solution."""
    client.get(address)
    if wrong_first:
        wrong = next(a for a in exercise.answers() if exercise.grade(a).verdict == "wrong")
        timed(client, name, address, _form(exercise, wrong))
    solution = exercise.solution()
    for turn in range(len(solution)) if exercise.kind == "play" else [len(solution) - 1]:
        timed(client, name, address, _form(exercise, solution[: turn + 1]))


def _form(exercise, given):
    kept = given[:-1] if exercise.kind == "play" else ()
    return {"kept": kept, "answer": given[len(kept) :]}


def take_lessons(client):
    from play.engine import PRESETS
    from tutorial.course.lessons import course

    for game in ("classic", "ten-point", "call-partner"):
        for slug, lesson in course(PRESETS[game].rules).items():
            for number, step in enumerate(replace(lesson).steps, 1):  # leaves the server's cold
                address = f"/learn/{slug}/{number}/?rules={game}"
                answer(client, f"A lesson's step in `{game}`", address, step.exercise, True)


def open_new_courses(client):
    from play.variants.links import write_key
    from tests.benchmarks.courses import rule_sets

    for rules in rule_sets(NEW_COURSES):
        started = time.perf_counter()
        page = client.get("/learn/tricks/", {"rules": write_key(rules)})
        taken = time.perf_counter() - started, len(gzip.compress(page.content))
        samples["The first lesson under new rules"].append(taken)


def do_drills(client):
    from play.engine import Rules
    from tutorial.course.drills import DRILLS

    for seed in range(20):
        for slug, drill in DRILLS.items():
            exercise = drill.deal(Rules(), Random(seed)).exercise
            answer(client, "A drill", f"/drills/{slug}/{seed}/", exercise, False)


def solve(client, name, puzzles):
    for n, puzzle in enumerate(puzzles):
        answer(client, name, f"/puzzles/{puzzle.id}/", replace(puzzle).exercise, n % 2)


def solve_puzzles(client):
    from tutorial.models import PuzzleAttempt, PuzzleRating
    from tutorial.puzzles.bank import shipped

    bank = list(shipped().values())
    chosen = Random(1).sample(bank, PUZZLES)
    solve(client, "A puzzle", chosen)

    top = max(shipped())
    copies = [replace(p, id=p.id + top * n) for n in range(1, 10) for p in bank]
    shipped().update((puzzle.id, puzzle) for puzzle in copies)
    first, earlier = PuzzleAttempt.objects.first(), copies[-9 * PUZZLES :]
    fields = {k: v for k, v in vars(first).items() if k not in ("_state", "id", "puzzle")}
    PuzzleAttempt.objects.bulk_create(PuzzleAttempt(puzzle=p.id, **fields) for p in earlier)
    PuzzleRating.objects.bulk_create(
        PuzzleRating(puzzle=p.id, rating=p.rating, deviation=100) for p in earlier
    )
    again = [shipped()[puzzle.id + top] for puzzle in chosen]
    solve(client, "A puzzle, with ten times the puzzles and attempts", again)


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.conf import settings

    settings.DATABASES["default"]["CONN_MAX_AGE"] = None  # as under `pitch serve`
    call_command("migrate", verbosity=0)
    client = Client(SERVER_NAME="localhost")
    for run in (play_games, take_lessons, open_new_courses, do_drills, solve_puzzles):
        run(client)
    for name, taken in samples.items():
        seconds, sizes = zip(*taken, strict=True)
        cuts = statistics.quantiles(seconds, n=20)
        cells = f"{cuts[9] * 1000:.0f} ms | {cuts[18] * 1000:.0f} ms | {max(sizes) / 1000:.1f} KB"
        print(f"| {name} | {len(taken)} | {cells} |")


if __name__ == "__main__":
    main()
