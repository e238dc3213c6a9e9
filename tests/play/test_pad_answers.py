"""A pad takes no answer that was not given, and none that cannot be true."""

import pytest

from play.engine import PRESETS
from play.models import Pad
from play.variants.links import write_key
from tests.pages import press, soup, submission, text
from tests.play.pads import ADD, ALL_FOUR, NAMES, add, marked, open_hand, start, totals

pytestmark = pytest.mark.django_db
NO_THREE = dict.fromkeys(["high", "low", "J", "offJ", "joker1"], 0) | {"joker2": 1, "10": 1}
PEDROS = dict.fromkeys(["high", "low", "J", "10", "5"], 0)


def by_totals(*taken, bid=6):
    return {"bidder": 0, "bid": bid} | {f"total-{side}": n for side, n in enumerate(taken)}


def blank_form(client, rules="classic", **fields):
    return soup(client.get(start(client, rules, **fields)))


@pytest.mark.parametrize(
    ("rules", "hand", "reason"),
    [
        ("ten-point", by_totals() | NO_THREE, "Say who took the three."),
        ("classic", {"bidder": 0, "bid": 2, "high": 0, "low": 0}, "Say who took Jack and Game."),
        ("call-partner", by_totals(7), "Choose the partner"),
        ("pedro", by_totals(8, 1, bid=7), "add up to 9, but all 14 points are taken"),
        ("pedro", by_totals(bid=7) | PEDROS | {"off5": ""}, "Somebody took the off-five"),
        ("ten-point", by_totals(4, 1), "at least 6 points"),
        ("ten-point", by_totals() | NO_THREE | {"3": "", "J": "", "10": ""}, "at most 2 can"),
        ("ten-point", by_totals(8, 2) | {"3": 1}, "do not match the points that are marked"),
        ("ten-point", by_totals(6) | {"3": ""}, "Give a total for East & West"),
        ("smear", by_totals(3, bid=3), "Give a total for East & West"),
    ],
)
def test_it_refuses(client, rules, hand, reason):
    page = press(client, blank_form(client, rules), ADD, **hand)
    assert reason in text(page.select_one(".errors"))
    assert not Pad.objects.get().entries


@pytest.mark.parametrize(
    ("rules", "hand", "scores"),
    [
        ("classic", ALL_FOUR | {"bid": 2, "J": "", "game": ""}, [2, 0]),
        ("smear", by_totals(3, 2, bid=3), [3, 2]),
        ("smear", by_totals(7, bid=3), [7, 0]),
        ("ten-point", by_totals(7) | {"high": 0, "low": ""}, [7, 3]),
        ("call-partner", by_totals(7) | {"partner": ""}, [7, 3, 3, 3, 3]),
    ],
)
def test_it_takes_an_ordinary_hand_at_once(client, rules, hand, scores):
    assert totals(press(client, blank_form(client, rules), ADD, **hand)) == scores


@pytest.mark.parametrize(
    ("hand", "question", "scores"),
    [
        (by_totals(6, 2), "Those add up to 8 of 10, so nobody took 2 points.", [6, 2]),
        (by_totals() | NO_THREE | {"3": ""}, "Nobody took the three", [-6, 2]),
    ],
)
def test_it_asks_once_about_a_rare_hand(client, hand, question, scores):
    page = press(client, blank_form(client, "ten-point"), ADD, **hand)
    assert question in text(page.select_one(".doubt"))
    assert totals(page) == [0, 0]
    page = press(client, page, ".doubt button")
    assert totals(page) == scores
    assert totals(press(client, open_hand(client, page, 1), ADD, bidder=2)) == scores


@pytest.mark.thorough
def test_a_yes_holds_only_for_the_hand_that_was_asked_about(client):
    page = press(client, blank_form(client, "ten-point"), ADD, **by_totals(6, 2))
    page = press(client, page, ".doubt button", **{"total-1": 3})
    assert "9 of 10" in text(page.select_one(".doubt"))


def test_a_script_may_leave_out_what_nobody_took_and_confirm_a_rare_hand(client):
    for rules in ("classic", "smear"):
        assert totals(add(client, start(client, rules), bidder=0, bid=2, high=0, low=0)) == [2, 0]
    pad = start(client, "ten-point")
    assert add(client, pad, **by_totals(), **NO_THREE).select(".doubt")
    assert totals(add(client, pad, **by_totals(), **NO_THREE, sure="yes")) == [-6, 2]


def test_a_blank_total_still_gets_the_rest_in_a_correction(client):
    page = add(client, start(client, "ten-point"), **by_totals(7))
    assert totals(press(client, open_hand(client, page, 1), ADD, **{"total-0": 6})) == [6, 4]


def test_no_row_starts_marked_and_every_point_can_be_unmarked(client):
    page = blank_form(client, "call-partner")
    assert marked(page) == {}
    assert (
        len(page.select("details .choice")) == len(page.select("details .choice [value='']")) == 8
    )


def test_all_pass_needs_no_unmarking(client):
    page = add(client, start(client, "call-partner"), **by_totals(7), partner=2, high=0)
    page = press(client, open_hand(client, page, 1), ADD, bid="pass")
    assert totals(page) == [0] * 5
    assert marked(open_hand(client, page, 1)) == {"dealt_by": "0", "bid": "pass"}
    assert "partner" not in Pad.objects.get().entries[0]


def test_enter_in_the_count_counts_and_saves_nothing(client):
    hand = ALL_FOUR | {"bid": 2, "count-1-10": 2, "count-0-A": 1}
    page = press(client, blank_form(client), ".hand-form button", **hand)
    assert (totals(page), marked(page)["game"]) == ([0, 0], "1")
    page = press(client, page, ".hand-form button", **{"count-0-10": 2})
    assert (totals(page), marked(page)["game"]) == ([0, 0], "0")
    assert totals(press(client, page, ADD)) == [4, 0]


@pytest.mark.thorough
def test_a_count_that_decides_nothing_marks_nothing(client):
    assert marked(press(client, blank_form(client), "[name=count]")) == {}
    jokers = write_key(PRESETS["classic"].rules.changed({"jokers": "1", "game_tie": "joker"}))
    tie = {"count-0-A": 1, "count-1-A": 1}
    assert marked(press(client, blank_form(client, jokers), "[name=count]", **tie)) == {}
    assert marked(press(client, blank_form(client), "[name=count]", **tie)) == {"game": ""}


@pytest.mark.thorough
def test_a_count_on_a_stale_form_leaves_it_stale(client):
    stale = blank_form(client)
    add(client, stale.address, **ALL_FOUR)
    page = press(client, stale, "[name=count]", **ALL_FOUR, **{"count-0-A": 1})
    assert "The pad has changed" in text(press(client, page, ADD).select_one(".errors"))


@pytest.mark.thorough
def test_a_form_that_saves_nothing_comes_back_at_an_address_that_back_can_open(client):
    pad = start(client, **NAMES)
    page = add(client, pad, **ALL_FOUR)
    same_names = {"name-0": "Al", "name-1": "Al"}
    for form, button, fields, words in [
        (page, "[name=count]", {"count-0-A": 1}, "Game is marked"),
        (page, ADD, {"bid": 2}, "Choose who won"),
        (open_hand(client, page, 1), "[name=count]", {"count-0-A": 1}, "Game is marked"),
        (soup(client.get(f"{pad}players/")), ".new-game .primary", same_names, "same name"),
        (soup(client.get("/pad/")), ".new-game .primary", same_names, "same name"),
    ]:
        reply = client.post(*submission(form.select_one(button), **fields))
        assert "csrf" not in reply.url
        assert words in client.get(reply.url).text
    assert Pad.objects.get().revision == 1


@pytest.mark.thorough
def test_back_to_a_counted_hand_that_has_been_added_shows_a_fresh_form(client):
    counted = press(client, blank_form(client), "[name=count]", **ALL_FOUR, **{"count-0-A": 1})
    press(client, counted, ADD)
    page = soup(client.get(counted.address))
    assert (totals(page), marked(page)) == ([4, 0], {})
