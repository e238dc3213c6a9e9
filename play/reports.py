"""Rules that visitors send to the staff."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.text import slugify

from play.engine import Rules
from play.models import RulesReport, Variant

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


def new_draft(name: str, options: dict[str, str], text: str = "") -> Variant:
    """An unpublished variant, with a slug that is free."""
    stem = slugify(name)[:40] or "variant"
    taken = set(Variant.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    slug = next(
        s for s in (stem, *(f"{stem}-{n}" for n in range(2, len(taken) + 2))) if s not in taken
    )
    return Variant.objects.create(name=name[:60], slug=slug, options=options, text=text)
