"""The `pitch` command, run as a person would run it."""

import json
import os
import re
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import pytest
from bs4 import BeautifulSoup

from play.web.addresses import network_address
from tests.hands import CASES, RECORD, SCORES
from tests.live import running
from tests.pages import LEGAL_MOVE, submission
from tests.pitchsite.commands import pitch

pytestmark = pytest.mark.usefixtures("data_dir")


@pytest.fixture
def fetch(port):
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def fetch(address, data=None, **headers):
        body = data and urlencode(data, doseq=True).encode()
        with browser.open(Request(f"http://127.0.0.1:{port}{address}", body, headers)) as response:
            return response.read().decode()

    return fetch


def parse(html):
    return BeautifulSoup(html, "html.parser")


def test_score_prints_a_json_line_for_each_hand_and_needs_no_data(data_dir):
    run = pitch("score", "--json", *(str(CASES / "hands" / name) for name in SCORES))
    assert list(map(json.loads, run.stdout.splitlines())) == list(SCORES.values())
    assert (run.returncode, data_dir.exists()) == (0, False)


def test_score_reads_standard_input_without_loading_the_bots(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    run = pitch("score", "-", stdin=RECORD)
    assert "West bid 3 in hearts and made it." in run.stdout
    assert "Score: NS 25 (+0), EW 21 (+3)" in run.stdout
    assert "play.engine" in run.stderr
    assert "play.bots" not in run.stderr
    assert "numpy" not in run.stderr


def test_score_names_each_bad_file_and_goes_on(tmp_path):
    bad, big = tmp_path / "bad.txt", tmp_path / "big.txt"
    bad.write_text(RECORD.replace("2 3 pass", "3 2 pass"))
    big.write_text(RECORD * 1000)
    run = pitch("score", "--json", str(bad), str(big), "missing.txt", "-", stdin=RECORD)
    assert run.stderr.splitlines()[:3] == [
        f"{bad}: line 9: West cannot bid 2. The bid stands at 3. Bid higher or pass.",
        f"{big}: A record may be at most 64 KB.",
        "missing.txt: No such file or directory",
    ]
    assert (run.returncode, len(run.stdout.splitlines())) == (1, 1)


def test_a_windows_1252_console_gets_letters_for_the_suits(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    record = "Dealer: East\nSouth: AH KH 7H 9S 5C 4D\nBids: 2 pass pass pass"
    advice = pitch("analyze", "-", stdin=record, encoding="cp1252")
    assert advice.returncode == 0
    assert re.search(r"Advice for South: .*\b[AK7]H\b", advice.stdout)
    assert pitch("score", "♠ 一").stderr.startswith("S \\u4e00: No such file")


def test_serve_starts_from_nothing_and_a_game_survives_a_restart(port, fetch):
    with running(port, "serve", "--port", str(port)):
        form = parse(fetch("/play/"))
        assert "--felt" in fetch(form.select_one('[rel="stylesheet"]')["href"])
        table = parse(fetch(*submission(form.select_one(".new-game .primary"))))
        address, move = submission(table.select_one(LEGAL_MOVE))
        board = parse(fetch(address, move)).select_one(".board")
        with pytest.raises(HTTPError) as missing:
            fetch("/nowhere/")
        assert "No such page" in missing.value.read().decode()  # so DEBUG is off
        with pytest.raises(HTTPError, match="400"):
            fetch("/", Host="phone.example")
        assert "in use" in pitch("serve", "--port", str(port)).stderr
    with running(port, "serve", "--port", str(port)):
        assert parse(fetch(address)).select_one(".board") == board


@pytest.mark.thorough
def test_serving_the_network_accepts_whatever_name_a_phone_uses(port, fetch):
    with running(port, "serve", "--host", "0.0.0.0", "--port", str(port)):
        named = {"Host": f"laptop.local:{port}", "Origin": f"http://laptop.local:{port}"}
        form = parse(fetch("/play/", **named))
        table = parse(fetch(*submission(form.select_one(".new-game .primary")), **named))
        assert table.select_one(LEGAL_MOVE)

        form = parse(fetch("/play/"))  # as the host does, by 127.0.0.1
        table = parse(fetch(*submission(form.select_one(".new-game .primary"), friends=1)))
        origin = f"http://{network_address() or '127.0.0.1'}:{port}/join/"
        assert table.select_one("#invite")["href"].startswith(origin)


@pytest.mark.thorough
def test_runserver_works_on_a_fresh_clone(port, fetch):
    with running(port, "runserver", "--noreload", str(port)):
        assert "Classic Pitch" in fetch("/rules/")
        assert "--felt" in fetch("/static/site.css")


def test_a_data_directory_that_cannot_be_made_is_named(data_dir):
    data_dir.write_text("")
    run = pitch("serve")
    assert re.fullmatch(r"pitch: Cannot keep data in .* Set PITCH_DATA_DIR .*\n", run.stderr)


@pytest.mark.thorough
def test_a_staff_account_can_be_made_first(monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", os.urandom(8).hex())
    run = pitch("createsuperuser", "--noinput", "--username", "staff", "--email", "")
    assert "created" in run.stdout
