import uuid
from functools import lru_cache

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from play.bots import Level
from play.engine import Game, Rules, Table, write_record
from play.rulebook.links import MARK
from play.seating import Seating
from play.storage import FORMAT, load_hand

LEVELS = {level.value: level.title() for level in Level}


class Player(models.Model):
    """Someone with progress to keep. The browser's session holds the id."""

    created = models.DateTimeField(auto_now_add=True)
    last_seen = models.DateField(auto_now_add=True)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True)
    # The browser that a guest has just come in by.
    arrival = models.CharField(max_length=64, unique=True, null=True)  # noqa: DJ001
    # A variant's key, which need not be a row.
    own_rules = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Player {self.pk}"


class Usage(models.Model):
    """How often one browser or address has done a limited thing in one hour."""

    key = models.CharField(max_length=64)
    hour = models.DateTimeField()
    count = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hour", "key"], name="one_count_an_hour")]

    def __str__(self) -> str:
        return f"{self.count} from {self.hour}"


class WithRules(models.Model):
    options = models.JSONField(default=dict, editable=False)

    class Meta:
        abstract = True

    @property
    def rules(self) -> Rules:
        return _rules(tuple(self.options.items()))


@lru_cache(maxsize=256)
def _rules(options: tuple[tuple[str, str], ...]) -> Rules:
    """Shared, so that checking the rules and ranking their trumps is done once."""
    return Rules().changed(dict(options))


class VariantQuerySet(models.QuerySet["Variant"]):
    def published(self) -> "VariantQuerySet":
        return self.filter(is_published=True)


class Variant(WithRules):
    name = models.CharField(max_length=60)
    slug = models.SlugField(unique=True, help_text="The last part of the page's address.")
    text = models.TextField(
        blank=True, max_length=20_000, help_text="Markdown, shown above the generated rules."
    )
    position = models.PositiveSmallIntegerField(default=100, help_text="Lower is listed first.")
    is_published = models.BooleanField(
        "published", default=False, help_text="Only staff can see and play a draft."
    )
    # The fields as last shipped, which tells a staff edit from an outdated copy.
    shipped = models.JSONField(default=dict, editable=False)

    objects = VariantQuerySet.as_manager()

    class Meta:
        ordering = ["position", "name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("variant", args=[self.slug])

    @property
    def is_house(self) -> bool:
        return self.slug.startswith(MARK)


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


class SavedGameQuerySet(models.QuerySet["SavedGame"]):
    def of(self, player_id: int | None) -> "SavedGameQuerySet":
        return self.filter(player_id=player_id) if player_id else self.none()

    def waiting(self) -> "SavedGameQuerySet":
        return self.filter(status=SavedGame.Status.PLAYING).order_by("-updated")

    def usual_levels(self) -> dict[str, Level]:
        """Those of the latest game, or else a newcomer's."""
        latest = self.only("opponents", "partner").order_by("created").last() or self.model()
        return {"opponents": Level(latest.opponents), "partner": Level(latest.partner)}


class SavedGame(WithRules):
    """A game as its record. It copies its variant, so that editing one never changes it."""

    class Status(models.TextChoices):
        PLAYING = "playing"
        FINISHED = "finished"
        ABANDONED = "abandoned"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE)
    seat = models.PositiveSmallIntegerField()
    opponents = models.CharField(max_length=20, choices=LEVELS, default=Level.BEGINNER.value)
    partner = models.CharField(max_length=20, choices=LEVELS, default=Level.CLUB.value)
    is_practice = models.BooleanField(default=False)
    is_coached = models.BooleanField(default=False)
    hints = models.PositiveIntegerField(default=0)
    take_backs = models.PositiveIntegerField(default=0)
    # Kept as hands end, so that the history page need not replay them.
    own_bids = models.JSONField(default=list)
    has_won = models.BooleanField(null=True)
    # For a lesson's practice hands: its slug, and by seat the ranks of one suit that each is dealt.
    lesson = models.SlugField(blank=True, db_index=False)
    holdings = models.JSONField(default=dict)
    # For a second try: the reviewed hand that it came from.
    retry_of = models.UUIDField(null=True)
    variant_name = models.CharField(max_length=60)
    format = models.PositiveSmallIntegerField(default=FORMAT)
    hands = models.JSONField()
    status = models.CharField(max_length=9, choices=Status, default=Status.PLAYING)
    revision = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(auto_now_add=True)
    updated = models.DateTimeField(default=timezone.now)

    objects = SavedGameQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["player", "created"], name="games_in_order")]

    def __str__(self) -> str:
        return f"{self.variant_name}, hand {len(self.hands)}"

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.id])

    @property
    def had_help(self) -> bool:
        return bool(self.hints or self.take_backs or self.retry_of)

    @property
    def seating(self) -> Seating:
        return Seating(self.seat, Level(self.opponents), Level(self.partner))

    def current(self) -> Game:
        """The game from its latest hand on. A move never needs the earlier ones."""
        return Game((load_hand(self.rules, self.hands[-1]),))

    def records(self, first: int = 0) -> list[str]:
        """Without a hand that is under way, whose cards are still hidden."""
        rules = self.rules
        hands = (load_hand(rules, stored) for stored in self.hands[first:])
        return [write_record(hand) for hand in hands if hand.table.is_over]

    def tables(self) -> list[Table]:
        rules = self.rules
        return [load_hand(rules, stored).table for stored in self.hands]
