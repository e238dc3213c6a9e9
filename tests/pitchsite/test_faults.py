"""Nothing is lost or counted twice, on real server processes."""

import json
import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from threading import Barrier
from urllib.parse import urlsplit

import psycopg
import pytest

from play.engine import read_records
from tests.crashes import check, survive
from tests.live import SharedTable, Table, Visitor, free_port, process_ids, serving
from tests.pitchsite.commands import pitch
from tests.sweeps import sweep
from tutorial.puzzles.bank import shipped

pytestmark = pytest.mark.usefixtures("data_dir")
RELEASES = sorted(file.parent for file in Path(__file__).parents[1].glob("stored/*/database.sql"))


@pytest.mark.thorough
def test_every_answered_move_survives_a_kill():
    assert survive(kills=sweep(1, 2), rng=Random(1)) > 0


def at_once(visitor, port, address, **data):
    """Sixteen copies of one browser's request. Returns the copies."""
    copies, ready = [Visitor(port, visitor.cookies) for _ in range(16)], Barrier(16)

    def send(copy):
        ready.wait()
        return copy.post(address, **data).status

    with ThreadPoolExecutor(16) as pool:
        assert set(pool.map(send, copies)) == {200}
    return copies


@pytest.mark.thorough
def test_what_is_posted_sixteen_times_at_once_counts_once(port):
    puzzle = next(puzzle for puzzle in shipped().values() if not puzzle.is_open)
    with serving(port, "--workers=2"):
        newcomer = Visitor(port)
        newcomer.get("/play/")
        copies = at_once(newcomer, port, f"/puzzles/{puzzle.id}/", move=puzzle.working["tempting"])
        for number, copy in enumerate(copies):  # one browser may not download sixteen times
            (token,) = (name for name in copy.cookies if name.endswith("csrf"))
            copy.cookies[token] = f"{number:032}"
        (data,) = {copy.get("/account/data/").text for copy in copies}
        assert len(json.loads(data)["puzzles"]) == json.loads(data)["skills"][0]["tried"] == 1

        table = Table(copies[0])
        at_once(table.visitor, port, table.address, move=table.page.moves[0], revision=0)
        assert table.visitor.get(table.address).field("revision") == "1"


@pytest.fixture
def two_servers(port, tmp_path, monkeypatch):
    monkeypatch.setenv("PITCH_SECRET_KEY", "the same for both")
    ports = port, free_port()
    with serving(ports[0], "--workers=1"):
        if os.environ.get("DATABASE_URL"):  # then they share nothing else
            monkeypatch.setenv("PITCH_DATA_DIR", str(tmp_path / "another machine"))
        with serving(ports[1], "--workers=1"):
            yield ports


@pytest.mark.thorough
def test_a_game_goes_on_alternately_through_two_servers(two_servers):
    table, moves = Table(Visitor(two_servers[0]), "beginner"), 0
    while table.page.moves:
        moves += 1
        table.move_to(two_servers[moves % 2])
        assert table.move().field("revision") == str(moves)
    assert 'id="result"' in table.page.text


@pytest.mark.thorough
def test_friends_on_two_servers_race_to_sit_down_and_to_deal(two_servers):
    table = SharedTable(*two_servers)
    while 'value="deal"' not in table.move().text:
        pass
    table.look()
    before = table.answered[table.address]
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(table.move_for, table.people))
    assert {reply.field("revision") for reply in replies} == {str(before + 1)}

    host = table.visitor
    link = host.get(host.post("/play/", friends=1, name="Ann").location).invitation
    guests = [Visitor(two_servers[number % 2]) for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda guest: guest.post(link, name="Bo"), guests))
    assert sorted(reply.status for reply in replies) == [*[200] * 7, 302]
    assert sum("This table is full" in reply.text for reply in replies) == 7


def fails_and_recovers(table, break_it, mend_it, cause):
    assert table.move().status == 200
    break_it()
    failed = next(reply for _ in range(200) if (reply := table.move()).status != 200)
    assert (failed.status, cause in failed.text) == (503, True)
    health = table.visitor.get("/healthz")
    assert (health.status, cause in health.text) == (503, True)
    mend_it()
    assert table.visitor.get("/healthz").status == 200
    assert table.move().status == 200
    check(table)


@pytest.mark.thorough
def test_a_full_disk_gives_an_error_page_and_the_site_recovers(port, sqlite_dir):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can cap another process's files.")
    with serving(port, "--workers=1") as server:

        def cap_files(size):
            for pid in process_ids(server):
                resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        table = Table(Visitor(port))
        fails_and_recovers(
            table, lambda: cap_files(1), lambda: cap_files(resource.RLIM_INFINITY), "disk is full"
        )


@pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="It needs PostgreSQL.")
def test_a_database_outage_gives_an_error_page_and_the_site_recovers(port):
    url = urlsplit(os.environ["DATABASE_URL"])
    name, others = url.path[1:], url._replace(path="/postgres").geturl()
    with serving(port, "--workers=1"), psycopg.connect(others, autocommit=True) as server:

        def allow(is_up):
            server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS {is_up}")
            sessions = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s"
            server.execute(sessions, [name])
            assert Visitor(port).get("/healthz").status == (200 if is_up else 503)

        fails_and_recovers(
            Table(Visitor(port)), lambda: allow(False), lambda: allow(True), "does not answer"
        )


@pytest.mark.thorough
def test_a_backup_of_a_live_site_can_be_restored(port, sqlite_dir):
    with serving(port), ThreadPoolExecutor(1) as pool:
        table, busy = Table(Visitor(port)), Table(Visitor(port))
        for _ in range(10):
            table.move()
        backing_up = pool.submit(pitch, "backup")
        while not backing_up.done():
            assert busy.move().status == 200
    backup = Path(backing_up.result().stdout.strip())
    assert "already there" in pitch("backup", str(backup)).stderr
    for file in sqlite_dir.glob("pitch.sqlite3*"):
        file.unlink()
    shutil.copy(backup, sqlite_dir / "pitch.sqlite3")
    with serving(port):
        table.visitor.move_to(port)
        check(table)


@pytest.mark.thorough
def test_a_command_backs_up_before_it_migrates_and_not_otherwise(port, sqlite_dir):
    pitch("migrate", "play")
    said = pitch("createsuperuser", "--noinput", "--username=staff", "--email=").stdout
    with serving(port, "--workers=1"):
        (backup,) = (sqlite_dir / "backups").iterdir()
    assert str(backup) in said
    with closing(sqlite3.connect(backup)) as before:
        apps = {app for (app,) in before.execute("SELECT app FROM django_migrations")}
    assert "play" in apps
    assert "tutorial" not in apps


@pytest.mark.thorough
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_what_each_release_stored_opens_whole(port, sqlite_dir, release):
    """tests/stored/make.py adds a release's folder. None is ever edited."""
    sqlite_dir.mkdir()
    with closing(sqlite3.connect(sqlite_dir / "pitch.sqlite3")) as database:
        database.executescript((release / "database.sql").read_text(encoding="utf-8"))
    expected = json.loads((release / "expected.json").read_text(encoding="utf-8"))
    with serving(port, "--workers=1"):
        visitor = Visitor(port)
        assert visitor.post("/account/sign-in/", **expected["sign_in"]).status == 302
        assert contains(json.loads(visitor.get("/account/data/").text), expected["data"])
        for address, words in expected["pages"].items():
            assert words in visitor.get(address).text, address
        for address in expected["waiting"]:
            page = visitor.get(address)
            moved = visitor.post(address, **page.first_move())
            assert int(moved.field("revision")) == int(page.field("revision")) + 1
    for name, scores in expected["records"].items():
        records = read_records((release / name).read_bytes())
        assert [list(record.result().scores) for record in records] == scores


def contains(now, then):
    """A later release may add keys."""
    if isinstance(then, dict):
        return all(key in now and contains(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(contains, now, then))
    return now == then
