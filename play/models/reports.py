"""What visitors send to the staff."""

from django.db import models

from play.models.variants import Variant, WithRules


class Report(models.Model):
    """Something that a visitor has sent in. Only staff ever see it."""

    note = models.TextField(blank=True)
    # A keyed hash of the sender's address, to tell a report that is sent twice.
    sender = models.CharField(max_length=64, db_index=True)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True


class RulesReport(WithRules, Report):
    place = models.CharField(max_length=80, blank=True)
    draft = models.ForeignKey(Variant, models.SET_NULL, null=True, blank=True)

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return self.place or "No place given"
