"""Spreads long work over every core."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import get_context
from typing import Any


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return usable or 1


@contextmanager
def in_parallel() -> Iterator[Callable[..., Iterator[Any]]]:
    """Gives a `map` that keeps its order. Only the parent heeds Ctrl-C."""
    with get_context("spawn").Pool(cores(), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield pool.imap
