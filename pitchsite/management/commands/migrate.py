from typing import Any

from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from pitchsite.backups import back_up
from pitchsite.storage import refuse_newer_database


class Command(migrate.Command):
    """Django's own, made safe for a site that holds data. Whatever migrates comes through here."""

    def handle(self, *args: Any, **options: Any) -> None:
        is_shared = connection.vendor == "postgresql"
        if is_shared:  # servers that start together take turns
            connection.cursor().execute("SELECT pg_advisory_lock(1)")
        if not options["prune"]:
            refuse_newer_database()
        self.needs_backup = not is_shared and MigrationRecorder(connection).has_table()
        super().handle(*args, **options)
        if is_shared:
            connection.cursor().execute("SELECT pg_advisory_unlock(1)")

    def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
        if self.needs_backup and action in ("apply_start", "unapply_start"):
            self.needs_backup = False
            self.stdout.write(f"Before migrating, the database was copied to {back_up()}")
        super().migration_progress_callback(action, *args, **kwargs)
