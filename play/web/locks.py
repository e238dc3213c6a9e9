"""Keeps writes from waiting long for a lock."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec, TypeVar

from django.db import IntegrityError, OperationalError, connection, transaction

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
TRIES = 30
LOCK_NOT_AVAILABLE = "55P03"


@contextmanager
def impatient() -> Iterator[None]:
    """Makes a locked SQLite database raise OperationalError after 50 ms, inside the block."""
    if connection.vendor != "sqlite":
        yield
        return
    connection.ensure_connection()
    (usual,) = connection.connection.execute("PRAGMA busy_timeout").fetchone()
    connection.connection.execute("PRAGMA busy_timeout = 50")
    try:
        yield
    finally:
        connection.connection.execute(f"PRAGMA busy_timeout = {usual}")


def giving_way(write: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Runs a write in a transaction that starts again whenever another is in its way.

    Deleting a player touches every table, so on PostgreSQL no order of locks suits all the other
    writes. It lets go long before the second after which the server would call it a deadlock. On
    SQLite, transactions take turns anyway.
    """

    @wraps(write)
    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        for _ in range(TRIES if connection.vendor == "postgresql" else 0):
            try:
                with transaction.atomic(), connection.cursor() as cursor:
                    cursor.execute("SET LOCAL lock_timeout = '50ms'")
                    result = write(*args, **kwargs)
                    cursor.execute("SET LOCAL lock_timeout = DEFAULT")  # for an outer transaction
                return result
            except IntegrityError:
                pass  # a new row points at one that was being deleted
            except OperationalError as error:
                if getattr(error.__cause__, "sqlstate", "") != LOCK_NOT_AVAILABLE:
                    raise
            time.sleep(0.05)
        with transaction.atomic():
            return write(*args, **kwargs)

    return run
