"""Tells a fault of the disk or the database, which needs a sentence, from a bug."""

import errno
import logging
import sqlite3

from django.db import OperationalError

FULL = "The disk is full."
READ_ONLY = "The disk or the database is read-only."
LOCKED = "Another program has locked the database."
NO_ANSWER = "The database does not answer."
DAMAGED = "The database file is damaged. Restore a backup."

OF_THE_SYSTEM = {
    errno.ENOSPC: FULL,
    errno.EDQUOT: FULL,
    errno.EROFS: READ_ONLY,
    errno.EACCES: "A file's permissions are in the way.",
}
OF_SQLITE = {
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_IOERR: "The disk is full or failing.",
    sqlite3.SQLITE_CANTOPEN: "The database cannot be opened. Check its permissions and its disk.",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}
OF_POSTGRESQL = {"53100": FULL, "25006": READ_ONLY, "57P01": NO_ANSWER}


def outage(error: BaseException | None) -> str | None:
    """Looks beneath the error too, as Django reports a session that it cannot save as ended."""
    if error is None:
        return None
    return _named(error) or outage(error.__cause__ or error.__context__)


def _named(error: BaseException) -> str | None:
    if isinstance(error, OSError):
        return OF_THE_SYSTEM.get(error.errno or 0)
    if code := getattr(error, "sqlite_errorcode", None):
        return OF_SQLITE.get(code & 0xFF)  # the higher bits only add detail
    # psycopg has no code where the server was never reached, or has gone.
    if isinstance(error, OperationalError) and getattr(error.__cause__, "sqlstate", "") is None:
        return NO_ANSWER
    return OF_POSTGRESQL.get(getattr(error, "sqlstate", ""))


def describe(error: BaseException | None) -> str | None:
    """One line for the operator, with the words of whatever failed first."""
    if not (error and (cause := outage(error))):
        return None
    while not _named(error) and (beneath := error.__cause__ or error.__context__):
        error = beneath
    return f"{cause} ({' '.join(str(error).split())})"


class OneLine(logging.Filter):
    """Logs an outage without a traceback, which would repeat for every request."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info and (line := describe(record.exc_info[1])):
            path = getattr(getattr(record, "request", None), "path", record.name)
            record.msg, record.args, record.exc_info = "%r: %s", (path, line), None
        return True
