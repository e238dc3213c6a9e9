"""Hints and the coached game."""

import re

import pytest

from play.bots.search.lineup import Lineup
from play.coach.verdicts import advise, judge
from play.engine import PRESETS, Rules, read_card
from play.models import SavedGame, Seat
from play.models.stored_hand import store_hand
from tests.hands import dealt, play
from tests.pages import LEGAL_MOVE, press, soup, text

pytestmark = pytest.mark.django_db
GUARDED_JACK = play(dealt(Rules(), "", "AC", "QC JC KH TH 9H 8S"), "pass 3 pass pass AC")
TO_DISCARD = play(dealt(PRESETS["draw"].rules, "", "AH", "KH 4C 7C 8D 5S 6S"), "0 3 0 0 hearts")


def sit(client, hand, **fields):
    address = client.post("/play/", fields).url
    SavedGame.objects.update(hands=[store_hand(hand)], options=hand.table.rules.options())
    return soup(client.get(address))


def test_a_hint_marks_its_card_and_the_game(client):
    page = press(client, sit(client, GUARDED_JACK), "#hint")
    assert "We take Jack on" in text(page.select_one(".coach details:not([open])"))
    assert "%" not in text(page.select_one(".coach > p"))
    assert page.select_one(".coach a")["href"] == "/learn/the-jack/?rules=classic"
    assert [button["value"] for button in page.select(".advised")] == ["QC"]
    assert Seat.objects.values_list("hints", "game__revision").get() == (1, 0)
    assert "With help: 1 hint." in text(soup(client.get("/history/")))


def test_hints_and_warnings_go_by_the_levels_that_are_seated(client):
    view, said = GUARDED_JACK.view(2), set()
    for level, lineup in (("beginner", Lineup(2, True, True)), ("expert", Lineup())):
        page = sit(client, GUARDED_JACK, opponents=level, partner=level, coached="on")
        hint, warning = advise(view, lineup), judge(view, read_card("JC"), lineup)
        for button, verdict in (("#hint", hint), ('[value="JC"]', warning)):
            shown = text(press(client, page, button).select_one(".coach"))
            assert re.findall(r"\d+%", shown) == re.findall(r"\d+%", verdict.figures) != []
        said.add(hint.figures)
    assert len(said) == 2


def test_an_uncoached_game_stops_nothing(client):
    assert not press(client, sit(client, GUARDED_JACK), '[value="JC"]').select(".coach")
    assert not Seat.objects.get().had_help


def test_the_coach_stops_a_blunder_and_offers_it_back(client):
    page = press(client, sit(client, GUARDED_JACK, coached="on"), '[value="JC"]')
    assert "would be costly" in text(page.select_one(".coach.warning"))
    assert SavedGame.objects.get().revision == 0
    page = press(client, press(client, page, '[value="back"]'), '[value="QC"]')
    assert not page.select(".coach")
    assert Seat.objects.values_list("take_backs", "game__revision").get() == (1, 1)


def test_a_player_may_insist(client):
    page = press(client, sit(client, GUARDED_JACK, coached="on"), '[value="JC"]')
    press(client, page, '.coach [name="move"]')
    saved = SavedGame.objects.get()
    assert " JC " in saved.hands[0]["moves"]
    assert not Seat.objects.get().had_help


def test_a_second_tap_on_a_stopped_card_stops_it_again(client):
    page = sit(client, GUARDED_JACK, coached="on")
    for _ in range(3):
        page = press(client, page, "#card-JC")
        assert page.select(".coach.warning")
    assert Seat.objects.values_list("take_backs", "game__revision").get() == (1, 0)
    press(client, page, '.coach [name="move"]')
    assert Seat.objects.values_list("take_backs", "game__revision").get() == (0, 1)


def test_the_first_releases_form_still_insists(client):
    press(client, sit(client, GUARDED_JACK, coached="on"), "#card-JC", warned_of="JC")
    assert Seat.objects.values_list("take_backs", "game__revision").get() == (0, 1)


def test_a_hint_counts_once_in_a_turn(client):
    page = sit(client, GUARDED_JACK)
    for button in ("#hint", "#hint", "#card-QC"):
        page = press(client, page, button)
    while not page.select("#hint"):
        page = press(client, page, LEGAL_MOVE)
    press(client, page, "#hint")
    assert "With help: 2 hints." in text(soup(client.get("/history/")))


def test_a_refused_card_leaves_the_hint_on_offer(client):
    page = press(client, sit(client, GUARDED_JACK), "#card-KH")
    assert page.select(".status.notice #hint")


def test_a_bid_counts_once_for_a_deal_and_as_helped_only_if_its_hand_was(client):
    page = soup(client.post("/play/", {"mode": "practice", "seat": "dealer"}, follow=True))
    for opening in ([], ['[value="replay"]'], ['[value="deal"]', "#hint"]):
        for button in (*opening, '[value="smudge"]'):
            page = press(client, page, button)
        while not page.select("#result"):
            page = press(client, page, LEGAL_MOVE)
    rates = soup(client.get("/progress/")).select_one(".rates tbody")
    assert text(rates) == "Smudge 0 of 1 (0%) 0 of 1 (0%)"
    Seat.objects.update(own_bids=[["3", True]])  # as 0.1.0 kept them
    assert text(soup(client.get("/progress/")).select_one(".rates tbody")) == "3 – 1 of 1 (100%)"


def test_a_hint_on_discards_marks_them(client):
    page = press(client, sit(client, TO_DISCARD), "#hint", discard=[])
    assert {box["value"] for box in page.select("[checked][name=discard]")} == {
        *["4C", "7C", "8D", "5S", "6S"]
    }


def test_a_hint_with_nothing_to_decide(client):
    address = client.post("/play/").url
    SavedGame.objects.update(hands=[store_hand(play(dealt(Rules(), "", "AC"), "0 3 0 0"))])
    assert "nothing to decide" in client.post(address, {"ask": "hint", "revision": 0}).text
    assert not Seat.objects.get().hints


def test_the_course_links_to_a_coached_game(client):
    link = soup(client.get("/learn/")).find("strong", string="A coached game").find_parent("a")
    press(client, soup(client.get(link["href"])), ".new-game .primary")
    assert SavedGame.objects.get().people[0].is_coached
