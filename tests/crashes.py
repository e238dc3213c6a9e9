"""Kills a server in the middle of play, and checks that nothing answered is lost."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

from tests.live import SharedTable, Table, Visitor, free_port, serving


def play_until_it_dies(table):
    with suppress(OSError, HTTPException):
        while True:
            assert table.move().status == 200


def check(table):
    for address, revision in table.answered.items():
        assert int(table.visitor.get(address).field("revision")) >= revision
        assert table.visitor.get(f"{address}sheet/").status == 200  # it replays every hand


def survive(kills, rng):
    """Returns how many moves were answered."""
    tables = []
    for left in range(kills, -1, -1):
        port = free_port()
        with serving(port) as server, ThreadPoolExecutor(8) as pool:
            tables = tables or [
                table for _ in range(4) for table in (Table(Visitor(port)), SharedTable(port))
            ]
            for table in tables:
                table.move_to(port)
                check(table)
                table.look()
            if left:
                playing = pool.map(play_until_it_dies, tables)
                time.sleep(rng.uniform(0.5, 1.5))
                os.killpg(server.pid, signal.SIGKILL)
                list(playing)
    return sum(sum(table.answered.values()) for table in tables)
