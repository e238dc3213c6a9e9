"""Server time and reply size for moves and answers, through Django's test client.

uv run python -m tests.benchmarks.pages
"""

import gzip
import os
import statistics
import time
from collections import defaultdict

import django
from django.core.management import call_command
from django.test import Client

from tests.pages import HTMX, LEGAL_MOVE, soup, submission

MOVES = 300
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


def try_puzzles(client, name):
    from tutorial.puzzles import puzzles

    for number, puzzle in puzzles().items():
        for card in puzzle.step.exercise.view.legal_cards:
            timed(client, name, f"/puzzles/{number}/", {"move": card.code})


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    call_command("migrate", verbosity=0)
    client = Client(SERVER_NAME="localhost")
    play_games(client)
    try_puzzles(client, "A puzzle card, first try since start")
    try_puzzles(client, "A puzzle card, tried before")
    for name, taken in samples.items():
        seconds, sizes = zip(*taken, strict=True)
        cuts = statistics.quantiles(seconds, n=20)
        print(
            f"{name}: median {cuts[9] * 1000:.0f} ms, 95th percentile {cuts[18] * 1000:.0f} ms, "
            f"largest reply {max(sizes) / 1000:.1f} KB gzipped"
        )


if __name__ == "__main__":
    main()
