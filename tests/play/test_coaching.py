"""Hints and the coached game."""

import pytest

from play.engine import PRESETS, Rules
from play.models import SavedGame
from play.models.stored_hand import store_hand
from tests.hands import dealt, play
from tests.pages import press, soup, text

pytestmark = pytest.mark.django_db
GUARDED_JACK = play(dealt(Rules(), "", "AC", "QC JC KH TH 9H 8S"), "pass 3 pass pass AC")
TO_DISCARD = play(dealt(PRESETS["draw"].rules, "", "AH", "KH 4C 7C 8D 5S 6S"), "0 3 0 0 hearts")


def sit(client, hand, **fields):
    address = client.post("/play/", fields).url
    SavedGame.objects.update(hands=[store_hand(hand)], options=hand.table.rules.options())
    return soup(client.get(address))


def test_a_hint_marks_its_card_and_the_game(client):
    page = press(client, sit(client, GUARDED_JACK), "#hint")
    assert "We take Jack on" in text(page.select_one(".coach"))
    assert page.select_one(".coach a")["href"] == "/learn/the-jack/"
    assert [button["value"] for button in page.select(".advised")] == ["QC"]
    assert SavedGame.objects.values_list("hints", "revision").get() == (1, 0)
    assert "With help: 1 hint." in text(soup(client.get("/history/")))


def test_an_uncoached_game_stops_nothing(client):
    assert not press(client, sit(client, GUARDED_JACK), '[value="JC"]').select(".coach")
    assert not SavedGame.objects.get().had_help


def test_the_coach_stops_a_blunder_and_offers_it_back(client):
    page = press(client, sit(client, GUARDED_JACK, coached="on"), '[value="JC"]')
    assert "is a blunder" in text(page.select_one(".coach.warning"))
    assert SavedGame.objects.get().revision == 0
    page = press(client, press(client, page, '[value="back"]'), '[value="QC"]')
    assert not page.select(".coach")
    assert SavedGame.objects.values_list("take_backs", "revision").get() == (1, 1)


def test_a_player_may_insist(client):
    page = press(client, sit(client, GUARDED_JACK, coached="on"), '[value="JC"]')
    press(client, page, '.coach [name="move"]')
    saved = SavedGame.objects.get()
    assert " JC " in saved.hands[0]["moves"]
    assert not saved.had_help


def test_a_hint_on_discards_marks_them(client):
    page = press(client, sit(client, TO_DISCARD), "#hint", discard=[])
    assert {box["value"] for box in page.select("[checked][name=discard]")} == {
        *["4C", "7C", "8D", "5S", "6S"]
    }


def test_a_hint_with_nothing_to_decide(client):
    address = client.post("/play/").url
    SavedGame.objects.update(hands=[store_hand(play(dealt(Rules(), "", "AC"), "0 3 0 0"))])
    assert "nothing to decide" in client.post(address, {"ask": "hint", "revision": 0}).text
    assert not SavedGame.objects.get().hints


def test_the_course_links_to_a_coached_game(client):
    link = soup(client.get("/learn/")).find("strong", string="A coached game").find_parent("a")
    press(client, soup(client.get(link["href"])), ".new-game .primary")
    assert SavedGame.objects.get().is_coached
