"""Runs the recipes of docs/deploying.md as they are written, but for the paths and the user."""

import getpass
import os
import re
import shlex
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from tests.pitchsite.commands import PITCH, pitch

MANUAL = (Path(__file__).parents[2] / "docs" / "deploying.md").read_text(encoding="utf-8")
STORED = Path(__file__).parents[1] / "stored" / "0.2.0" / "database.sql"
on_postgresql = pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="Needs PostgreSQL.")


def recipe(holding):
    (found,) = (code for code in re.findall(r"```sh\n(.*?)```", MANUAL, re.S) if holding in code)
    return found


def run(script, **variables):
    script = f'pitch() {{ {shlex.join(PITCH)} "$@"; }}\n{script}'
    options = {"env": os.environ | variables, "capture_output": True, "text": True}
    return subprocess.run(["sh", "-ec", script], **options)


def wrapper(tmp_path, settings):
    (file := tmp_path / "pitch.env").write_text(settings)
    script = recipe("setpriv").replace("/etc/pitch.env", str(file))
    return run(re.sub("exec setpriv .*", "env", script))


def test_a_setting_is_taken_as_it_is_written(tmp_path):
    lines = [
        "DATABASE_URL=postgres://pitch:a$b;c@db/pitch?sslmode=require&connect_timeout=9",
        "PITCH_MAIL_FROM=The Club <club@example.org>",
        r"PITCH_SECRET_KEY=(x#`y`\z)=",
    ]
    shown = wrapper(tmp_path, "# Ours\n\n" + "\n".join(lines)).stdout.splitlines()
    assert set(lines) <= set(shown)


@pytest.mark.parametrize("line", ["PITCH_SECRET_KEY='x'", "DATABASE_URL", "DATABASE_URL = x"])
def test_a_setting_that_would_be_misread_stops_the_command(tmp_path, line):
    done = wrapper(tmp_path, line)
    assert (done.returncode > 0, done.stdout, bool(done.stderr)) == (True, "", True)


def test_restoring_sqlite(tmp_path):
    for name in ("pitch.sqlite3", "pitch.sqlite3-wal", "copy"):
        (tmp_path / name).write_text(name)
    script = recipe("install -o").replace("/var/lib/pitch", str(tmp_path))
    script = script.replace("-o pitch -g pitch", f"-o {getpass.getuser()}")
    run(script, backup=str(tmp_path / "mistyped"))
    assert (tmp_path / "pitch.sqlite3").read_text() == "pitch.sqlite3"
    run(script, backup=str(tmp_path / "copy"))
    assert [file.read_text() for file in tmp_path.glob("pitch.*")] == ["copy"]


def ask(question):
    with psycopg.connect(os.environ["DATABASE_URL"]) as database:
        return database.execute(question).fetchall()


@on_postgresql
@pytest.mark.usefixtures("data_dir", "port")
def test_going_back_on_postgresql_leaves_just_what_the_backup_had(tmp_path):
    tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1"
    pitch("migrate", "auth")
    older, backup = ask(tables), Path(pitch("backup").stdout.strip())
    assert backup.stat().st_mode & 0o777 == 0o600
    pitch("migrate")
    newer = ask(tables)
    assert len(newer) > len(older) > 0

    (damaged := tmp_path / "damaged").write_bytes(backup.read_bytes()[:-300])
    assert "error" in run(recipe("pg_restore"), backup=str(damaged)).stderr
    assert ask(tables) == newer
    assert run(recipe("pg_restore"), backup=str(backup)).returncode == 0
    assert ask(tables) == older
    assert pitch("migrate").returncode == 0


@on_postgresql
@pytest.mark.usefixtures("port")
def test_moving_to_postgresql_brings_every_row_and_leaves_no_dump(data_dir):
    data_dir.mkdir()
    with closing(sqlite3.connect(data_dir / "pitch.sqlite3")) as old:
        old.executescript(STORED.read_text(encoding="utf-8"))
        assert run("pitch migrate", DATABASE_URL="").returncode == 0
        files = set(data_dir.rglob("*"))
        script = re.sub("new=.*", f"new={os.environ['DATABASE_URL']}", recipe("loaddata"))
        moved = run(script, DATABASE_URL="")
        assert moved.returncode == 0, moved.stderr
        assert set(data_dir.rglob("*")) == files
        tables = ask("SELECT tablename FROM pg_tables WHERE tablename ~ '^(play|tutorial)_'")
        assert len(tables) > 10
        for (table,) in [*tables, ("auth_user",)]:
            count = f"SELECT count(*) FROM {table}"
            assert ask(count) == old.execute(count).fetchall(), table
