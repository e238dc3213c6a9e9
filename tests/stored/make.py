"""Stores a small site and its records, to hold later releases to them.

uv run python -m tests.stored.make VERSION
"""
# ruff: noqa: E402

import json
import os
import sys
from pathlib import Path
from random import Random

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.conf import global_settings, settings
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection
from django.test import Client

from play.engine import Rules, read_records
from play.games import chance
from play.models import DealSet, Pad, SavedGame, Seat, Variant
from play.variants.links import write_key
from tests.engine.test_one_sided_records import DRAW
from tests.hands import RECORD
from tests.pages import LEGAL_MOVE, press, soup
from tests.pitchsite.visits import PASSWORD, data_of, do_everything, sign_up
from tests.play.deals import Entrant, make_set, meekly
from tests.play.test_rule_pages import HOUSE
from tests.tutorial.test_admin import ADD, GUARD
from tests.tutorial.test_staff_lessons import STEP, write
from tutorial.models import HandReview, Mistake, StaffLesson, StaffPuzzle

NAMED = write_key(Rules(target=11, follow="strict"), "Ely")
MOVES = {"classic": 999, "ten-point": 12, "call-partner": 12, "smear": 12, HOUSE: 12}


def fill(client):
    sign_up(client, email="ada@example.org")
    do_everything(client)
    for rules, moves in MOVES.items():
        page = soup(client.post("/play/", {"rules": rules, "opponents": "club"}, follow=True))
        for _ in range(moves):
            page = press(client, page, LEGAL_MOVE) if page.select(LEGAL_MOVE) else page
    guest = Client(SERVER_NAME="localhost")
    table = soup(client.post("/play/", {"friends": 1, "name": "Ada"}, follow=True))
    table = soup(guest.post(table.select_one("#invite")["href"], {"name": "Bo"}, follow=True))
    if table.select(LEGAL_MOVE):  # so that the table waits for Ada
        press(guest, table, LEGAL_MOVE)
    pad = client.post("/pad/", {"name-0": "Ada", "name-1": "Bo"}).url
    client.post(pad, {"bidder": 1, "bid": 3, "high": 1, "low": 1, "game": 0})
    client.post(f"{pad}totals/", {"points-0": 12, "points-1": -3})
    client.post(f"{pad}adjust/", {"points-0": -2, "note": "Reneged"})
    deal_set = make_set(client, title="Sunday's class")
    Entrant(deal_set, "Ada", client).play(5, meekly)
    Entrant(deal_set, "Cy", Client(SERVER_NAME="localhost")).play(5)
    Entrant("/deals/daily/", client=client, rules="ten-point").play(1, meekly).send(move="deal")
    while soup(client.get("/progress/")).select("[data-pending]"):
        pass  # each load judges some hands
    for record in (RECORD, DRAW):
        client.post("/analyze/", {"record": record}, follow=True)
    client.post("/puzzles/1/report/", {"note": "Why not the king?"})
    client.post(f"/rules/{HOUSE}/send/", {"place": "Ely, MN"})
    User.objects.update(is_staff=True, is_superuser=True)
    client.post(ADD, {"record": GUARD, "goal": "best", "is_published": "on"})
    write(client, Variant.objects.get(slug="classic"), STEP, is_published="on")
    client.post(f"/rules/{NAMED}/mine/")
    Variant.objects.filter(slug="smear").update(name="Smear at our club")


def pages():
    """Words on each that come from what was stored, and not from the page's own wording."""
    found = {
        f"{game.get_absolute_url()}sheet/": game.variant_name
        for game in SavedGame.objects.filter(seats__player__user__isnull=False)
    }
    found |= {hand.get_absolute_url(): str(hand.id) for hand in HandReview.objects.all()}
    for puzzle in (StaffPuzzle.objects.get(), Mistake.objects.first()):
        found[puzzle.get_absolute_url()] = 'name="move"'
    pad = Pad.objects.latest("created").get_absolute_url()
    practice = SavedGame.objects.filter(is_practice=True).earliest("created")
    return found | {
        pad: "Bo bid 3",
        f"{pad}csv/": "Reneged",
        DealSet.objects.get(title="Sunday's class").get_absolute_url(): "Cy",
        f"{SavedGame.objects.get(is_shared=True).get_absolute_url()}seats/": "Bo",
        StaffLesson.objects.get().get_absolute_url(): "Look.",
        f"/rules/{NAMED}/": "Ely",
        "/rules/smear/": "Smear at our club",
        f"/rules/{HOUSE}/": HOUSE,
        "/history/": practice.get_absolute_url(),
        "/progress/": "/progress/review/",
        "/admin/play/rulesreport/": "Ely, MN",
        "/admin/tutorial/puzzlereport/": "Why not the king?",
    }


def main(release):
    folder = Path(__file__).with_name(release)
    folder.mkdir()
    settings.PASSWORD_HASHERS, chance.rng = global_settings.PASSWORD_HASHERS, Random(7)
    call_command("migrate", verbosity=0)
    client = Client(SERVER_NAME="localhost")
    fill(client)
    own = client.session["player"]
    expected = {
        "sign_in": {"username": "Ada", "password": PASSWORD},
        "data": data_of(client),
        "pages": pages(),
        "waiting": [seat.game.get_absolute_url() for seat in Seat.objects.of(own).waiting()],
        "records": {},
    }
    played = (game for game in expected["data"]["games"] if game["record"])
    for number, game in enumerate(played, 1):
        (folder / f"game-{number}.txt").write_text(game["record"], encoding="utf-8")
        scores = [list(record.result().scores) for record in read_records(game["record"])]
        expected["records"][f"game-{number}.txt"] = scores
    Session.objects.all().delete()
    dump = "\n".join(connection.connection.iterdump())
    (folder / "database.sql").write_text(f"{dump}\n", encoding="utf-8")
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
