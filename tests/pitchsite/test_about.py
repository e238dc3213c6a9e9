"""The About page can be found, and what it says is what the site does."""

import re
from datetime import timedelta
from pathlib import Path
from random import SystemRandom
from runpy import run_path

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.utils import timezone

from pitchsite import environment
from play.games import chance
from play.models import Player
from tests.pages import soup, text

pytestmark = pytest.mark.django_db
STATIC = Path(__file__).parents[2] / "pitchsite/static"
DAY = 24 * 60 * 60


def figure(client, pattern):
    return int(re.search(pattern, text(soup(client.get("/about/")).main))[1])


def test_the_home_page_and_every_account_page_link_to_it(client, admin_client):
    pages = [client.get("/")]
    pages += (client.get(f"/account/{page}") for page in ("", "sign-in/", "sign-up/", "reset/"))
    pages += (admin_client.get(f"/account/{page}/") for page in ("password", "email", "delete"))
    assert [bool(soup(page).select('main a[href="/about/"]')) for page in pages] == [True] * 8


def test_the_page_that_deletes_says_that_backups_stay(client):
    link = soup(client.get("/account/delete/")).select_one('main [href^="/about/#"]')
    part = soup(client.get("/about/")).find(id=link["href"].partition("#")[2])
    assert "stays in any backup" in text(part)


def test_reading_stores_nobody(client):
    assert client.get("/about/").status_code == 200
    assert not Player.objects.exists()


def test_guests_are_cleared_out_after_the_days_that_it_says(client):
    days, today = figure(client, r"away for more than (\d+) days"), timezone.now().date()
    kept, gone = Player.objects.create(), Player.objects.create()
    for guest, away in ((kept, days), (gone, days + 1)):
        Player.objects.filter(pk=guest.pk).update(last_seen=today - timedelta(days=away))
    call_command("prune_guests")
    assert list(Player.objects.all()) == [kept]


def test_no_cookie_outlasts_the_days_that_it_says(client):
    days = figure(client, r"None lasts more than (\d+) days")
    client.post("/preferences/", {"theme": "dark"})
    client.post("/rules/smear/mine/")
    ages = [int(cookie["max-age"]) for cookie in client.cookies.values()]
    scripts = "".join(path.read_text(encoding="utf-8") for path in STATIC.glob("*.js"))
    ages += map(int, re.findall(r"max-age=(\d+)", scripts))
    assert (len(ages), max(ages)) == (4, days * DAY)


def test_deals_come_from_the_systems_own_chance():
    # The module is run afresh, as every test is given a seeded generator.
    assert type(run_path(chance.__file__)["rng"]) is SystemRandom


@pytest.mark.parametrize(
    ("given", "label", "address"),
    [
        (" club@example.org ", "club@example.org", "mailto:club@example.org"),
        ("MAILTO:club@example.org", "club@example.org", "mailto:club@example.org"),
        ("q?a&b@example.org", "q?a&b@example.org", "mailto:q%3Fa%26b@example.org"),
        ("https://example.org/", "example.org", "https://example.org/"),
        ("http://club/@us?a=1&b=<i>", "club/@us?a=1&b=<i>", "http://club/@us?a=1&b=<i>"),
    ],
)
def test_the_contact_is_a_link(client, settings, monkeypatch, given, label, address):
    monkeypatch.setenv("PITCH_CONTACT", given)
    settings.CONTACT = environment.contact("PITCH_CONTACT")
    link = soup(client.get("/about/")).select_one("#contact + p a")
    assert (link.text, link["href"]) == (label, address)


def test_it_reads_well_with_no_contact(client, settings, monkeypatch):
    monkeypatch.setenv("PITCH_CONTACT", " ")
    settings.CONTACT = environment.contact("PITCH_CONTACT")
    said = soup(client.get("/about/")).select_one("#contact + p")
    assert "ask the person who told you" in text(said)
    assert not said.a


@pytest.mark.parametrize(
    "given",
    [
        "example.org",
        "club@",
        "a@example.org, b@example.org",
        "javascript:alert(1)",
        "https://",
        "https://[",
        "https://example.org:port/",
        "https://example.org or by phone",
        "https://ada:secret@example.org",
    ],
)
def test_any_other_contact_is_refused(monkeypatch, given):
    monkeypatch.setenv("PITCH_CONTACT", given)
    with pytest.raises(ImproperlyConfigured, match="PITCH_CONTACT must be"):
        environment.contact("PITCH_CONTACT")
