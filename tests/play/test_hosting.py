"""Who is at a shared table: joining, absence, leaving, merging and deletion."""

import pytest
from django.test import Client

from play.engine import PRESETS
from play.games.starting import seats_for_friends
from play.models import Player, SavedGame, Seat
from play.web import limits
from tests.pages import LEGAL_MOVE, press, soup, submission, text
from tests.pitchsite.visits import data_of, sign_in, sign_up
from tests.play.friends import Party, hand_is_over, poll

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("slug", "host", "seats"),
    [("classic", 2, [0, 3, 1]), ("cutthroat-3", 2, [0, 1]), ("three-pairs", 3, [0, 4, 5, 1, 2])],
)
def test_partners_seat_is_held_first(slug, host, seats):
    assert seats_for_friends(PRESETS[slug].rules, host) == seats


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"friends": 4}, "seat only 4 players"),
        ({"friends": "lots"}, "Friends: Select a valid choice"),
        ({"friends": 1, "mode": "practice"}, "for you alone"),
        ({"friends": 1, "name": "x" * 25}, "at most 24 characters"),
    ],
)
def test_a_table_that_cannot_be_says_why(client, fields, message):
    assert message in text(soup(client.post("/play/", fields)).select_one(".errors"))
    assert not SavedGame.objects.exists()


def test_a_guest_needs_only_a_name():
    party, guest = Party(seated=0), Client(enforce_csrf_checks=True)
    waiting, page = party.look(party.host), soup(guest.get(party.invitation))
    assert Player.objects.count() == 1
    form = submission(page.select_one("main form button"), name=" \ufeffRene\u0301e\u00a0 B ")
    assert guest.post(*form).url == guest.post(*form).url == party.address
    assert guest.get(party.invitation).url == party.address
    assert [seat.name for seat in party.saved.people] == ["Ann", "Renée B"]
    news = soup(poll(party.host, waiting))
    assert "Renée B" in text(news.select_one(".seat.top"))
    assert not news.select("#invite")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("  ", "Type a name"),
        ("x" * 25, "at most 24"),
        ("ANN", "already a ANN"),
        ("Ann", "If that is you, open the table in the browser where you sat down"),
        ("west", "uses “west” for something else"),
        ("Bo\x00", "cannot be shown"),
    ],
)
def test_a_name_that_will_not_do_says_why(client, name, message):
    party = Party(seated=0)
    assert message in text(soup(client.post(party.invitation, {"name": name})).main)
    assert party.saved.people[1].is_empty


def test_a_full_table_and_a_withdrawn_link_say_so(client):
    full, withdrawn = Party(), Party(seated=0)
    withdrawn.change(withdrawn.host, link="off")
    for party, said in ((full, "This table is full"), (withdrawn, "withdrawn this link")):
        for reply in (client.get(party.invitation), client.post(party.invitation, {"name": "Cy"})):
            assert said in reply.text
            assert not soup(reply).select("main form")
    renewed = withdrawn.change(withdrawn.host, link="on").select_one(".copy input")["value"]
    assert client.get(withdrawn.invitation).status_code == 404
    assert client.post(renewed, {"name": "Cy"}).url == withdrawn.address


def test_only_the_host_is_given_the_link():
    party = Party(2, seated=1)
    for address in (party.address, f"{party.address}seats/"):
        assert [party.invitation in p.get(address).text for p in party.people] == [True, False]


def test_a_bot_plays_for_someone_absent_until_they_take_the_seat_back():
    party = Party()
    host, guest = party.people
    theirs = party.play_to_the_turn_of(guest)
    assert "Only the host" in text(party.change(guest, to_a_bot=2))
    assert party.change(host, to_a_bot=0).select(LEGAL_MOVE)
    party.play_until(hand_is_over)
    away = soup(poll(guest, theirs))
    assert not away.select("[name=move]")
    stale = submission(party.look(host).select_one(LEGAL_MOVE))
    assert "Take it back first" in guest.post(*stale).text
    press(guest, away, "[name=take_back]")
    party.move()
    assert party.play_to_the_turn_of(guest).select(LEGAL_MOVE)


def test_a_latecomer_takes_over_from_the_bot(client):
    party = Party(seated=0)
    party.change(party.host, to_a_bot=0)
    party.play_until(hand_is_over)
    assert client.post(party.invitation, {"name": "Bo"}, follow=True).status_code == 200
    assert all(seat.is_here for seat in party.saved.people)


def test_a_host_who_leaves_is_followed_and_the_last_to_leave_ends_it():
    party = Party()
    host, guest = party.people
    assert "Leave this table?" in host.get(f"{party.address}abandon/").text
    host.post(f"{party.address}abandon/")
    assert [seat.is_host for seat in party.saved.people] == [False, True]
    party.play_until(hand_is_over)
    guest.post(f"{party.address}abandon/")
    assert party.saved.status == "abandoned"


@pytest.mark.thorough
@pytest.mark.parametrize("who", [0, 1])
def test_one_persons_deletion_leaves_the_others_their_game(who):
    party = Party()
    party.play_until(hand_is_over)
    for person in party.people:
        person.get(f"{party.address}review/")
    gone = party.people.pop(who)
    gone.post("/account/delete/")
    assert Player.objects.count() == 1
    emptied, kept = party.saved.people[who], party.saved.people[1 - who]
    assert (emptied.name, emptied.own_bids, emptied.player, kept.is_host) == ("", [], None, True)
    party.move()
    party.play_until(hand_is_over)
    assert party.people[0].get(f"{party.address}review/", follow=True).status_code == 200
    party.people[0].post("/account/delete/")
    assert not SavedGame.objects.exists()
    assert not Seat.objects.exists()


def test_pruning_everyone_at_once_leaves_no_game():
    Party(3)
    Player.objects.all().delete()
    assert not SavedGame.objects.exists()


def test_a_guests_seat_goes_into_their_account(client):
    sign_up(client)
    party = Party()
    sign_in(party.people[1])
    assert client.get(party.address).status_code == 200
    (game,) = data_of(client)["games"]
    assert (game["name"], game["seat"], game["is_shared"]) == ("Bo", 0, True)


def test_an_account_keeps_one_seat_of_two_and_a_bot_takes_the_other():
    party = Party()
    sign_up(party.host)
    sign_in(party.people.pop())
    assert [(s.is_empty, s.is_here) for s in party.saved.people] == [(False, True), (True, False)]
    party.play_until(hand_is_over)


def test_seats_count_toward_the_hourly_limit(client, monkeypatch):
    monkeypatch.setattr(limits, "SEATS", limits.SEATS._replace(for_a_browser=1))
    client.get("/play/")
    replies = [client.post(Party(seated=0).invitation, {"name": "Bo"}) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [302, 429]
