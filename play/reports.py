"""Rules that visitors send to the staff."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from play.engine import Rules
from play.models import RulesReport

REPORTS_AN_HOUR = 5


class TooManyReports(Exception):
    pass


@transaction.atomic
def file_report(rules: Rules, place: str, note: str, address: str) -> None:
    """The same report sent twice, as by a double click, is kept once."""
    sender = salted_hmac("rules report", address, algorithm="sha256").hexdigest()
    recent = RulesReport.objects.filter(
        sender=sender, created__gt=timezone.now() - timedelta(hours=1)
    )
    if any(report.rules == rules for report in recent.filter(place=place, note=note)):
        return
    if recent.count() >= REPORTS_AN_HOUR:
        raise TooManyReports
    RulesReport.objects.create(options=rules.options(), place=place, note=note, sender=sender)
