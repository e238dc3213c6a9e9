"""Starting totals, penalties and forgotten hands, and a hand that is sent late."""

import pytest
from django.test import Client

from play.engine import PRESETS
from play.models import Pad
from play.variants.links import write_key
from tests.pages import press, soup, text
from tests.pitchsite.visits import data_of
from tests.play.pads import ADD, ALL_FOUR, NAMES, add, csv_rows, dealers, open_hand, start, totals

pytestmark = pytest.mark.django_db
SAVE = "main .primary"


def points(*each):
    return {f"points-{column}": number for column, number in enumerate(each)}


def fill(client, address, **fields):
    return press(client, soup(client.get(address)), SAVE, **fields)


def key_of(place):
    return Pad.objects.get().entries[place]["key"]


def classic_with(**options):
    return write_key(PRESETS["classic"].rules.changed(options))


def test_every_kind_of_line_is_on_the_page_in_the_csv_and_in_the_download(client):
    pad = start(client, **NAMES)
    client.post(pad, ALL_FOUR)
    client.post(f"{pad}totals/", points("１２", " −3 "))
    form = soup(client.get(f"{pad}adjust/"))
    for _ in range(2):
        page = press(client, form, SAVE, **points("-2", ""), note=" =Revoke\n<i>")
    assert text(page.select_one(".news")) == "=Revoke <i>: Ann & Cy −2. Bo deals."
    client.post(f"{pad}forgotten/", ALL_FOUR | {"bid": 2, "game": 1, "before": key_of(1)})

    wanted = ("Hand", "Result", "Ann & Cy: change", "Ann & Cy: total", "Bo & Di: total", "Note")
    assert [[row[name] for name in wanted] for row in csv_rows(client, pad)] == [
        ["", "start", "12", "12", "-3", "Starting totals"],
        ["1", "made", "3", "15", "-2", ""],
        ["2", "made", "4", "19", "-2", ""],
        ["", "adjustment", "-2", "17", "-2", "'=Revoke <i>"],
    ]
    assert [text(row) for row in soup(Client().get(pad)).select(".score-sheet tbody tr")] == [
        "Starting totals 12 −3",
        "1 Ann bid 2 made 15 +3 −2 +1",
        "2 Ann bid 4 made 19 +4 −2 +0",
        "=Revoke <i> 17 −2 −2 +0",
    ]
    entries = data_of(client)["pads"][0]["entries"]
    assert [entry.get("changes") for entry in entries] == [[12, -3], None, None, [-2, 0]]


def test_such_lines_are_corrected_removed_and_put_back_and_move_no_dealer(client):
    pad = start(client, **NAMES)
    client.post(f"{pad}totals/", points(5, 5))
    client.post(pad, ALL_FOUR)
    page = add(client, f"{pad}adjust/", **points(0, 1))
    assert totals(press(client, open_hand(client, page, 1), SAVE, **points(6))) == [10, 6]
    assert totals(press(client, open_hand(client, page, 3), SAVE, **points(0, 2))) == [10, 7]
    removed = press(client, open_hand(client, page, 2), "[name=remove]")
    assert text(removed.select_one(".undo span")) == "Hand 1 is removed: Ann bid 4."
    assert dealers(client, pad) == ["Ann"]
    press(client, removed, "[name=restore]")
    removed = add(client, f"{pad}hands/start/", remove="")
    assert totals(removed) == [4, 2]
    assert totals(press(client, removed, "[name=restore]")) == [10, 7]
    assert dealers(client, pad) == ["Ann", "Bo"]


@pytest.mark.thorough
def test_only_a_hand_wins_and_a_penalty_before_it_can_undo_the_win(client):
    pad = start(client, **NAMES)
    page = add(client, f"{pad}totals/", **points(21, 0))
    assert "have 21, but only a hand can win" in text(page.select_one(".news"))
    assert add(client, pad, **ALL_FOUR).select("#result")
    refused = fill(client, f"{pad}adjust/", **points(-5))
    assert "This game is over" in text(refused.select_one(".errors"))
    page = press(client, refused, SAVE, before=key_of(1))
    assert (totals(page), page.select("#result")) == ([20, 0], [])


@pytest.mark.thorough
def test_the_rules_hold_for_starting_totals_and_penalties(client):
    pad = start(client, classic_with(hands="4", floor="zero"))
    refused = fill(client, f"{pad}totals/", **points(-1, ""))
    assert [text(fault) for fault in refused.select(".errors li")] == [
        "North & South: Give a whole number from 0 to 999.",
        "East & West: Give a number, even if it is 0.",
        "Hands played: Give a number, even if it is 0.",
    ]
    press(client, refused, SAVE, **points(1, 3), hands_played=3)
    assert "gains or loses" in text(fill(client, f"{pad}adjust/").select_one(".errors"))
    assert totals(add(client, f"{pad}adjust/", **points(-4))) == [0, 3]
    page = add(client, pad, **ALL_FOUR, number=4)
    assert text(page.select_one("#result h2")) == "North & South win the game"


def test_a_forgotten_hand_moves_only_the_dealers_that_the_pad_assumed(client):
    pad = start(client, **NAMES)
    for _ in range(3):
        client.post(pad, ALL_FOUR)
    client.post(f"{pad}hands/{key_of(2)}/", ALL_FOUR | {"dealt_by": 3})
    refused = fill(client, f"{pad}forgotten/", **ALL_FOUR | {"bid": 2})
    assert "Choose which hand" in text(refused.select_one(".errors"))
    before = key_of(1)
    for _ in range(2):
        press(client, refused, ADD, before=before)
    assert [row["Bid"] for row in csv_rows(client, pad)] == list("4244")
    assert dealers(client, pad) == ["Ann", "Bo", "Cy", "Di", "Ann"]

    client.post(f"{pad}hands/{before}/", {"remove": ""})
    assert "has been removed" in text(add(client, f"{pad}forgotten/", **ALL_FOUR, before=before))
    client.post(f"{pad}forgotten/", ALL_FOUR | {"before": key_of(2)})
    assert dealers(client, pad) == ["Ann", "Bo", "Cy", "Di", "Ann"]


def test_a_waiting_hand_gets_a_receipt_and_does_not_come_back_once_removed(client):
    pad, hand = start(client), ALL_FOUR | {"ticket": "7", "number": 1, "queued": "yes", "save": ""}
    assert client.post(pad, hand).url == f"{pad}?added=7"
    assert "added=" not in client.post(pad, hand | {"bid": 3}).url
    client.post(f"{pad}hands/{key_of(0)}/", {"remove": ""})
    assert client.post(pad, hand).url == f"{pad}?added=7"
    assert Pad.objects.get().entries == []


def test_an_old_hand_that_was_corrected_to_all_pass_has_no_partner(client):
    pad = start(client, "call-partner")
    old = {"key": "a", "bidder": 0, "bid": 0, "takers": {}, "totals": [], "swept": False}
    Pad.objects.update(entries=[old | {"partner": 2}])
    (row,) = csv_rows(client, pad)
    assert (row["Result"], row["Partner"], "Note" in row) == ("thrown in", "", False)
