"""Deleting leaves nothing of a person, and breaks nothing that is under way."""

from concurrent.futures import ThreadPoolExecutor, wait
from itertools import count

import pytest
from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.db import connection
from django.db.models import Count
from django.test import Client
from django.urls import reverse

from pitchsite.accounts.deleting import erase
from pitchsite.accounts.lockouts import NO_ACCOUNT
from pitchsite.accounts.signing_in import BACKEND
from play.engine import read_record
from play.models import Player, SavedGame, Seat
from play.models.stored_hand import store_hand
from tests.hands import RECORD
from tests.pages import LEGAL_MOVE, soup, submission, text
from tests.pitchsite.dumps import rows_by_table, tables_with
from tests.pitchsite.visits import PASSWORD, PUZZLES, do_everything, sign_in, sign_up
from tests.play.friends import Party

pytestmark = pytest.mark.django_db(transaction=True)
NAME = "Zebedee"
FINISHED = read_record(RECORD).hand()


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    """It finds one mistake in every hand, without thinking."""
    monkeypatch.setattr("tutorial.reviews.storing.review", lambda *args: [])
    monkeypatch.setattr("tutorial.reviews.storing.clear_mistakes", lambda *args: [FINISHED])


@pytest.mark.parametrize(
    "way",
    ["account", *(pytest.param(way, marks=pytest.mark.thorough) for way in ("guest", "admin"))],
)
def test_a_dump_holds_nothing_of_someone_who_is_deleted(client, admin_client, way):
    party = Party(seated=0)
    before = rows_by_table()
    client.post(party.invitation, {"name": NAME})
    client.post("/play/", {"friends": 1, "name": NAME})
    client.post("/pad/", {"name-0": NAME})
    client.post("/rules/pedro/send/", {"place": f"{NAME}'s house"})
    client.post("/analyze/", {"record": RECORD}, follow=True)
    do_everything(client)
    if way != "guest":
        sign_up(client, NAME, email=f"{NAME}@example.org")
        sign_in(Client(), NAME)
        sign_in(Client(), NAME.upper(), "a wrong guess")
        sign_in(Client(), f"{NAME}@example.org", "a wrong guess")
        in_admin = f"/admin/auth/user/{User.objects.get(username=NAME).pk}/"
        admin_client.post(f"{in_admin}password/", {"password1": PASSWORD, "password2": PASSWORD})
        sign_in(client, NAME, REMOTE_ADDR="192.0.2.1")
        assert {"django_admin_log", "axes_accessattempt"} <= {*tables_with(NAME)}
    if way == "admin":
        admin_client.post(f"{in_admin}delete/", {"post": "yes"})
        assert LogEntry.objects.first().is_deletion()
    else:
        assert "score pads" in text(soup(client.get("/account/delete/")).main)
        client.post("/account/delete/", {"password": PASSWORD})

    assert tables_with(NAME) == []
    assert not AccessAttempt.objects.exclude(username=NO_ACCOUNT).exists()
    changed = {table for table, rows in rows_by_table().items() if rows != before[table]}
    assert changed - {"django_admin_log", "axes_accessattempt"} == {
        "play_savedgame",  # the friend's table has been told
        "play_seat",  # the seat there is a bot's now
        "play_usage",  # counts under keyed hashes, which last two hours
        "tutorial_puzzlerating",
    }
    assert (SavedGame.objects.count(), Seat.objects.filter(player=None).count()) == (1, 1)


def joining(person):
    invitation = Party(seated=0).invitation
    return lambda: person.post(invitation, {"name": NAME})


def hosting(person, is_seated=True):
    """Gives the table's address, a friend, and the link that the friend has."""
    address = person.post("/play/", {"friends": 1, "name": NAME, "hints": "on"}).url
    link, friend = soup(person.get(address)).select_one("#invite")["href"], Client()
    if is_seated:
        friend.post(link, {"name": "Bo"})
    return address, friend, link


def being_joined(person):
    _, friend, link = hosting(person, is_seated=False)
    return lambda: friend.post(link, {"name": "Bo"}, follow=True)


def leaving(person):
    address, *_ = hosting(person, is_seated=False)
    return lambda: person.post(f"{address}abandon/")


def taking_a_seat_back(person):
    address, *_ = hosting(person)
    return lambda: person.post(f"{address}seats/", {"take_back": ""})


def a_friend_deleting(person):
    _, friend, _ = hosting(person)
    return lambda: friend.post("/account/delete/")


def a_friend_ending_a_hand(person):
    """The person won its bid, which is tallied in their seat."""
    address, friend, _ = hosting(person)
    before = FINISHED.restart().play(*FINISHED.moves[:-1])
    game = SavedGame.objects.filter(pk=address.split("/")[2])
    game.update(hands=[store_hand(before)])
    host, guest = game.get().people
    for seat, number in ((host, 9), (guest, before.table.turn), (host, before.table.bidder)):
        Seat.objects.filter(pk=seat.pk).update(number=number)
    sent = submission(soup(friend.get(address)).select_one(LEGAL_MOVE))
    return lambda: friend.post(*sent)


def moving(person):
    page = soup(person.post("/play/", follow=True))
    return lambda: person.post(*submission(page.select_one(LEGAL_MOVE)))


def a_finished_hand(person):
    address = person.post("/play/").url
    SavedGame.objects.filter(pk=address.split("/")[2]).update(hands=[store_hand(FINISHED)])
    return f"{address}review/?hand=1"


def reviewing(person):
    address = a_finished_hand(person)
    return lambda: person.get(address, follow=True)


def a_stranger_reading_a_review(person):
    address = person.get(a_finished_hand(person)).url
    return lambda: Client().get(address)


def a_stranger_trying_again(person):
    hand_id = person.get(a_finished_hand(person)).url.split("/")[2]
    address = reverse("try_again", args=[hand_id])
    return lambda: Client().post(address, {"place": 1})


def scoring_on_a_pad(person):
    pad = person.post("/pad/", {"name-0": NAME}).url
    hand = {"bidder": 0, "bid": 2, "high": 0, "low": 0, "jack": 0, "game": 0}
    return lambda: person.post(pad, hand)


def starting_a_rematch(person):
    pad = person.post("/pad/", {"name-0": NAME}).url
    return lambda: person.post(f"{pad}rematch/")


def posting(address, **data):
    return lambda person: lambda: person.post(address, data)


QUICK = {each.__name__: each for each in (joining,)}
SLOW = {
    each.__name__: each
    for each in (
        reviewing,
        a_friend_deleting,
        being_joined,
        leaving,
        taking_a_seat_back,
        a_friend_ending_a_hand,
        moving,
        a_stranger_reading_a_review,
        a_stranger_trying_again,
        scoring_on_a_pad,
        starting_a_rematch,
    )
} | {
    "starting_a_game": posting("/play/", friends=1, name=NAME),
    "answering_a_puzzle": posting(f"/puzzles/{PUZZLES[0].id}/", do="solution"),
    "starting_a_streak": posting("/puzzles/streak/"),
    "choosing_rules": posting("/rules/smear/mine/"),
    "reporting": posting("/rules/smear/send/", place=NAME),
}


def delete_elsewhere(player, session_key):
    try:
        erase(player.user_id, player.pk, session_key)
    finally:
        connection.close()


def send_with_a_deletion(send, place, *whom):
    """Another thread deletes before this query of the request. None if it has fewer."""
    queries, deleting = count(), []

    def interrupt(execute, sql, *args):
        # SQLite lets nothing into a transaction, and on PostgreSQL a deletion may have to wait.
        is_sealed = connection.in_atomic_block and connection.vendor == "sqlite"
        if not (is_sealed or "SAVEPOINT" in sql) and next(queries) == place:
            deleting.append(pool.submit(delete_elsewhere, *whom))
            wait(deleting, timeout=0.12 if connection.in_atomic_block else None)
        return execute(sql, *args)

    with ThreadPoolExecutor(1) as pool, connection.execute_wrapper(interrupt):
        response = send()
    if not deleting:
        return None
    deleting[0].result()
    return response


@pytest.mark.parametrize(
    "doing", [*QUICK, *(pytest.param(name, marks=pytest.mark.thorough) for name in SLOW)]
)
def test_deleting_at_any_moment_of_a_request(doing, monkeypatch):
    monkeypatch.setattr("play.web.limits.Limit.for_a_browser", 1000)
    for place in count(1):
        person = Client()
        person.post("/rules/classic/mine/")
        if place % 2:  # accounts and guests in turn
            person.force_login(User.objects.create_user(NAME), BACKEND)
        player = Player.objects.get(pk=person.session["player"])
        send, before = (QUICK | SLOW)[doing](person), rows_by_table()
        response = send_with_a_deletion(send, place, player, person.session.session_key)
        if response is None:
            break
        assert response.status_code in (200, 302, 404, 410), place
        # A request that had yet to learn whose it was is a newcomer's.
        erase(None, person.session.get("player"))
        assert tables_with(NAME) == [], place
        assert not SavedGame.objects.alias(people=Count("seats__player")).filter(people=0), place
        left = Seat.objects.filter(player=None, game__seats__name="Bo")
        assert all((seat.own_bids, seat.is_here) == ([], False) for seat in left), place
    assert place > 1
    assert rows_by_table() != before  # left alone, the request does write
    if connection.vendor == "postgresql":
        ours = "SELECT deadlocks FROM pg_stat_database WHERE datname = current_database()"
        assert connection.cursor().execute(ours).fetchone() == (0,)
