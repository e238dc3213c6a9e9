"""Tells whether this process is busy with tables, so that work which can wait gives way."""

import time
from collections import deque
from uuid import UUID

BUSY_TABLES, SECONDS = 30, 5
"""A process is busy if this many tables have moved in this long."""

_moves: deque[tuple[float, UUID]] = deque(maxlen=500)


def note_move(game_id: UUID) -> None:
    _moves.append((time.monotonic(), game_id))


def is_busy() -> bool:
    since = time.monotonic() - SECONDS
    return len({game_id for when, game_id in _moves.copy() if when > since}) >= BUSY_TABLES
