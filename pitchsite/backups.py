"""Consistent copies of the SQLite database, taken while the site runs."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone


def back_up(target: Path | None = None) -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This site is on PostgreSQL. Back it up with pg_dump.")
    source = Path(connection.settings_dict["NAME"])
    if not source.exists():
        raise CommandError(f"There is no database at {source}. Check PITCH_DATA_DIR.")
    name = f"pitch-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3"
    if target is None:
        (settings.DATA_DIR / "backups").mkdir(exist_ok=True)
        target = settings.DATA_DIR / "backups"
    target = target / name if target.is_dir() else target
    if target.exists():
        raise CommandError(f"{target} is already there, and is left alone.")
    # Written aside and then moved, so that half a copy never passes for a backup.
    draft = target.with_name(f"{target.name}.partial")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        with closing(sqlite3.connect(source, timeout=20)) as live:
            live.execute("VACUUM INTO ?", [str(draft)])
        return draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        if draft.exists():
            draft.unlink()
        raise CommandError(f"Cannot write {target}: {getattr(error, 'strerror', error)}") from None
