"""Spreads long work over every core."""

import atexit
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import TimeoutError, get_context, parent_process
from multiprocessing.connection import wait
from multiprocessing.pool import IMapIterator
from socket import socket, socketpair
from threading import Thread
from typing import Any

A_MOMENT = 0.2
"""The longest that any one wait may be, in seconds. Python sleeps through a signal that reaches
another thread, or that comes just as the wait begins."""


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return usable or 1


@contextmanager
def in_parallel(
    most: int | None = None, tidy_up: Callable[[], None] | None = None
) -> Iterator[Callable[..., Iterator[Any]]]:
    """Gives a `map` that keeps its order. A worker calls `tidy_up` however it is stopped."""
    with get_context("spawn").Pool(min(cores(), most or cores()), _start, (tidy_up,)) as pool:

        def each(work: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
            return _wakefully(pool.imap(work, items))

        yield each


def _wakefully(results: "IMapIterator[Any]") -> Iterator[Any]:
    with suppress(StopIteration):
        while True:
            with suppress(TimeoutError):
                yield results.next(A_MOMENT)


def _start(tidy_up: Callable[[], None] | None) -> None:
    """Only the parent heeds the terminal. It ends a worker with SIGTERM."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    # A worker that is waiting for work can sleep through its handler, so the signal rings this too.
    alarm, bell = socketpair()
    bell.setblocking(False)
    signal.set_wakeup_fd(bell.detach())
    if tidy_up:
        signal.signal(signal.SIGTERM, lambda *_: _leave(tidy_up))
        atexit.register(tidy_up)
    leave_with_parent(tidy_up, alarm)


def leave_with_parent(tidy_up: Callable[[], None] | None = None, *alarms: socket) -> None:
    """Ends this worker once its parent has gone, even if that was killed outright."""

    def watch() -> None:
        parent = parent_process()
        assert parent
        wait([parent.sentinel, *alarms])
        _leave(tidy_up)

    Thread(target=watch, daemon=True).start()


def _leave(tidy_up: Callable[[], None] | None) -> None:
    if tidy_up:
        tidy_up()
    os._exit(0)
