"""A real SQLite database that is full, read-only, locked or from a newer release."""

import io
import logging
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.test import Client

from play.models import Usage
from tests.pages import soup, text
from tests.pitchsite.commands import pitch

on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="It needs SQLite.")


@pytest.fixture
def visitor():
    return Client(raise_request_exception=False)


@pytest.fixture
def log(monkeypatch):
    """What the site's own handler writes."""
    (handler,) = (each for each in logging.root.handlers if each.name == "stderr")
    monkeypatch.setattr(handler, "stream", lines := io.StringIO())
    return lines


@contextmanager
def read_only():
    on, off = {
        "sqlite": ("PRAGMA query_only = 1", "PRAGMA query_only = 0"),
        "postgresql": ("SET default_transaction_read_only = on", "RESET ALL"),
    }[connection.vendor]
    connection.cursor().execute(on)
    try:
        yield
    finally:
        connection.cursor().execute(off)


@contextmanager
def locked(wait):
    connection.cursor().execute(f"PRAGMA busy_timeout = {wait}")
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield
    connection.close()


@pytest.mark.django_db(transaction=True)
def test_a_read_only_database_is_named_in_one_line(visitor, log):
    visitor.post("/learn/tricks/1/", {"move": "KS"})
    with read_only():
        health, refused = visitor.get("/healthz"), visitor.post("/play/")
        assert visitor.get("/learn/").status_code == 200
    assert (health.status_code, refused.status_code) == (503, 503)
    said = [health.text, text(soup(refused).select_one("#cause")), *log.getvalue().splitlines()]
    assert ["is read-only" in line for line in said] == [True] * 4
    assert not Usage.objects.exists()
    assert visitor.get("/healthz").status_code == 200
    assert not Usage.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_session_that_cannot_be_saved_is_no_fault_of_the_visitors(visitor, monkeypatch):
    def change_the_session(request):
        request.session["changed"] = True

    visitor.post("/learn/tricks/1/", {"move": "KS"})
    monkeypatch.setattr("pitchsite.views.player_id", change_the_session)
    with read_only():
        assert visitor.get("/").status_code == 503


@pytest.mark.django_db(transaction=True)
def test_the_first_page_of_a_day_opens_without_a_write(visitor):
    visitor.post("/learn/tricks/1/", {"move": "KS"})
    session = visitor.session
    session["seen"] = "2000-01-01"
    session.save()
    with read_only():
        assert visitor.get("/learn/").status_code == 200
    visitor.get("/learn/")
    assert visitor.session["seen"] != "2000-01-01"


@on_sqlite
@pytest.mark.django_db(transaction=True)
def test_only_the_first_write_waits_for_a_lock_that_stays(visitor):
    with locked(wait=1):
        assert "locked the database" in visitor.post("/play/").text
        connection.cursor().execute("PRAGMA busy_timeout = 30000")
        start = time.monotonic()
        assert visitor.post("/play/").status_code == 503
        assert visitor.get("/learn/").status_code == 200
        assert time.monotonic() - start < 20
        assert connection.cursor().execute("PRAGMA busy_timeout").fetchone() == (30000,)
    assert visitor.post("/play/").status_code == 302


@pytest.mark.django_db
@pytest.mark.parametrize("command", ["migrate", "prune_guests"])
def test_a_database_from_a_newer_release_is_refused(command):
    MigrationRecorder(connection).record_applied("play", "0999_later")
    with pytest.raises(CommandError, match=r"newer release.*play\.0999_later"):
        call_command(command)


def test_a_damaged_database_stops_a_command_with_one_line(sqlite_dir):
    sqlite_dir.mkdir()
    (sqlite_dir / "pitch.sqlite3").write_text("not a database\n" * 100)
    (line,) = pitch("createsuperuser").stderr.splitlines()
    assert line.startswith("pitch: The database file is damaged.")
