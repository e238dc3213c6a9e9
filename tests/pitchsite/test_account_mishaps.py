"""Double taps, ended sessions and a failing mail server: the site says only what is true."""

import re
from copy import deepcopy
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.test import Client

from pitchsite import environment
from pitchsite.accounts import forms
from pitchsite.accounts.signing_in import JUST_NOW
from play.models import Player, SavedGame
from tests.live import free_port
from tests.pages import soup, submission, text
from tests.pitchsite.visits import PASSWORD, sign_in, sign_up

pytestmark = pytest.mark.django_db
NEW = {"new_password1": "smudge it", "new_password2": "smudge it"}


def opened(client, address, **fields):
    page = soup(client.get(address, follow=True))
    return submission(page.select_one(".questions :is(.primary, .danger)"), **fields)


def twin(client):
    """The same browser, whose reply will be dropped."""
    other = Client()
    other.cookies = deepcopy(client.cookies)
    return other


def meanwhile(monkeypatch, form, happen):
    """Something else happens, once, just after this form has been checked."""
    is_valid = form.is_valid

    def overtaken(self):
        monkeypatch.setattr(form, "is_valid", is_valid)
        answer = is_valid(self)
        happen()
        return answer

    monkeypatch.setattr(form, "is_valid", overtaken)


def double_tap(client, sent, monkeypatch, form, is_at_once):
    first = twin(client)
    if is_at_once:
        meanwhile(monkeypatch, form, lambda: first.post(*sent))
    else:
        first.post(*sent)
    return soup(client.post(*sent, follow=True))


def said(page):
    return " ".join(map(text, page.select(".messages, .errors")))


@pytest.mark.parametrize("is_at_once", [False, True])
def test_a_double_tap_on_sign_up_signs_in(client, monkeypatch, is_at_once):
    game = client.post("/play/").url
    sent = opened(
        client, "/account/sign-up/", username="Ada", password1=PASSWORD, password2=PASSWORD
    )
    page = double_tap(client, sent, monkeypatch, forms.SignUpForm, is_at_once)
    assert (text(page.h1), said(page)) == ("Ada", "Your progress is now kept with this account.")
    assert client.get(game).status_code == 200


def test_a_taken_name_is_no_way_in(client):
    sign_up(Client())
    assert "already exists" in sign_up(client, password1="smudge it", password2="smudge it").text
    User.objects.update(date_joined=User.objects.get().date_joined - JUST_NOW)
    assert "already exists" in sign_up(client).text


@pytest.mark.parametrize("is_at_once", [False, True])
def test_a_double_tap_on_change_password_stays_signed_in(client, monkeypatch, is_at_once):
    sign_up(client, follow=True)
    sent = opened(client, "/account/password/", old_password=PASSWORD, **NEW)
    page = double_tap(client, sent, monkeypatch, forms.ChangePasswordForm, is_at_once)
    assert (text(page.h1), said(page)[:24]) == ("Ada", "Your password is changed")
    assert User.objects.get().check_password("smudge it")


def test_an_old_password_form_is_no_way_in_without_the_new_password(client):
    sign_up(client)
    address, data = opened(client, "/account/password/", old_password=PASSWORD, **NEW)
    client.post(address, data)
    guess = data | dict.fromkeys(NEW, "a wrong guess")
    assert text(soup(Client().post(address, guess, follow=True)).h1) == "Sign in"


def test_signing_in_while_the_account_is_deleted(client, monkeypatch):
    sign_up(client)
    guest = Client()
    game = guest.post("/play/").url
    meanwhile(
        monkeypatch,
        forms.SignInForm,
        lambda: client.post("/account/delete/", {"password": PASSWORD}),
    )
    assert "just been deleted" in said(soup(sign_in(guest)))
    assert guest.get(game).status_code == 200


def test_deleting_after_the_session_has_ended_says_that_nothing_was(client):
    sign_up(client, follow=True)
    sent = opened(client, "/account/delete/", password=PASSWORD)
    Session.objects.all().delete()
    bare = soup(client.post("/account/delete/", {"password": PASSWORD}, follow=True))
    assert "no progress to delete" in said(bare)
    client.post("/play/")  # now a guest, whose game the account's form must not take
    page = soup(client.post(*sent, follow=True))
    assert (text(page.h1), said(page)[:19]) == ("Sign in", "Nothing was deleted")
    assert (User.objects.count(), SavedGame.objects.count()) == (1, 1)
    assert sign_in(client, address=page.address).url == "/account/delete/"


def test_a_double_tap_on_delete_says_that_it_is_done(client):
    sign_up(client, follow=True)
    sent = opened(client, "/account/delete/", password=PASSWORD)
    twin(client).post(*sent)
    assert "account is deleted" in said(soup(client.post(*sent, follow=True)))
    assert not Player.objects.exists()


def test_a_stale_sign_out_does_not_drop_a_guests_progress(client):
    game = client.post("/play/").url
    assert "already" in said(soup(client.post("/account/sign-out/", follow=True)))
    assert client.get(game).status_code == 200


def test_a_notice_is_shown_once_and_no_address_brings_it_up(client, settings):
    settings.SENDS_MAIL = True
    assert said(soup(sign_up(client, follow=True)))
    for address in (
        "/account/",
        "/account/?done=deleted",
        "/account/reset/?sent",
        "/rules/smear/send/?sent",
        "/puzzles/9/report/?sent",
    ):
        assert not soup(client.get(address)).select('.messages li, main [role="status"]'), address


class Mailbox(list):
    reply = "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return self.reply


@pytest.fixture
def mail_port(settings, monkeypatch):
    port = free_port()
    monkeypatch.setenv("PITCH_SMTP_URL", f"smtp://127.0.0.1:{port}")
    mail = environment.mail(environment.address("PITCH_SMTP_URL", ("smtp",), ""))
    if "MAILERS" not in mail:  # before Django 6.1, where the tests' own backend must be replaced
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    for name, value in (mail | {"SENDS_MAIL": True}).items():
        setattr(settings, name, value)
    sign_up(Client(), "Zoë", email="zoe@example.org")
    return port


@pytest.fixture
def mailbox(mail_port):
    server = Controller(Mailbox(), hostname="127.0.0.1", port=mail_port, ready_timeout=30)
    server.start()
    yield server.handler
    server.stop()


def ask_for_a_reset(client):
    return soup(client.post("/account/reset/", {"email": "zoe@example.org"}, follow=True))


def test_a_reset_goes_through_a_real_mail_server_and_survives_a_double_tap(client, mailbox):
    assert "on its way" in said(ask_for_a_reset(client))
    (mail,) = mailbox
    assert (mail["To"], mail["Subject"]) == ("zoe@example.org", "Reset your Pitch School password")
    assert '"Zoë"' in mail.get_content()
    sent = opened(client, re.search(r"http://\S+", mail.get_content())[0], **NEW)
    twin(client).post(*sent)
    assert text(soup(client.post(*sent, follow=True)).h1) == "Zoë"


def test_a_reset_that_the_mail_server_refuses_says_so(client, mailbox):
    mailbox.reply = "554 No"
    assert said(ask_for_a_reset(client)).startswith("The site could not send")


def test_a_reset_with_the_mail_server_down_says_so_and_keeps_the_address(client, mail_port):
    page = ask_for_a_reset(client)
    assert said(page).startswith("The site could not send")
    assert page.select_one('[name="email"]')["value"] == "zoe@example.org"
