"""A game against bots, as it is stored."""

import uuid
from collections.abc import Iterator

from django.db import models
from django.urls import reverse
from django.utils import timezone

from play.bots import Level
from play.engine import Game, write_record
from play.models.players import Player
from play.models.stored_hand import FORMAT, load_hand
from play.models.variants import WithRules

LEVELS = {level.value: level.title() for level in Level}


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
    # In the latest hand, as [revision, "hint" or the move stopped], so that none counts twice.
    help_given = models.JSONField(default=list)
    # Kept as hands end, so that the history page need not replay them.
    own_bids = models.JSONField(default=list)
    has_won = models.BooleanField(null=True)
    # For a lesson's practice hands: its slug, and by seat the ranks of one suit that each is dealt.
    lesson = models.SlugField(blank=True, db_index=False)
    holdings = models.JSONField(default=dict)
    # For a second try: the reviewed hand that it came from, and how many turns it took from there.
    retry_of = models.UUIDField(null=True)
    # For a hand that is played on from a puzzle: its number.
    puzzle = models.PositiveIntegerField(null=True)
    given_turns = models.PositiveSmallIntegerField(default=0)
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
        return bool(self.hints or self.take_backs or self.retry_of or self.puzzle)

    def bids_made(self) -> Iterator[tuple[str, bool, bool]]:
        """Each bid that the player won, whether it was made, and whether that hand had help."""
        for bid, made, *helped in self.own_bids:
            yield bid, made, helped[0] if helped else self.had_help  # 0.1.0 did not keep it

    def current(self) -> Game:
        """The game from its latest hand on. A move never needs the earlier ones."""
        return Game((load_hand(self.rules, self.hands[-1]),))

    def records(self, first: int = 0) -> list[str]:
        """Without a hand that is under way, whose cards are still hidden."""
        rules = self.rules
        hands = (load_hand(rules, stored) for stored in self.hands[first:])
        return [write_record(hand) for hand in hands if hand.table.is_over]
