import re
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from play.engine import Rules, Table, read_records
from play.models import Player, SavedGame
from play.models.stored_hand import store_hand
from play.variants.links import write_key
from tests.hands import RECORD
from tests.pages import soup, submission, text
from tests.pitchsite.visits import (
    OWNED,
    PASSWORD,
    PUZZLES,
    data_of,
    do_everything,
    sign_in,
    sign_up,
    solve,
)
from tutorial.models import PuzzleAttempt, Skill

pytestmark = pytest.mark.django_db


@pytest.mark.thorough
def test_signing_up_keeps_everything_and_it_is_there_on_another_device(client):
    do_everything(client)
    before = data_of(client)
    assert sign_up(client).status_code == 302
    other = Client()
    sign_in(other, " ADA ")
    assert data_of(other) | {"account": None, "since": 0} == before | {"since": 0}
    assert Player.objects.count() == 1

    assert "You are signed out" in client.post("/account/sign-out/", follow=True).text
    game = SavedGame.objects.get().get_absolute_url()
    refused = client.get(game)
    assert refused.status_code == 404
    assert sign_in(client, address=soup(refused).find("a", string="Sign in")["href"]).url == game


def test_both_sides_progress_is_merged(client):
    sign_up(client)
    do_everything(client)
    solve(client, PUZZLES[1])
    guest = Client()
    do_everything(guest)
    guest.post("/learn/tricks/2/?rules=classic", {"move": "KH"})
    for puzzle in PUZZLES[:4]:
        solve(guest, puzzle)
    sign_in(guest)

    data = data_of(client)
    assert [step["step"] for step in data["lesson_steps"]] == ["follow", "take"]
    assert len(data["games"]) == len(data["reviewed_hands"]) == 2
    assert len(data["rules_reports"]) == len(data["puzzle_reports"]) == 2
    attempts = [(a["puzzle"], a["right_first_time"], a["solved"]) for a in data["puzzles"]]
    assert attempts == [(p.id, p is not PUZZLES[0], True) for p in PUZZLES[:4]]
    ratings = [attempt["rating"] for attempt in data["puzzles"]]
    assert ratings == sorted(ratings)
    assert Skill.objects.get(name="name-trump").due
    assert Player.objects.count() == 1


def test_signing_in_keeps_both_sides_rules_and_says_which_are_in_use(client):
    sign_up(client)
    client.post("/rules/smear/mine/")
    guest = Client()
    guest.post("/rules/eleven/mine/")
    assert "as a guest are kept" in sign_in(guest, follow=True).text
    kept = soup(client.get("/rules/")).select("#kept a")
    assert [(row["href"], bool(row.small)) for row in kept] == [
        ("/rules/eleven/", False),
        ("/rules/smear/", True),
    ]


def test_the_download_holds_records_and_no_hidden_card(client):
    do_everything(client)
    client.post("/play/")
    finished, waiting = data_of(client)["games"]
    assert read_records(finished["record"])[0].table.is_over
    assert waiting["record"] == ""


def test_the_download_holds_the_rules_of_a_game_in_its_first_hand(client):
    rules = Rules(target=11, follow="strict")
    client.post("/play/", {"rules": write_key(rules)})
    (game,) = data_of(client)["games"]
    assert (game["record"], Rules().changed(game["options"])) == ("", rules)


def test_the_download_replays_no_hand_and_is_limited(client, monkeypatch):
    client.post("/play/")
    hand = read_records(RECORD)[0].hand()
    SavedGame.objects.update(hands=[store_hand(hand)] * 3)
    with monkeypatch.context() as patch:
        patch.delattr(Table, "after")
        replies = [client.get("/account/data/") for _ in range(6)]
    assert [reply.status_code for reply in replies] == [200] * 5 + [429]
    records = read_records(replies[0].json()["games"][0]["record"])
    assert [record.hand() for record in records] == [hand] * 3


def test_the_download_holds_ones_own_reports_and_failed_sign_ins(client):
    for visitor, name, address in ((client, "Ada", "192.0.2.1"), (Client(), "Bea", "192.0.2.2")):
        sign_up(visitor, name)
        visitor.post("/rules/smear/send/", {"note": name})
        visitor.post(f"/puzzles/{PUZZLES[0].id}/report/", {"note": name})
        sign_in(Client(), name.upper(), "no", REMOTE_ADDR=address)
    data = data_of(client)
    assert [r["note"] for r in data["rules_reports"] + data["puzzle_reports"]] == ["Ada", "Ada"]
    assert [attempt["ip_address"] for attempt in data["failed_sign_ins"]] == ["192.0.2.1"]


def signed_in_as(name):
    return sign_in(Client(), name, follow=True).wsgi_request.user.get_username()


def test_names_that_differ_in_the_case_of_an_accented_letter_are_one(client):
    sign_up(Client(), "Émile")
    assert "already exists" in sign_up(client, "émile").text
    assert signed_in_as("éMILE") == signed_in_as("E\u0301mile") == "Émile"
    assert sign_up(client, "Emile").status_code == 302


def test_two_such_accounts_from_an_earlier_release_can_each_sign_in():
    names = ["Émile", "émile"]
    for name in names:
        User.objects.create_user(name, password=PASSWORD)
    assert list(map(signed_in_as, names)) == names


def test_the_admin_refuses_a_twin_name_and_a_stale_user_form(admin_client):
    sign_up(Client(), "Émile")
    fields = {"username": "émile", "password1": PASSWORD, "password2": PASSWORD}
    assert "already exists" in admin_client.post("/admin/auth/user/add/", fields).text
    emile = User.objects.filter(username="Émile")
    page = soup(admin_client.get(f"/admin/auth/user/{emile.get().pk}/change/"))
    for nothing_chosen in page.select("select[multiple]"):
        nothing_chosen.decompose()
    sent = submission(page.select_one('[name="_save"]'))
    assert admin_client.post(sent[0], sent[1] | {"email": "e@example.org"}).status_code == 302
    assert "Someone has changed this" in admin_client.post(*sent).text
    assert emile.get().email == "e@example.org"


@pytest.mark.parametrize("has_account", [False, True])
def test_deleting_leaves_nothing(client, has_account):
    do_everything(client)
    other = Client()
    if has_account:
        sign_up(client)
        sign_in(other)
        sign_in(Client(), "ADA", "no", REMOTE_ADDR="192.0.2.1")
        assert "not your password" in client.post("/account/delete/", {"password": "no"}).text
    assert "is deleted" in client.post("/account/delete/", {"password": PASSWORD}, follow=True).text
    assert not any(model.objects.exists() for model in (*OWNED, Player, User, AccessAttempt))
    solve(other, PUZZLES[0])
    assert PuzzleAttempt.objects.get().player.user is None


def test_a_new_password_signs_other_devices_out(client):
    sign_up(client)
    game, other = client.post("/play/").url, Client()
    sign_in(other)
    new = {"old_password": PASSWORD, "new_password1": "smudge it", "new_password2": "smudge it"}
    client.post("/account/password/", new)
    assert (client.get(game).status_code, other.get(game).status_code) == (200, 404)


def test_a_reset_by_mail(client, settings, mailoutbox):
    sign_up(Client(), email="ada@example.org")
    assert "not set up to send mail" in client.get("/account/reset/").text
    settings.SENDS_MAIL = True
    for address in ("nobody@example.org", "ADA@example.org"):
        assert "on its way" in client.post("/account/reset/", {"email": address}, follow=True).text
    (mail,) = mailoutbox
    link = re.search(r"http://\S+", mail.body)[0]
    new = {"new_password1": "smudge it", "new_password2": "smudge it"}
    assert text(soup(client.post(client.get(link).url, new, follow=True)).h1) == "Ada"
    assert "has been used" in Client().get(link, follow=True).text


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"username": "ada"}, "already exists"),
        ({"username": "<b>"}, "with no spaces"),
        ({"password1": "password", "password2": "password"}, "too common"),
        ({"email": "ada"}, "valid email"),
    ],
)
def test_a_faulty_sign_up_says_why(client, fields, message):
    sign_up(Client())
    page = soup(sign_up(client, "Bea", **fields))
    assert message in text(page.select_one(f"#{next(iter(fields))} .errors"))


def test_an_email_address_is_changed_with_the_password_and_is_no_name(client):
    assert "sends no mail" in client.get("/account/sign-up/").text
    sign_up(client)
    for password, kept in (("no", ""), (PASSWORD, "ada@example.org")):
        client.post("/account/email/", {"email": " ada@Example.org ", "password": password})
        assert User.objects.get().email == kept
    assert "not your email address" in sign_in(Client(), "ada@example.org").text


@pytest.mark.parametrize("address", ["/account/sign-in/", "/admin/login/"])
def test_wrong_passwords_lock_one_name_at_one_address(client, settings, address):
    for name in ("Ada", "Bea"):
        User.objects.create_superuser(name, password=PASSWORD)
    settings.PROXIES = 1

    def attempt(name, password, sender):
        headers = {"X-Forwarded-For": sender, "X-Forwarded-Proto": "https"}
        return sign_in(Client(), name, password, address, headers=headers).status_code

    tries = [
        attempt(name, "no", f"10.0.0.{n}, 192.0.2.1") for n, name in enumerate(["Ada", "ada"] * 3)
    ]
    assert tries == [200] * 5 + [429]
    assert attempt("Ada", PASSWORD, "192.0.2.1") == 429
    assert attempt("Bea", PASSWORD, "192.0.2.1") == attempt("Ada", PASSWORD, "192.0.2.2") == 302
    assert attempt("\0", "no", "192.0.2.1") == 200


def test_pruning_takes_only_stale_guests(client, capsys):
    sign_up(Client())
    do_everything(client)
    returning = Client()
    returning.post("/play/")
    Player.objects.update(last_seen=timezone.now() - timedelta(days=400))
    session = returning.session
    session["seen"] = "2020-01-01"
    session.save()
    returning.get("/")
    call_command("prune_guests", "--dry-run")
    assert Player.objects.count() == 3
    call_command("prune_guests")
    assert capsys.readouterr().out == "1 guest would be deleted.\nDeleted 1 guest.\n"
    assert (Player.objects.count(), SavedGame.objects.count()) == (2, 1)
    assert client.post("/play/").status_code == 302
