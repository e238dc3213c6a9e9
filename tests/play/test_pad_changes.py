"""Removing a hand, changing names and seats, and a pad that is deleted in mid-request."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event
from time import sleep

import pytest
from django.db import connection, transaction

from play.engine import read_record
from play.models import Pad, Player
from play.pads import editing
from tests.pages import press, soup, submission, text
from tests.play.pads import ADD, ALL_FOUR, NAMES, add, dealers, marked, open_hand, start, totals

pytestmark = pytest.mark.django_db
THREE = {"name-0": "Ann", "name-1": "Bo", "name-2": "Cy"}


def score(page):
    return [text(side) for side in page.select(".sides p")]


def three_hands(client, rules="classic", names=NAMES):
    pad = start(client, rules, **names)
    for bid in (2, 3, 4):
        page = add(client, pad, **ALL_FOUR | {"bid": bid, "game": 1})
    return pad, page


def name(client, pad, *names, **fields):
    typed = {f"name-{seat}": each for seat, each in enumerate(names)}
    return press(client, soup(client.get(f"{pad}players/")), "main .primary", **typed, **fields)


def test_removals_move_no_dealer_and_are_undone_in_turn(client):
    pad, page = three_hands(client)
    before = Pad.objects.get().entries
    page = press(client, open_hand(client, page, 1), "[name=remove]")
    assert dealers(client, pad) == ["Bo", "Cy", "Di"]
    page = press(client, open_hand(client, page, 2), "[name=remove]")
    assert dealers(client, pad) == ["Bo", "Cy"]
    assert text(page.select_one(".undo span")) == "Hand 2 is removed: Ann bid 4."
    for _ in range(2):
        again = press(client, page, "[name=restore]")
    page = press(client, again, "[name=restore]")
    assert Pad.objects.get().entries == before
    assert dealers(client, pad) == ["Ann", "Bo", "Cy", "Di"]
    assert not page.select(".undo")


@pytest.mark.thorough
def test_a_hand_that_was_entered_again_is_not_also_put_back(client):
    pad, page = three_hands(client)
    removed = press(client, open_hand(client, page, 3), "[name=remove]")
    add(client, pad, **ALL_FOUR)
    assert "The pad has changed" in text(press(client, removed, "[name=restore]"))
    assert dealers(client, pad) == ["Ann", "Bo", "Cy", "Di"]


@pytest.mark.thorough
def test_a_correction_moves_only_the_dealer_that_it_names(client):
    pad, page = three_hands(client, "cutthroat-3", THREE)
    press(client, open_hand(client, page, 1), ADD, bid="pass")
    assert dealers(client, pad) == ["Ann", "Bo", "Cy", "Ann"]
    press(client, open_hand(client, page, 2), ADD, dealt_by=0)
    assert dealers(client, pad) == ["Ann", "Ann", "Cy", "Ann"]


def test_hands_stored_with_no_dealer_keep_their_totals_and_stay_editable(client):
    pad = start(client, "pedro", **NAMES, dealer=1)
    old = {"bidder": 0, "bid": 7, "takers": {}, "totals": [8, 1], "swept": False}
    marks = {"takers": {"high": 0, "low": 1}, "totals": []}
    Pad.objects.update(entries=[old | {"key": "a"}, old | {"key": "b"}, old | marks | {"key": "c"}])
    page = soup(client.get(pad))
    assert totals(page) == [9, 3]
    assert marked(open_hand(client, page, 3))["J"] == ""
    page = press(client, open_hand(client, page, 1), "[name=remove]")
    assert dealers(client, pad) == ["Cy", "Di", "Ann"]
    assert totals(press(client, open_hand(client, page, 1), ADD, **{"total-1": 6})) == [1, 7]


@pytest.mark.thorough
def test_a_new_name_keeps_its_seats_points_and_nothing_is_asked(client):
    pad, _ = three_hands(client, "cutthroat-3", THREE)
    assert score(name(client, pad, "Anne", "BO", "Cy")) == ["Anne 2", "BO 3", "Cy 0"]


def test_players_who_change_seats_keep_their_points_and_the_deal_follows(client):
    pad, stale = three_hands(client, "cutthroat-3", THREE)
    asked = name(client, pad, "Bo", "Ann", "Cyd")
    assert "Bo 3, Ann 2 and Cyd 0" in text(asked.select_one("[value=follow]"))
    assert press(client, asked, ".new-game button").select(".doubt")  # as Enter does
    for _ in range(2):
        assert score(press(client, asked, "[value=follow]")) == ["Ann 2", "Bo 3", "Cyd 0"]
    page = press(client, stale, ADD, **ALL_FOUR)
    assert score(page) == ["Ann 6", "Bo 3", "Cyd 0"]
    assert dealers(client, pad) == ["Ann", "Bo", "Cyd", "Bo", "Ann"]

    link = open_hand(client, page, 4).find("a", string="Ask the coach")["href"]
    table = read_record(
        f"{soup(client.get(link, follow=True)).textarea.text}AS KS QS 2S 3H 4H"
    ).table
    assert (table.dealer, table.scores, table.bidder) == (1, (0, 3, 2), 2)
    again = editing.rematch(Pad.objects.get())
    assert (again.names, again.first_dealer) == (["Bo", "Ann", "Cyd"], 1)


@pytest.mark.thorough
def test_names_that_were_mixed_up_can_swap_their_points(client):
    pad, _ = three_hands(client, "cutthroat-3", THREE)
    page = press(client, name(client, pad, "Bo", "Ann", "Cy"), "[value=stay]")
    assert score(page) == ["Bo 2", "Ann 3", "Cy 0"]


@pytest.mark.thorough
def test_points_follow_teams_but_not_new_partners(client):
    pad, _ = three_hands(client)
    asked = name(client, pad, "Bo", "Ann", "Cy", "Di")
    assert [button["value"] for button in asked.select("[name=points]")] == ["stay"]
    page = press(client, name(client, pad, "Bo", "Ann", "Di", "Cy"), "[value=follow]")
    assert score(page) == ["Ann & Cy 2", "Bo & Di 3"]


@pytest.mark.thorough
def test_names_move_freely_before_the_first_hand_and_the_next_dealer_can_be_set(client):
    pad = start(client, **NAMES)
    assert score(name(client, pad, "Bo", "Ann", "Cy", "Di")) == ["Bo & Cy 0", "Ann & Di 0"]
    add(client, pad, **ALL_FOUR)
    name(client, pad, dealer=3)
    add(client, pad, **ALL_FOUR)
    assert dealers(client, pad) == ["Bo", "Di", "Bo"]


@pytest.mark.parametrize(
    ("player", "news"),
    [
        ("You", "You bid 4 and were set, with 3 points. You deal."),
        ("I", "I bid 4 and was set, with 3 points. I deal."),
        ("Yu", "Yu bid 4 and was set, with 3 points. Yu deals."),
    ],
)
def test_a_verb_agrees_with_a_name_that_is_a_pronoun(client, player, news):
    pad = start(client, "cutthroat-2", **{"name-0": player, "dealer": 1})
    assert text(add(client, pad, **ALL_FOUR | {"game": 1}).select_one(".news")) == news


@pytest.mark.thorough
def test_a_write_to_a_pad_that_has_just_been_deleted_is_not_found(client, monkeypatch):
    writing = editing.writing

    def overtaken(pad_id):
        Pad.objects.all().delete()
        return writing(pad_id)

    for button in ("add", "correct", "remove", "names", "rematch"):
        pad = start(client)
        page = add(client, pad, **ALL_FOUR)
        hand = open_hand(client, page, 1)
        request = {
            "add": (pad, ALL_FOUR),
            "correct": submission(hand.select_one(ADD)),
            "remove": submission(hand.select_one("[name=remove]")),
            "names": (f"{pad}players/", NAMES),
            "rematch": (f"{pad}rematch/", {}),
        }[button]
        with monkeypatch.context() as patch:
            patch.setattr(editing, "writing", overtaken)
            assert client.post(*request).status_code == 404, button


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has only one lock.")
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("action", ["", "rematch/"])
def test_a_write_does_not_deadlock_with_deleting_its_keeper(client, action):
    pad, is_held = start(client), Event()

    def delete():
        with transaction.atomic():
            player = Player.objects.select_for_update().get()
            is_held.set()
            sleep(0.5)  # for the request to take whatever rows it can
            player.delete()
        connection.close()

    with ThreadPoolExecutor(1) as pool:
        deleting = pool.submit(delete)
        assert is_held.wait(10)
        assert client.post(pad + action, ALL_FOUR).status_code in (302, 404)
        deleting.result()
    assert not Pad.objects.exists()
