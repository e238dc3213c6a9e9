"""Tells whether this process is busy with tables, so that work which can wait gives way."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

BUSY_TABLES, SECONDS = 30, 5

_under_way: list[UUID] = []
_moves: deque[tuple[float, UUID]] = deque(maxlen=500)


@contextmanager
def move_at(game_id: UUID) -> Iterator[None]:
    """Notes that a table is moving, for as long as the block lasts."""
    _moves.append((time.monotonic(), game_id))
    _under_way.append(game_id)
    try:
        yield
    finally:
        _under_way.remove(game_id)


def is_busy() -> bool:
    """Whether a table is moving now, or the process is crowded."""
    return bool(_under_way) or is_crowded()


def is_crowded() -> bool:
    """Whether many tables have moved in the last few seconds."""
    since = time.monotonic() - SECONDS
    lately = {game_id for when, game_id in _moves.copy() if when > since}
    return len(lately) >= BUSY_TABLES
