"""A hand with a draw, told from South's side: tapped, pasted and at the command line."""

import json
from random import Random

import pytest

from play.coach.turns import read_for_review, turns_of
from play.engine import PRESETS, Record, Table, read_cards, read_record, score
from tests.engine.test_one_sided_records import DRAW, EXCHANGING, played
from tests.hands import random_play
from tests.one_side import TEN_POINT, TEN_POINT_TAPS, souths_record, souths_taps
from tests.pages import press, soup, text
from tests.pitchsite.test_analyze import analyze
from tests.sweeps import sweep
from tutorial.models import HandReview
from tutorial.reviews.notes import review
from tutorial.reviews.tapped_hand import TappedHand

DEALT = "AH KH 7H 9S 5C 4D 3 pass pass pass hearts"


def opened(client, rules, dealer, taps):
    page = soup(client.get("/analyze/", {"rules": rules, "dealer": dealer, "taps": taps}))
    assert not page.select(".errors")
    return page


def tapped(slug, dealer, taps):
    rules = PRESETS[slug].rules
    hand, misfits = TappedHand.start(Table(rules, dealer, (0,) * rules.columns)).replay(
        taps.split()
    )
    assert not misfits
    return hand


@pytest.mark.parametrize("name", EXCHANGING)
def test_a_played_hand_can_be_tapped_in(name):
    hands = [states[-1] for states in played(name, range(20, sweep(22, 25)))]
    hands = [hand for hand in hands if not hand.table.replaced]
    assert hands
    for number, hand in enumerate(hands):
        (record,) = read_for_review(souths_taps(hand, draws=number % 2 == 0).record)
        assert record.result() == score(hand.table)
        if number % 2 == 0:
            assert record.table.exchange.wanted == hand.table.exchange.wanted


@pytest.mark.django_db
def test_a_tapped_ten_point_hand_judges_south_alone_and_says_what_it_assumed(client):
    page = press(client, opened(client, "ten-point", "South", TEN_POINT_TAPS), "[name=review]")
    stored = HandReview.objects.get()
    assert read_record(stored.record).table == read_record(TEN_POINT).table
    assert {verdict["seat"] for verdict in stored.verdicts} == {2}
    assert "it is assumed that North drew" in text(page.select_one("#assumptions"))
    assert "Luck or skill?" not in text(page)
    page = soup(client.get(stored.get_absolute_url(), {"at": 10}))
    assert len(page.select(".hand > *")) == 4  # the two plain cards have no names
    assert sorted(text(note).endswith("?") for note in page.select(".seat .note")) == [0, 0, 1, 1]


@pytest.mark.django_db
def test_discards_get_advice_and_a_hand_can_stop_after_the_card_in_question(client):
    page = press(client, opened(client, "draw", "East", DEALT), "[name=review]")
    assert text(page.select_one("#advice")).startswith("Discard")
    assert "West drew" in text(page.select_one("#assumptions"))
    taps = f"{DEALT} 9S 5C 4D 2H AS 8C drew-3 unsure unsure AH"
    page = press(client, opened(client, "draw", "East", taps), "[name=so-far]")
    assert "The record stops at West's turn" in text(page.select_one(".panel"))
    assert "You play the A" in text(page.select_one(".decisions"))


@pytest.mark.django_db
def test_a_tapped_draw_that_the_play_rules_out_can_be_corrected(client):
    taps = TEN_POINT_TAPS.replace("drew-2 unsure", "drew-2 drew-1")
    page = press(client, opened(client, "ten-point", "South", taps), "[name=review]")
    assert text(page.select_one("#fault pre")) == "North drew: 1"
    back = soup(client.get(page.find("a", string="Tap the cards in instead")["href"]))
    assert back.select_one("[name=taps]")["value"] == taps
    mended = page.textarea.text.replace("North drew: 1", "North drew: ?")
    assert press(client, page, ".questions .primary", record=mended).select(".decisions")


def test_face_up_discards_can_be_tapped_and_are_then_not_offered():
    taps = TEN_POINT_TAPS.partition(" AH")[0]
    hand = tapped("ten-point", 2, f"{taps} face-up-W 8H done")
    assert read_cards("8H")[0] not in hand.offers
    assert read_record(hand.record).table.face_up == read_cards("8H")


def test_a_dealer_who_robs_the_deck_need_tap_only_the_cards_kept():
    taps = "AH KH 7H 9S 8S 5C 4C 4D 3D pass pass pass 6 hearts drew-3 drew-4 unsure 2H plain"
    hand = tapped("pedro", 2, f"{taps} 5C 4C 4D 3D")
    (record,) = read_for_review(hand.record)
    assert set(record.held[2]) == set(read_cards("AH KH 7H 2H 9S 8S"))


def test_the_command_judges_south_and_says_what_it_assumed(tmp_path, capsys):
    data = json.loads(analyze(tmp_path, capsys, DRAW.partition(" 6H")[0], "--json"))
    assert [decision["move"] for decision in data["decisions"][-2:]] == ["AH", "KH"]
    assert "North drew" in data["assumed"][0]
    assert "score" not in data


@pytest.mark.thorough
@pytest.mark.parametrize("slug", ["five-point", "ten-point", "pedro"])
def test_the_verdicts_on_south_are_those_of_the_whole_record(slug):
    *_, hand = random_play(PRESETS[slug].rules, Random(4))
    (record,) = read_for_review(souths_record(hand, face_up=True, rest=True))
    whole = [note for note in review(turns_of(Record.of(hand))) if note.seat == 2]
    assert whole
    assert list(review(turns_of(record))) == whole


@pytest.mark.django_db
def test_a_refused_hand_that_was_tapped_says_so_and_leads_back(client):
    taps = TEN_POINT_TAPS.replace("drew-2 unsure", "drew-2 drew-1")
    page = press(client, opened(client, "ten-point", "South", taps), "[name=review]")
    back = soup(client.get(page.find("a", string="go back to your taps")["href"]))
    assert back.select_one("[name=taps]")["value"] == taps
    pasted = press(client, page, ".questions .primary", record="AH KH")
    assert pasted.select("#fault")
    assert not pasted.find("a", string="go back to your taps")


@pytest.mark.django_db
def test_a_dealt_card_that_is_tapped_moves_no_other(client):
    def places(taps):
        page = opened(client, "ten-point", "South", taps)
        return [place.get("value") for place in page.select(".deck > *")]

    taken = ["AS", "9H", "joker1"]
    assert len(places("")) == 54
    assert places(" ".join(taken)) == [None if card in taken else card for card in places("")]
