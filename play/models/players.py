"""Who is playing, and how much they have asked of the site."""

from django.conf import settings
from django.db import models


class Player(models.Model):
    """Someone with progress to keep. The browser's session holds the id."""

    created = models.DateTimeField(auto_now_add=True)
    last_seen = models.DateField(auto_now_add=True)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True)
    # The browser that a guest has just come in by.
    arrival = models.CharField(max_length=64, unique=True, null=True)  # noqa: DJ001
    # The key of the kept rules that are in use.
    own_rules = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Player {self.pk}"


class KeptRules(models.Model):
    """A rule set that a player has made their own, now or earlier."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    # A variant's key, which need not be a row.
    key = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="rules_kept_once")]

    def __str__(self) -> str:
        return self.key


class Usage(models.Model):
    """How often one browser or address has done a limited thing in one hour."""

    key = models.CharField(max_length=64)
    hour = models.DateTimeField()
    count = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hour", "key"], name="one_count_an_hour")]

    def __str__(self) -> str:
        return f"{self.count} from {self.hour}"
