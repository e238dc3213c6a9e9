"""Which game the progress page and the day's session are about, for someone who only plays."""

import pytest

from play.models import Player
from tests.pages import soup, text

pytestmark = pytest.mark.django_db


def caption(client, address="/progress/"):
    return text(soup(client.get(address, follow=True)).select_one(".level-card .caption"))


@pytest.mark.parametrize("form", ["/play/", "/deals/daily/"])
def test_a_newcomers_first_game_becomes_their_own(client, form):
    client.post(form, {"rules": "ten-point"})
    client.post("/play/", {"rules": "pedro"})
    assert caption(client) == "Your level in Ten-Point Pitch"
    assert text(soup(client.get("/today/")).select_one(".kicker")).startswith("Ten-Point Pitch")


@pytest.mark.parametrize(
    ("address", "sent", "mark"),
    [
        ("/rules/smear/mine/", {}, "smear"),
        ("/learn/first-hand/1/", {"do": "solution"}, ""),
        ("/play/", {"rules": "classic"}, ""),
    ],
)
def test_whoever_has_chosen_studied_or_played_keeps_their_game(client, address, sent, mark):
    client.post(address, sent)
    client.post("/play/", {"rules": "ten-point"})
    assert Player.objects.get().own_rules == mark


@pytest.mark.parametrize(
    ("played", "shown"), [("ten-point", "Ten-Point Pitch"), ("classic", "Pitch to Eleven")]
)
def test_a_table_leads_to_the_level_that_its_hands_count_toward(client, played, shown):
    client.post("/rules/eleven/mine/")
    table = soup(client.post("/play/", {"rules": played}, follow=True))
    address = table.select_one('[aria-label="Your progress"]')["href"]
    assert caption(client, address) == f"Your level in {shown}"


def test_an_unknown_family_is_ignored(client):
    assert caption(client, "/progress/?family=bridge") == "Your level in Classic Pitch"
