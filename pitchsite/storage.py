"""Whether the database can be used."""

from uuid import uuid4

from django.core.management import CommandError
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from play.models import Usage


def describe_database() -> str:
    """Says which database the site uses, without its password."""
    where = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"SQLite, in {where['NAME']}"
    return f"PostgreSQL, named {where['NAME']} on {where['HOST'] or 'this machine'}"


def try_writing() -> None:
    """Commits a change that leaves nothing behind. A full or read-only disk still reads."""
    with transaction.atomic():
        Usage.objects.create(key=uuid4().hex, hour=timezone.now()).delete()


def refuse_newer_database() -> None:
    loader = MigrationLoader(connection)
    if unknown := sorted(loader.applied_migrations.keys() - loader.disk_migrations.keys()):
        raise CommandError(
            f"This database is from a newer release: it has had the migration "
            f"{'.'.join(unknown[0])}, which this one lacks. It is left alone. "
            "Install that release again, or restore a backup from before it."
        )
