"""Reads the processor time that a server has used, which other jobs disturb little. Linux only."""

import ctypes
import time

from tests.live import process_ids


def _clock_of(pid):
    clock = ctypes.c_int()
    assert ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)) == 0
    return clock.value


def processor_clock(server):
    """Returns a function that gives the seconds used so far by the server and its workers."""
    clocks = list(map(_clock_of, process_ids(server)))
    return lambda: sum(map(time.clock_gettime, clocks))
