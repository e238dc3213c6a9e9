"""Takes consistent copies of the database while the site runs.

A copy leaves out failed sign-ins. They matter for only a few minutes, and those that release 0.2.0
stored may hold passwords.
"""

import os
import sqlite3
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

FAILED_SIGN_INS = "axes_accessattempt"


def backups_folder() -> Path:
    folder = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder


def back_up(target: Path | None = None, label: str = "") -> Path:
    """Copies the database to a new file or into a folder, and returns the copy's path.

    In a folder, the copy is named for the time and the label.
    """
    is_sqlite = connection.vendor == "sqlite"
    if is_sqlite and not Path(source := connection.settings_dict["NAME"]).exists():
        raise CommandError(f"There is no database at {source}. Check PITCH_DATA_DIR.")
    target = target or backups_folder()
    if target.is_dir():
        stem = f"pitch-{timezone.now():%Y%m%d-%H%M%S-%f}"
        if is_sqlite and is_half_migrated():
            label = "half-migrated"
        stem = f"{stem}-{label}" if label else stem
        target /= f"{stem}.sqlite3" if is_sqlite else f"{stem}.dump"
    if target.exists():
        raise CommandError(f"{target} is already there, and is left alone.")
    try:
        with _draft_of(target) as draft:
            if is_sqlite:
                _copy_sqlite(draft)
            else:
                _dump_postgresql(draft)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Cannot write {target}: {getattr(error, 'strerror', error)}") from None
    return target


def is_half_migrated() -> bool:
    """Whether the SQLite database began to be migrated, and has not finished."""
    with connection.cursor() as cursor:
        return bool(cursor.execute("PRAGMA user_version").fetchone()[0])


def mark_half_migrated(is_half: bool) -> None:
    """Keeps that mark in the database's own file, so that restoring a backup clears it."""
    connection.cursor().execute(f"PRAGMA user_version = {int(is_half)}")


@contextmanager
def _draft_of(target: Path) -> Iterator[Path]:
    """Gives a file to write, which takes the target's name only once it is whole."""
    draft = target.with_name(f"{target.name}.partial")
    with (settings.DATA_DIR / "backup.lock").open("w") as turn:
        locks.lock(turn, locks.LOCK_EX)  # so any other draft is one that a kill left behind
        for left_behind in (draft, *target.parent.glob("pitch-*.partial*")):
            left_behind.unlink(missing_ok=True)
        try:
            draft.touch(0o600)
            yield draft
            draft.rename(target)
        finally:
            draft.unlink(missing_ok=True)


def _copy_sqlite(draft: Path) -> None:
    live = sqlite3.connect(connection.settings_dict["NAME"], timeout=20)
    scratch = sqlite3.connect("", isolation_level=None)  # a file with no name, which cannot linger
    with closing(live), closing(scratch):
        live.backup(scratch)
        if FAILED_SIGN_INS in connection.introspection.table_names():
            scratch.execute(f"DELETE FROM {FAILED_SIGN_INS}")
        scratch.execute("VACUUM INTO ?", [str(draft)])


def _dump_postgresql(draft: Path) -> None:
    options = ["--format=custom", f"--exclude-table-data={FAILED_SIGN_INS}", f"--file={draft}"]
    (_, *arguments), variables = connection.client.settings_to_cmd_args_env(
        connection.settings_dict, options
    )
    try:
        subprocess.run(["pg_dump", *arguments], env=os.environ | (variables or {}), check=True)
    except FileNotFoundError:
        raise CommandError("A backup needs pg_dump. Install PostgreSQL's client.") from None
    except subprocess.CalledProcessError:
        raise CommandError("pg_dump failed, so no backup was made.") from None
