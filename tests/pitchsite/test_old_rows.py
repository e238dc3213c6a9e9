"""What the migrations make of the rows that earlier releases stored."""

from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.test import Client

from play.engine import read_record
from play.models import Player, SavedGame
from play.models.stored_hand import store_hand
from tests.hands import RECORD
from tests.pages import soup, text
from tests.pitchsite.dumps import tables_with
from tests.pitchsite.visits import PUZZLES, data_of, sign_up, solve
from tests.play.friends import Party
from tutorial.course.lessons import CLASSIC, course
from tutorial.models import Review, StepDone

pytestmark = pytest.mark.django_db


def migration(app, name):
    return import_module(f"{app}.migrations.{name}")


def test_hands_without_an_outcome_or_a_record_get_both(client):
    address = client.post("/play/").url
    under_way = SavedGame.objects.get().hands[0]
    finished = store_hand(hand := read_record(RECORD).hand())
    bare = {key: value for key, value in finished.items() if key not in ("outcome", "record")}
    SavedGame.objects.update(hands=[bare, under_way])
    migration("play", "0011_records_of_finished_hands").write_records(apps, None)
    assert SavedGame.objects.get().hands == [finished, under_way]
    assert read_record(data_of(client)["games"][0]["record"]).hand() == hand
    assert len(soup(client.get(f"{address}sheet/")).select(".score-sheet tbody tr")) == 1


def test_a_review_of_another_seat_no_longer_blocks_ones_own():
    party, other = Party(), Party()
    for person, table in ((party.people[1], party), (other.host, other)):
        person.get(f"{table.address}review/")
    Review.objects.filter(game=party.saved).update(player=party.host.session["player"])
    migration("tutorial", "0007_mend_reviews").detach_second_reviews(apps, None)
    assert [review.game for review in Review.objects.order_by("created")] == [None, other.saved]
    assert party.host.get(f"{party.address}review/", follow=True).status_code == 200


def test_what_earlier_deletions_left_behind_goes(admin_user):
    gone, staying, guest = Client(), Client(), Client()
    sign_up(gone, "Zebedee")
    sign_up(staying, "Yolanda")
    guest.post("/play/")
    LogEntry.objects.log_actions(admin_user.pk, User.objects.all(), CHANGE)
    Player.objects.filter(user__username="Zebedee").delete()
    User.objects.filter(username="Zebedee")._raw_delete("default")  # with no signals
    assert (tables_with("Zebedee"), Session.objects.count()) == (["django_admin_log"], 3)
    migration("pitchsite", "0002_forget_deleted_accounts").forget_deleted_accounts(apps, None)
    assert tables_with("Zebedee") == []
    assert "django_admin_log" in tables_with("Yolanda")
    kept = {visitor.session.session_key for visitor in (staying, guest)}
    assert {session.pk for session in Session.objects.all()} == kept


@pytest.mark.parametrize("address", ["/learn/", "/puzzles/", "/progress/"])
def test_someone_who_marked_ten_point_is_shown_what_they_did_in_classic(client, address):
    """Release 0.1.0 taught classic to everyone, so its rows are all four-point."""
    solve(client, PUZZLES[0])
    player = client.session["player"]
    for step in course(CLASSIC)["tricks"].steps:
        StepDone.objects.create(player_id=player, lesson="tricks", step=step.id)
    assert not soup(client.get(address)).select(".other-game")
    client.post("/rules/ten-point/mine/")
    (note,) = soup(client.get(address)).select(".other-game")
    rating = round(data_of(client)["puzzles"][0]["rating"])
    assert text(note).count("you have worked on 1 lesson and 1 puzzle.") == 1
    assert note.a["href"] == f"{address}?rules=classic"
    assert text(soup(client.get("/progress/?rules=classic")).select_one("#rating")) == str(rating)
