"""Whatever is typed as a secret, in whichever box, is in no row and no log."""

import logging
import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from tests.pages import soup
from tests.pitchsite.dumps import tables_with
from tests.pitchsite.visits import sign_in, sign_up

pytestmark = pytest.mark.django_db
MARK = "hush"
LIVE, NEW, WRONG = (f"{MARK}-{word}-4321" for word in ("live", "new", "wrong"))
FORMS = {
    "/account/sign-in/": None,
    "/account/sign-up/": None,
    "/account/reset/": None,  # by the link that it mails
    "/account/password/": "Ada",
    "/account/email/": "Ada",
    "/account/delete/": "Ada",
    "/admin/login/": None,
    "/admin/password_change/": "Bea",
    "/admin/auth/user/add/": "Bea",
    "/admin/auth/user/{ada}/password/": "Bea",
}
"""Each page that asks for a password, and who is signed in there."""


@pytest.mark.parametrize(("address", "signed_in"), FORMS.items())
def test_no_secret_is_kept_or_logged(client, settings, caplog, mailoutbox, address, signed_in):
    settings.SENDS_MAIL, settings.AXES_FAILURE_LIMIT = True, 1000
    caplog.set_level(logging.DEBUG)
    ada = User.objects.create_user("Ada", "ada@example.org", LIVE)
    User.objects.create_superuser("Bea", password=LIVE)
    if signed_in:
        client.force_login(User.objects.get(username=signed_in))
    if address == "/account/reset/":
        client.post(address, {"email": ada.email})
        address = client.get(re.search(r"/account/reset/\S+", mailoutbox[0].body)[0]).url
    address = address.format(ada=ada.pk)
    form = soup(client.get(address)).select_one("form:has([type=password])")
    hidden = {field["name"]: field.get("value", "") for field in form.select("[type=hidden]")}
    boxes = [field["name"] for field in form.select("[type=password]")]

    def send(name, secret, again, sender=client):
        typed = {box: again if box.endswith(("1", "2")) else secret for box in boxes}
        if name == LIVE:  # the two must differ, or that would be a new account's name
            typed["password2"] = WRONG
        reply = sender.post(f"{address}?password={secret}", hidden | typed | {"username": name})
        assert not tables_with(MARK)
        return reply.status_code

    assert send("Ada", WRONG, MARK) == send(LIVE, WRONG, MARK) == 200
    assert send("Ada", WRONG, NEW, Client()) < 500  # a name just taken, or a lapsed session
    assert send("Cy" if "password2" in boxes else "Bea", LIVE, NEW) == 302
    assert send("Ada", LIVE, WRONG) < 500  # the same form again, now stale
    assert MARK not in caplog.text.lower()


def test_names_that_are_no_accounts_are_limited_and_lock_nobody(client):
    sign_up(Client())
    tries = [sign_in(client, f"ada{number}@example.org").status_code for number in range(6)]
    assert tries == [200] * 5 + [429]
    assert not tables_with("example.org")
    assert sign_in(client).status_code == 302
