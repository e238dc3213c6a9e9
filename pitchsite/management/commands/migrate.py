from typing import Any

from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from pitchsite.backups import back_up, backups_folder, is_half_migrated, mark_half_migrated
from pitchsite.storage import refuse_newer_database

BEFORE = "before-upgrade"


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
        is_only_asking = options["plan"] or options["check_unapplied"] or options["prune"]
        if is_shared:
            connection.cursor().execute("SELECT pg_advisory_unlock(1)")
        elif is_half_migrated() and not is_only_asking:
            mark_half_migrated(False)

    def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
        if self.needs_backup and action in ("apply_start", "unapply_start"):
            self.needs_backup = False
            self._keep_a_copy()
        super().migration_progress_callback(action, *args, **kwargs)

    def _keep_a_copy(self) -> None:
        """Backs the database up, unless an upgrade that was stopped has done so already."""
        earlier = sorted(backups_folder().glob(f"pitch-*-{BEFORE}.sqlite3"))
        if is_half_migrated() and earlier:
            self.stdout.write(f"Finishing an upgrade. The copy from before it is {earlier[-1]}")
            return
        self.stdout.write(f"Before migrating, the database was copied to {back_up(label=BEFORE)}")
        mark_half_migrated(True)
