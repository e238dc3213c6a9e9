"""Runs the site in granian's worker processes."""

import signal
import sys
from collections.abc import Callable
from string import punctuation
from typing import Any
from urllib.parse import quote

from django.conf import settings
from django.utils.module_loading import import_string
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from play.arena.workers import leave_with_parent

THREADS = 4
CONNECTIONS = 4096
"""Open at once among all the workers, idle ones included. More wait their turn."""
OTHER_FILES = 100
"""What a worker needs besides: the database, templates and static files."""


def run(address: str, port: int, workers: int) -> None:
    server = Granian(
        "pitchsite.wsgi.application",
        address=address,
        port=port,
        interface=Interfaces.ASGINL if settings.PROXIES else Interfaces.WSGI,
        websockets=False,
        workers=workers,
        blocking_threads=1 if settings.PROXIES else THREADS,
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
    return _behind_a_proxy(site) if settings.PROXIES else site


def _behind_a_proxy(site: Callable[..., Any]) -> Callable[..., Any]:
    """Drops headers with an underscore in the name, which only ASGI can still tell apart.

    WSGI spells a visitor's X_Forwarded_For and the proxy's X-Forwarded-For alike. Caddy passes
    both on, and granian lets the visitor's win.
    """
    from a2wsgi import WSGIMiddleware

    # With no limit on the queue, a slow reader never holds a thread.
    threaded = WSGIMiddleware(site, workers=THREADS, send_queue_size=0)

    async def application(scope: Any, receive: Any, send: Any) -> None:
        async def read() -> Any:  # a2wsgi needs a coroutine, and granian gives a future
            return await receive()

        scope["headers"] = [header for header in scope["headers"] if b"_" not in header[0]]
        scope["query_string"] = quote(scope["query_string"], punctuation).encode()  # ASCII only
        await threaded(scope, read, send)

    return application
