"""What players do on the site, through Django's test client."""

import json

from django.apps import apps

from play.models import Player
from tests.pages import LEGAL_MOVE, press, soup
from tutorial.puzzles.bank import shipped

PASSWORD = "high low jack game"
PUZZLES = [p for p in shipped().values() if p.themes[0] == "name-trump"]
OWNED = [m for m in apps.get_models() if any(f.related_model is Player for f in m._meta.fields)]


def sign_up(client, name="Ada", follow=False, **fields):
    data = {"username": name, "password1": PASSWORD, "password2": PASSWORD} | fields
    return client.post("/account/sign-up/", data, follow=follow)


def sign_in(client, name="Ada", password=PASSWORD, address="/account/sign-in/", **extra):
    return client.post(address, {"username": name, "password": password}, **extra)


def solve(client, puzzle, is_right=True):
    move = puzzle.working["right"][0] if is_right else puzzle.working["tempting"]
    client.post(f"/puzzles/{puzzle.id}/", {"move": move})


def do_everything(client):
    client.post("/learn/tricks/1/", {"move": "KS"})
    client.post("/checks/bidding/1/", {"do": "solution"})
    client.post("/rules/smear/mine/")
    client.post("/rules/smear/send/", {"note": f"From {client.session['player']}"})
    client.post(f"/puzzles/{PUZZLES[0].id}/report/", {"note": f"From {client.session['player']}"})
    pad = client.post("/pad/", {"name-0": f"Player {client.session['player']}"}).url
    client.post(pad, {"bidder": 0, "bid": 2, "high": 0, "low": 0})
    client.post("/deals/", {"title": f"Set {client.session['player']}"})
    client.post("/puzzles/streak/")
    client.post("/today/")
    solve(client, PUZZLES[0], is_right=False)
    page = soup(client.post("/play/", {"rules": "classic", "mode": "practice"}, follow=True))
    page = press(client, page, '[value="smudge"]')
    while not page.select("#result"):
        page = press(client, page, LEGAL_MOVE)
    client.get(page.find("a", string="Review")["href"], follow=True)
    assert all(model.objects.exists() for model in OWNED)


def data_of(client):
    return json.loads(client.get("/account/data/").content)
