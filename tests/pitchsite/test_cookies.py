"""The site shares a host with others, and its visitors come with an older release's cookies."""

import pytest
from django.conf import settings
from django.test import Client

from tests.pages import soup
from tests.pitchsite.commands import pitch
from tests.pitchsite.visits import sign_up

pytestmark = pytest.mark.django_db
OTHERS = {"sessionid": "a" * 32, "csrftoken": "b" * 32, "messages": "c", "preferences": "d"}


def test_another_sites_cookies_are_neither_used_nor_changed(client):
    game = client.post("/play/").url
    client.cookies.load(OTHERS)
    assert client.get(game).status_code == 200
    client.post("/preferences/", {"theme": "dark"})
    sign_up(client, follow=True)
    client.post("/account/sign-out/", follow=True)
    client.get("/")
    assert {name: client.cookies[name].value for name in OTHERS} == OTHERS
    assert {name[:6] for name in client.cookies if name not in OTHERS} == {"pitch_"}


def test_a_guest_of_the_last_release_is_carried_over_by_any_page(client):
    game = client.post("/play/").url
    returning = Client()
    returning.cookies.load({"sessionid": client.session.session_key, "preferences": "theme:dark"})
    assert soup(returning.get("/glossary/")).html["data-theme"] == "dark"
    carried = returning.cookies[settings.SESSION_COOKIE_NAME]
    assert (carried["httponly"], carried["max-age"]) == (True, 365 * 24 * 60 * 60)
    returning.cookies.load(OTHERS)
    assert returning.get(game).status_code == 200


def test_the_former_cookie_does_not_undo_signing_out(client):
    sign_up(client)
    returning = Client()
    returning.cookies["sessionid"] = client.session.session_key
    assert returning.get("/account/email/").status_code == 200
    returning.post("/account/sign-out/")
    assert returning.get("/account/email/").status_code == 302


@pytest.mark.thorough
@pytest.mark.usefixtures("sqlite_dir")
def test_a_second_site_of_ours_has_other_names():
    ask = "from django.conf import settings; print(settings.SESSION_COOKIE_NAME)"
    theirs = pitch("shell", "-v0", "-c", ask).stdout.strip()
    assert theirs.startswith("pitch_")
    assert theirs != settings.SESSION_COOKIE_NAME
