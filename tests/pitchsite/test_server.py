"""The processes of `pitch serve`."""

import os
import signal
import socket
import sqlite3
import time
from contextlib import ExitStack, closing, suppress

import pytest

from tests.live import Visitor, running, serving
from tests.pitchsite.commands import PITCH

pytestmark = pytest.mark.usefixtures("sqlite_dir")


def is_freed(port):
    for _ in range(200):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return True
        time.sleep(0.05)
    return False


@pytest.mark.thorough
def test_behind_a_proxy_a_visitor_cannot_choose_an_address_and_a_kill_frees_the_port(
    port, sqlite_dir, monkeypatch
):
    monkeypatch.setenv("PITCH_PROXIES", "1")
    with serving(port, "--workers=2") as server:
        # In the order in which Caddy sends them.
        headers = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "http"}
        visitor = Visitor(port, headers=headers | {"X_forwarded_for": "192.0.2.66"})
        assert visitor.post("/account/sign-in/", username="Ada", password="wrong").status == 200
        with closing(sqlite3.connect(sqlite_dir / "pitch.sqlite3")) as database:
            counted = database.execute("SELECT ip_address FROM axes_accessattempt").fetchall()
        assert counted == [("192.0.2.1",)]

        server.kill()
        assert is_freed(port)


@pytest.mark.thorough
def test_it_keeps_within_the_limit_on_open_files_and_a_hangup_stops_it(port):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may be under nohup
    command = ["sh", "-c", 'ulimit -n 150; exec "$@"', "sh", *PITCH]
    with running(port, "serve", f"--port={port}", "--workers=1", command=command) as server:
        visitor = Visitor(port)
        assert visitor.get("/healthz").status == 200
        with ExitStack() as idle:
            for _ in range(200):
                idle.enter_context(socket.create_connection(("127.0.0.1", port)))
            assert visitor.get("/learn/").status == 200  # it has files to open
        visitor.connection.close()

        os.killpg(server.pid, signal.SIGHUP)
        assert server.wait(20) == 0
        assert is_freed(port)
