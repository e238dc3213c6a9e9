from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser, call_command
from django.utils import timezone

from pitchsite.storage import refuse_newer_database
from play.management.arguments import whole_number
from play.models import Player
from play.wording.english import counted

AT_A_TIME = 50


class Command(BaseCommand):
    help = "Delete guests who have stayed away, with all that they stored. Accounts are kept."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--days",
            type=whole_number(1, 36_500),
            default=settings.GUEST_DAYS,
            metavar="N",
            help="since their last visit (default: %(default)s, when their cookie has expired)",
        )
        parser.add_argument("--dry-run", action="store_true", help="only count them")

    def handle(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        refuse_newer_database()
        since = timezone.now().date() - timedelta(days=days)
        stale = Player.objects.filter(user=None, last_seen__lt=since)
        guests = counted(stale.count(), "guest")
        if dry_run:
            self.stdout.write(f"{guests} would be deleted.")
            return
        # A few at a time, so that players' moves get a turn at the database.
        while keys := list(stale.values_list("pk", flat=True)[:AT_A_TIME]):
            stale.filter(pk__in=keys).delete()
        call_command("clearsessions")
        self.stdout.write(f"Deleted {guests}.")
