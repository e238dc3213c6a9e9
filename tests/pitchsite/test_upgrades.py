"""Upgrading a SQLite database that release 0.2.0 left behind."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.pitchsite.commands import pitch

STORED = Path(__file__).parents[1] / "stored" / "0.2.0" / "database.sql"
TYPED = "a-live-password"
ATTEMPT = """
INSERT INTO axes_accessattempt (user_agent, username, http_accept, path_info, attempt_time,
    get_data, post_data, failures_since_start) VALUES ('', ?, '', '', '2026-01-01', '', ?, 1)
"""
DIES_AFTER_ONE_MIGRATION = """
import os, sys
from django.db.migrations.executor import MigrationExecutor
from pitchsite.cli import main

apply = MigrationExecutor.apply_migration
MigrationExecutor.apply_migration = lambda *args, **kwargs: (apply(*args, **kwargs), os._exit(9))
sys.argv = ["pitch", "migrate"]
main()
"""


@pytest.fixture
def old_site(sqlite_dir):
    sqlite_dir.mkdir()
    with closing(sqlite3.connect(sqlite_dir / "pitch.sqlite3")) as database:
        database.executescript(STORED.read_text(encoding="utf-8"))
        yield database


def applied(file):
    with closing(sqlite3.connect(file)) as database:
        return set(database.execute("SELECT app, name FROM django_migrations"))


@pytest.mark.thorough
def test_no_file_keeps_a_password_that_was_stored(old_site, sqlite_dir):
    old_site.execute("PRAGMA secure_delete = OFF")
    old_site.executemany(ATTEMPT, [(TYPED, ""), ("kept", TYPED * 999), ("expired", TYPED * 999)])
    old_site.execute("DELETE FROM axes_accessattempt WHERE username = 'expired'")
    old_site.commit()

    def holders():
        files = (file for file in sqlite_dir.rglob("*") if file.is_file())
        return [file.name for file in files if TYPED.encode() in file.read_bytes()]

    assert holders() == ["pitch.sqlite3"]
    assert "before-upgrade" in pitch("migrate").stdout
    assert holders() == []
    (backup,) = (sqlite_dir / "backups").iterdir()
    assert ("play", "0009_games_without_a_player") in applied(backup)


@pytest.mark.thorough
def test_an_upgrade_that_is_killed_keeps_its_one_good_backup(old_site, sqlite_dir):
    assert pitch("migrate", "sessions", "zero").returncode == 0  # one more migration to come
    folder, before = sqlite_dir / "backups", applied(sqlite_dir / "pitch.sqlite3")
    (earlier,) = folder.iterdir()
    earlier.rename(f"{earlier}.partial")  # as a kill in the middle of the copy leaves it

    assert subprocess.run([sys.executable, "-c", DIES_AFTER_ONE_MIGRATION]).returncode == 9
    (good,) = folder.iterdir()
    assert applied(good) == before < applied(sqlite_dir / "pitch.sqlite3")
    nightly = Path(pitch("backup").stdout.strip())
    assert "half-migrated" in nightly.name

    assert f"The copy from before it is {good}" in pitch("migrate").stdout
    assert set(folder.iterdir()) == {good, nightly}
    assert "half-migrated" not in pitch("backup").stdout


@pytest.mark.thorough
def test_the_database_and_a_dump_of_it_are_private(sqlite_dir, tmp_path):
    pitch("migrate")
    pitch("dumpdata", "-o", str(tmp_path / "site.json"))
    for file in (sqlite_dir / "pitch.sqlite3", tmp_path / "site.json"):
        assert file.stat().st_mode & 0o777 == 0o600


@pytest.mark.thorough
def test_a_coached_tables_host_keeps_the_coach_and_a_leaver_has_seen_its_hand(old_site):
    old_site.execute("UPDATE play_savedgame SET is_coached = is_shared")
    old_site.execute("UPDATE play_seat SET presence = 'left' WHERE name = 'Bo'")
    old_site.commit()
    assert pitch("migrate").returncode == 0
    marked = "SELECT name, is_coached, last_hand FROM play_seat WHERE is_coached OR last_hand"
    assert sorted(old_site.execute(marked)) == [("Ada", 1, 0), ("Bo", 0, 1)]
