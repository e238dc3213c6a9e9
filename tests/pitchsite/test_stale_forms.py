"""A form that has expired keeps what was typed, and another site's form gets no such help."""

import pytest
from django.contrib.auth.models import User
from django.test import Client

from tests.pages import HTMX, soup
from tests.pitchsite.visits import PASSWORD

pytestmark = pytest.mark.django_db
OURS = {"Origin": "http://testserver"}
TYPED = {"username": "Ada", "email": "ada@example.org", "note": ['"><b>one\ntwo', "three"]}
SENT = TYPED | {"password1": PASSWORD, "password2": PASSWORD, "csrfmiddlewaretoken": "x" * 64}


@pytest.mark.parametrize("has_cookie", [True, False])
def test_it_is_offered_again_without_its_passwords(has_cookie):
    client = Client(enforce_csrf_checks=True, headers=OURS)
    if has_cookie:
        client.get("/account/sign-up/")
    refused = client.post("/account/sign-up/", SENT)
    assert (refused.status_code, User.objects.exists()) == (403, False)
    assert PASSWORD not in refused.text

    form = soup(refused).select_one("main form")
    assert [box["value"] for box in form.select("[name=note]")] == TYPED["note"]
    asked = {box["name"]: PASSWORD for box in form.select("[type=password]")}
    kept = {box["name"]: box["value"] for box in form.select("[type=hidden]")}
    assert client.post("/account/sign-up/", kept | asked).status_code == 302
    assert User.objects.get(username="Ada").email == TYPED["email"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://testserver:81"},
        {"Origin": "null"},
        {"Origin": "CSRF token"},
        {"Referer": "http://testserver/"},
        {},
        OURS | HTMX,
    ],
)
def test_nothing_else_is_offered(headers):
    refused = Client(enforce_csrf_checks=True, headers=headers).post("/account/sign-up/", SENT)
    assert refused.status_code == 403
    assert not soup(refused).select("main form")
    assert TYPED["email"] not in refused.text
