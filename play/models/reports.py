"""What visitors send to the staff."""

from django.db import models

from play.models.players import Player
from play.models.variants import Variant, WithRules


class Report(models.Model):
    """Something that a visitor has sent in. Only staff ever see it."""

    # Null on a report from release 0.1.0, which did not record whose it was.
    player = models.ForeignKey(Player, models.CASCADE, null=True, editable=False)
    note = models.TextField(blank=True)
    # A keyed hash of the sender's address, to tell a report that is sent twice.
    sender = models.CharField(max_length=64, db_index=True)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True


class RulesReport(WithRules, Report):
    # What the visitor calls these rules, if they gave them a name.
    name = models.CharField(max_length=40, blank=True)
    place = models.CharField(max_length=80, blank=True)
    draft = models.ForeignKey(Variant, models.SET_NULL, null=True, blank=True)

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        if self.name and self.place:
            return f"{self.name}, from {self.place}"
        return self.name or self.place or "No place given"
