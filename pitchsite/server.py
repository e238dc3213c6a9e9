"""Runs the site in granian's worker processes."""

import signal
import sys
from collections.abc import Callable
from typing import Any

from django.utils.module_loading import import_string
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from play.arena.workers import leave_with_parent

CONNECTIONS = 4096
"""Open at once among all the workers, idle ones included. More wait their turn."""
OTHER_FILES = 100
"""What a worker needs besides: the database, templates and static files."""


def run(address: str, port: int, workers: int) -> None:
    server = Granian(
        "pitchsite.asgi.application",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        websockets=False,
        workers=workers,
        backlog=CONNECTIONS,
        backpressure=_room_for(CONNECTIONS // workers),
        respawn_failed_workers=True,
        log_level=LogLevels.error,
        workers_kill_timeout=3,  # an idle browser's open connection must not hold up Ctrl-C
    )
    if sys.platform != "win32":
        # Closing the terminal stops the site, except under nohup. granian would restart it.
        is_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        on_hangup = signal.SIG_IGN if is_nohup else server.signal_handler_interrupt
        server.on_startup(lambda: signal.signal(signal.SIGHUP, on_hangup))
    server.serve(target_loader=_load_in_worker)


def _room_for(connections: int) -> int:
    """Raises the limit on open files as far as it may, and returns how many connections fit."""
    if sys.platform == "win32":
        return connections
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = connections + OTHER_FILES
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return max(1, allowed - OTHER_FILES)


def _load_in_worker(name: str) -> Callable[..., Any]:
    leave_with_parent()
    site: Callable[..., Any] = import_string(name)
    return site
