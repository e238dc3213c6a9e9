"""Every route as each kind of visitor, the limits, and the error pages."""

import json
from datetime import timedelta
from uuid import uuid4

import pytest
from axes.models import AccessAttempt
from django.apps import apps
from django.conf import settings as django_settings
from django.db.models import F
from django.test import Client, RequestFactory
from django.urls import URLResolver, get_resolver, reverse

from play.models import DealSet, Pad, SavedGame, Seat
from play.web import limits
from tests.pages import HTMX, soup, text
from tests.pitchsite.commands import pitch
from tests.pitchsite.visits import do_everything, sign_in, sign_up
from tutorial.models import DailySession, HandReview, Mistake, Review

pytestmark = pytest.mark.django_db
PRIVATE = {"game", "sheet", "abandon", "review_game", "game_review", "game_record"}
PRIVATE |= {"game_news", "seats", "pad_hand", "pad_players", "pad_rematch"}
PRIVATE |= {"pad_totals", "pad_adjust", "pad_forgotten", "rematch"}
SAYS_NOTHING = {"judge_hands"}
PROXIED = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https"}
DEPLOYED = f"""
import json
from django.core import mail, management
from django.test import Client

management.call_command("check", deploy=True, fail_level="WARNING")
smtp = mail.mailers.default if hasattr(mail, "mailers") else mail.get_connection()
print(json.dumps([smtp.host, smtp.port, smtp.username, smtp.password, smtp.use_tls]))
reply = Client(headers={PROXIED}).get("/admin/", SERVER_NAME="localhost")
print(reply["Strict-Transport-Security"])
"""


def patterns(resolver):
    for entry in resolver.url_patterns:
        if not isinstance(entry, URLResolver):
            yield entry
        elif entry.app_name != "admin":
            yield from patterns(entry)


def every_address():
    SavedGame.objects.update(invitation=uuid4())
    Seat.objects.update(handover=uuid4())
    values = {
        "game_id": SavedGame.objects.get().pk,
        "review_id": Review.objects.get().pk,
        "hand_id": HandReview.objects.get().pk,
        "pad_id": Pad.objects.get().pk,
        "set_id": DealSet.objects.get().pk,
        "invitation": SavedGame.objects.get().invitation,
        "handover": Seat.objects.get().handover,
        "session_id": DailySession.objects.get().pk,
        "number": 1,
        "seed": 1,
        "puzzle_id": 1,
        "key": "classic",
        "uidb64": "x",
        "token": "x",
    }
    for entry in patterns(get_resolver()):
        own = values | {"slug": "count-game" if "drill" in entry.name else "bidding"}
        own |= {"number": Mistake.objects.first().pk} if entry.name == "mistake" else {}
        own |= {"key": Pad.objects.get().entries[0]["key"]} if "pad" in entry.name else {}
        yield entry.name, reverse(entry.name, kwargs={k: own[k] for k in entry.pattern.converters})


def rows():
    return {model: model._default_manager.count() for model in apps.get_models()}


def answers_to_a_read(name):
    return (204,) if name in SAYS_NOTHING else (200, 405)


@pytest.mark.filterwarnings("ignore::bs4.XMLParsedAsHTMLWarning")  # the sitemap
def test_every_route_as_the_owner_another_player_and_a_stranger(client):
    do_everything(client)
    addresses, other = list(every_address()), Client()
    other.post("/learn/tricks/1/", {"move": "KS"})
    before = rows()
    for name, address in addresses:
        read = Client().get(address, follow=True)
        assert read["Content-Security-Policy"].startswith("default-src 'self'")
        assert not soup(read).select("[style], style, script:not([src])")
        assert read.status_code in ((404, 405) if name in PRIVATE else answers_to_a_read(name)), (
            name
        )
        assert Client(enforce_csrf_checks=True).post(address).status_code == 403, name
    assert rows() == before  # a crawler makes no rows

    for name, address in addresses:
        if name != "delete_account":
            for method in ("get", "post"):
                status = getattr(other, method)(address).status_code
                assert status in (404, 405) if name in PRIVATE else status < 500, name
                assert name != "mistake" or status == 302
    for name, address in addresses:
        assert client.get(address, follow=True).status_code in answers_to_a_read(name), name
    for name, address in addresses:
        if name not in ("delete_account", "sign_out"):
            assert client.post(address).status_code in (200, 302, 405) or name == "try_again", name


def test_the_admin_is_for_staff_alone(client):
    sign_up(client)
    for visitor in (client, Client()):
        assert visitor.get("/admin/tutorial/staffpuzzle/add/").url.startswith("/admin/login/")


def test_a_password_may_not_be_the_name(client):
    reply = sign_up(client, "Wilhelmina", password1="wilhelmina", password2="wilhelmina")
    assert "too similar" in reply.text


def test_a_try_during_a_lock_does_not_lengthen_it(client):
    def wait(minutes):
        AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=minutes))

    sign_up(Client())
    assert [sign_in(client, password="wrong").status_code for _ in range(6)][-2:] == [200, 429]
    wait(14)
    assert sign_in(client, password="wrong").status_code == sign_in(client).status_code == 429
    wait(2)
    assert sign_in(client).status_code == 302


def browser(number):
    client = Client(headers=PROXIED)
    client.cookies[django_settings.CSRF_COOKIE_NAME] = f"{number:032}"
    return client


@pytest.mark.thorough
def test_forty_learners_share_an_address_and_one_cannot_flood(settings):
    settings.PROXIES = 1
    for number in range(40):
        learner = browser(number)
        assert learner.post("/play/").status_code == 302
        assert learner.post("/puzzles/1/report/", {"note": "Why?"}).status_code == 302
        assert sign_up(learner, f"learner{number}").status_code == 302
    replies = [sign_up(browser(99), f"flood{number}") for number in range(6)]
    assert [reply.status_code for reply in replies] == [302] * 5 + [429]
    assert "Only 5 new accounts an hour" in text(soup(replies[-1]).select_one("#cause"))


@pytest.mark.parametrize(
    ("limit", "address", "data"),
    [
        ("GAMES", "/play/", {}),
        ("GAMES", "/learn/tricks/end/", {}),
        ("ANALYSES", "/analyze/", {"record": "Dealer: East\nSouth: AH KH 7H 9S 5C 4D"}),
    ],
)
def test_an_address_has_a_limit_of_its_own(settings, monkeypatch, limit, address, data):
    settings.PROXIES = 1
    monkeypatch.setattr(limits, limit, limits.Limit("things", 9, 2))
    assert [browser(n).post(address, data).status_code for n in range(3)] == [302, 302, 429]
    elsewhere = PROXIED | {"X-Forwarded-For": "192.0.2.1, 192.0.2.2"}
    assert browser(4).post(address, data, headers=elsewhere).status_code == 302


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "10.9.9.9, 192.0.2.1", "192.0.2.1"),
        (2, "10.9.9.9, 192.0.2.1, 10.0.0.2", "192.0.2.1"),
        (1, "2001:db8::1:2", "2001:db8::"),
        (1, "::ffff:192.0.2.1", "192.0.2.1"),
        (1, "192.0.2.1:5678", "192.0.2.1"),
        (1, "[2001:db8::1:2]:5678", "2001:db8::"),
        (1, "[2001:db8::1:2]", "2001:db8::"),
        (1, "unknown", "127.0.0.1"),
    ],
)
def test_a_visitors_address(settings, proxies, forwarded, address):
    settings.PROXIES = proxies
    request = RequestFactory().get("/", headers={"X-Forwarded-For": forwarded})
    assert limits.client_address(request) == address


@pytest.mark.parametrize(
    ("proxies", "headers", "status", "advice"),
    [
        (0, {"Host": "pitch.example"}, 400, "PITCH_ALLOWED_HOSTS"),
        (1, {}, 400, "X-Forwarded-For and X-Forwarded-Proto"),
        (2, PROXIED, 400, "PITCH_PROXIES is 2"),
        (0, {"Origin": "https://testserver"}, 403, "set PITCH_URL"),
        (0, HTMX, 403, "cookies"),
    ],
)
def test_a_wrong_setting_is_named(settings, proxies, headers, status, advice):
    settings.PROXIES = proxies
    client = Client(enforce_csrf_checks=True, headers=headers)
    reply = client.post("/play/")
    assert reply.status_code == status
    assert advice in text(soup(reply).select_one("#cause"))
    assert client.get("/healthz").status_code == 200


def test_too_much_is_refused_unread(client, django_assert_num_queries):
    with django_assert_num_queries(0):
        reply = client.post("/analyze/", {"record": "x" * 300_000})
    assert (reply.status_code, "at most 256 KB" in reply.text) == (413, True)


def test_error_pages_keep_the_theme_and_can_change_it(client):
    client.post("/preferences/", {"theme": "dark"})
    strict = Client(enforce_csrf_checks=True)
    strict.cookies = client.cookies
    for status, reply in [
        (413, strict.post("/analyze/", {"record": "x" * 300_000})),
        (400, strict.get("/", headers={"Host": "pitch.example"})),
        (403, strict.post("/play/")),
        (404, strict.get("/nowhere/")),
    ]:
        page = soup(reply)
        assert (reply.status_code, page.html["data-theme"]) == (status, "dark")
        token = page.select_one("[name=csrfmiddlewaretoken]")["value"]
        assert strict.post("/preferences/", {"csrfmiddlewaretoken": token}).status_code == 302


def test_a_fault_gets_a_page_that_needs_no_database(monkeypatch, django_assert_num_queries):
    monkeypatch.setattr("pitchsite.views.player_id", None)
    with django_assert_num_queries(0):
        reply = Client(raise_request_exception=False).get("/")
    assert (reply.status_code, text(soup(reply).h1)) == (500, "Something went wrong")


@pytest.mark.usefixtures("data_dir")
def test_the_production_settings_pass_djangos_check(monkeypatch):
    monkeypatch.setenv("PITCH_URL", "https://pitch.example.org")
    monkeypatch.delenv("DJANGO_ALLOW_ASYNC_UNSAFE", raising=False)  # the browser tests set it
    monkeypatch.setenv("PITCH_SMTP_URL", "smtp://ada:p%40ss@localhost")
    monkeypatch.setenv("PYTHONWARNINGS", "always:The EMAIL")
    run = pitch("shell", "-v0", "-c", DEPLOYED)
    assert run.stderr == ""
    verdict, mailer, hsts = run.stdout.splitlines()
    assert "no issues (2 silenced)" in verdict
    assert json.loads(mailer) == ["localhost", 587, "ada", "p@ss", True]
    assert hsts == "max-age=31536000"  # for this host alone


@pytest.mark.usefixtures("data_dir")
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PITCH_URL", "pitch.example.org"),
        ("PITCH_PROXIES", "yes"),
        ("PITCH_CONTACT", "https://ada:secret@example.org"),
        ("DATABASE_URL", "mysql://secret@host/pitch"),
        ("PITCH_SMTP_URL", "smtp://secret@host"),
    ],
)
def test_a_mistyped_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    said = pitch("serve").stderr
    assert said.startswith(f"pitch: {name} ")
    assert "secret" not in said
