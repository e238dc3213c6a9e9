"""Each page's server time as the site grows, and as one game does. The two sides take turns.

uv run python -m tests.benchmarks.growth [--players N] [--rounds N]
"""
# ruff: noqa: E402

import argparse
import os
import shutil
import statistics
import time
from collections import defaultdict
from copy import copy
from functools import partial
from random import Random
from uuid import uuid4

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client

from play.engine import write_move
from play.games import chance, moving
from play.models import Player, SavedGame, Seat
from tests.pages import HTMX
from tests.pitchsite.test_queries import QUERIES
from tests.pitchsite.visits import PASSWORD, do_everything, sign_in
from tests.tutorial.standing.rows import fault
from tutorial.models import Mistake, PlayedHand, PuzzleAttempt, PuzzleRating, Review
from tutorial.puzzles.bank import shipped

PLAYERS, GAMES, ATTEMPTS = 200, 10, 50
ROUNDS, HANDS_A_GAME = 40, 10
JUDGED = {"family": "four-point", "seat": 2, "cost": 2, "share": 1}
JUDGED["partings"] = [fault()._asdict()] * 2
client = Client(SERVER_NAME="localhost")


def give_history(player, times=1, tried=None):
    game, rng = SavedGame.objects.first(), Random(player.pk)
    copies = [copy(game) for _ in range(GAMES * times)]
    for each in copies:
        each.pk = uuid4()
    SavedGame.objects.bulk_create(copies)
    Seat.objects.bulk_create(Seat(game=each, number=2, player=player) for each in copies)
    PlayedHand.objects.bulk_create(
        PlayedHand(player=player, game=each, number=number + 1, **JUDGED)
        for each in copies
        for number in range(HANDS_A_GAME)
    )
    rated = {"rating": 1000, "deviation": 100}
    tried = tried or rng.sample(list(shipped()), ATTEMPTS * times)
    results = {"right_first_time": True, "solved": True, "change": 0} | rated
    attempts = (PuzzleAttempt(player=player, puzzle=puzzle, **results) for puzzle in tried)
    PuzzleAttempt.objects.bulk_create(attempts, ignore_conflicts=True)


def site_with(name, players, own_times):
    """A copy of the database in use, with that many more players."""
    connection.close()
    path = connection.settings_dict["NAME"].with_name(name)
    use(shutil.copy(connection.settings_dict["NAME"], path))
    with transaction.atomic():
        for _ in range(players):
            give_history(Player.objects.create())
        give_history(Player.objects.first(), own_times)
    return path


def use(path):
    connection.close()
    connection.settings_dict["NAME"] = path
    client.get("/healthz")


def waiting_at_hand(number):
    """A game at the player's first turn of that hand. It cannot be won."""
    game = SavedGame.objects.get(pk=client.post("/play/", {"rules": "classic"}).url.split("/")[2])
    while len(game.hands) < number:
        hand = game.current().hand
        move = "deal" if hand.table.is_over else first_move(hand)
        moving.take_turn(game.people[0], move)
        game.hands[-1]["scores"] = [0, 0]
    game.save()
    return game


def review_all(game):
    """Every hand is given the verdicts of the first, as the coach's own time is not at issue."""
    address = client.get(f"{game.get_absolute_url()}review/").url
    hands = Review.objects.get(game=game).hands
    client.get(f"{address}?more")
    hands.update(**hands.values("record", "verdicts", "digest").first())


def first_move(hand):
    return write_move(hand.table.rules, hand.view(hand.table.turn).legal_moves[0])


def requests_of(game):
    address, review = game.get_absolute_url(), Review.objects.get(game=game).get_absolute_url()

    def move():
        data = {"move": first_move(game.current().hand), "revision": game.revision}
        taken = timed(client.post, address, data, headers=HTMX)
        game.save()  # takes the move back
        return taken

    return {
        "A table": lambda: timed(client.get, address),
        "A move": move,
        "A score sheet": lambda: timed(client.get, f"{address}sheet/"),
        "A game's review": lambda: timed(client.get, review),
    }


def merge(times):
    """Signs in a guest. They and the account have that much history each, half of it the same."""
    with transaction.atomic():
        guest = Client(SERVER_NAME="localhost")
        guest.post("/learn/tricks/1/", {"move": "KS"})
        own = Player.objects.create(user=User.objects.create_user("Ada", password=PASSWORD))
        for side, player in enumerate((Player.objects.get(pk=guest.session["player"]), own)):
            first = side * ATTEMPTS * times // 2
            give_history(player, times, list(shipped())[first : first + ATTEMPTS * times])
            keys = range(side * GAMES * times // 2, (side + 2) * GAMES * times // 2)
            Mistake.objects.bulk_create(Mistake(player=player, key=key) for key in keys)
        taken = timed(sign_in, guest)
        assert guest.session["player"] == own.pk
        transaction.set_rollback(True)
    return taken


def timed(method, *args, **options):
    """The seconds that a request takes, and its queries."""
    queries = []

    def counting(execute, sql, *rest):
        queries.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(counting):
        started = time.perf_counter()
        assert method(*args, **options).status_code in (200, 302)
        return time.perf_counter() - started, len(queries)


def compare(title, rounds, *sides):
    samples = defaultdict(lambda: [[] for _ in sides])
    for _ in range(rounds):
        for side, (path, requests) in enumerate(sides):
            use(path)
            for name, request in requests.items():
                samples[name][side].append(request())
    print(title)
    for name, taken in samples.items():
        first, *others = (statistics.median(seconds for seconds, _ in side) for side in taken)
        ratios = " | ".join(f"{other / first:.2f}" for other in others)
        queries = ", ".join(str(statistics.median_low(n for _, n in side)) for side in taken)
        print(f"| {name} | {first * 1000:.1f} ms | {ratios} | {queries} queries |", flush=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--players", type=int, default=PLAYERS)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    asked = parser.parse_args()
    chance.rng = Random(7)
    connection.settings_dict["CONN_MAX_AGE"] = None  # as under `pitch serve`
    call_command("migrate", verbosity=0)
    do_everything(client)
    ratings = (
        PuzzleRating(puzzle=p.id, rating=p.rating, deviation=100) for p in shipped().values()
    )
    PuzzleRating.objects.bulk_create(ratings, ignore_conflicts=True)
    early, late = waiting_at_hand(4), waiting_at_hand(40)
    late.hands[-1] = early.hands[-1]  # so that the bots have the same to think about
    late.save()
    review_all(early)
    review_all(late)
    small = site_with("small", asked.players, 1)
    large = site_with("large", 9 * asked.players, 0)
    veteran = site_with("veteran", 0, 9)
    pages = {address: lambda address=address: timed(client.get, address) for address in QUERIES}
    pages |= requests_of(early)
    title = "Ten times the site; and the player's own history too"
    compare(title, asked.rounds, *((path, pages) for path in (small, large, veteran)))
    games = [(large, requests_of(game)) for game in (early, late)]
    compare("The 4th hand, and the 40th", asked.rounds, *games)
    merges = [(small, {"Signing in": partial(merge, times)}) for times in (1, 10)]
    compare("A merge, and one of ten times the history", asked.rounds, *merges)


if __name__ == "__main__":
    main()
