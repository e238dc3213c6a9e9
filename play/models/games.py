"""A game as it is stored, and the people at its table."""

import uuid
from collections.abc import Iterator
from datetime import timedelta
from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from play.bots import Level
from play.engine import Game
from play.models.deals import DealSet
from play.models.players import Player
from play.models.stored_hand import FORMAT, load_hand
from play.models.variants import WithRules

LEVELS = {level.value: level.title() for level in Level}
LONGEST_NAME = 24
AN_EVENING = timedelta(hours=12)
IN_A_SET = models.Q(deal_set__isnull=False)


class SavedGame(WithRules):
    """A game as its record. It copies its variant, so that editing one never changes it."""

    class Status(models.TextChoices):
        PLAYING = "playing"
        FINISHED = "finished"
        ABANDONED = "abandoned"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    # Those of the player who started it.
    opponents = models.CharField(max_length=20, choices=LEVELS, default=Level.BEGINNER.value)
    partner = models.CharField(max_length=20, choices=LEVELS, default=Level.CLUB.value)
    is_practice = models.BooleanField(default=False)
    is_shared = models.BooleanField(default=False)
    allows_hints = models.BooleanField(default=True)
    # Whoever has it may take an empty seat. Null once it is withdrawn.
    invitation = models.UUIDField(null=True, unique=True)
    # When the host's part last passed to someone else.
    host_changed = models.DateTimeField(null=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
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
    # It counts what a shared table must hear of besides moves, such as a guest sitting down.
    pulse = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(auto_now_add=True)
    updated = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.variant_name}, hand {len(self.hands)}"

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.id])

    @cached_property
    def everyone(self) -> list["Seat"]:
        """Lists the table's rows, with those of people whose seats have gone to others."""
        return list(self.seats.order_by("pk"))

    @cached_property
    def people(self) -> list["Seat"]:
        """Lists the seats that are not the bots' own."""
        return [seat for seat in self.everyone if seat.presence != Seat.Presence.REPLACED]

    @property
    def deal_set_id(self) -> uuid.UUID | None:
        """Gives the set of deals that this game is a try at, if it is one."""
        return self.people[0].deal_set_id if self.is_practice else None

    @property
    def is_playing(self) -> bool:
        return self.status == self.Status.PLAYING

    @property
    def is_choosing_seats(self) -> bool:
        """Whether this is a shared table at which no person has bid yet."""
        first, *later = self.hands
        return self.is_playing and first.get("made") == {} and not (later or "outcome" in first)

    def current(self) -> Game:
        """Loads the game from its latest hand on. A move never needs the earlier ones."""
        return Game((load_hand(self.rules, self.hands[-1]),))

    def records(self, first: int = 0) -> list[str]:
        """Lists each finished hand's record. One that is under way still has hidden cards."""
        return [stored["record"] for stored in self.hands[first:] if "outcome" in stored]


class SeatQuerySet(models.QuerySet["Seat"]):
    def of(self, player_id: int | None) -> "SeatQuerySet":
        return self.filter(player_id=player_id) if player_id else self.none()

    def taken(self) -> "SeatQuerySet":
        """Keeps the seats that have a person, as a late write must not reach one who has gone."""
        return self.filter(player__isnull=False).exclude(presence=Seat.Presence.REPLACED)

    def waiting(self) -> "SeatQuerySet":
        """Keeps the games to go back to. One that was left is among them for a while."""
        playing = self.taken().filter(game__status=SavedGame.Status.PLAYING).select_related("game")
        left_for_good = {"presence": Seat.Presence.LEFT, "since__lt": timezone.now() - AN_EVENING}
        return playing.exclude(**left_for_good).order_by("-game__updated")

    def usual_levels(self) -> dict[str, Level]:
        """Gives the bots' levels that were last chosen. In a set of deals there is no choice."""
        return self.filter(deal_set=None).latest_levels()

    def latest_levels(self) -> dict[str, Level]:
        """Gives the bots' levels in the latest game, or else those for a newcomer."""
        latest = self.order_by("created").values_list("game__opponents", "game__partner").last()
        opponents, partner = latest or (Level.BEGINNER, Level.CLUB)
        return {"opponents": Level(opponents), "partner": Level(partner)}

    def at(self, game_id: uuid.UUID, player_id: int | None) -> "Seat | None":
        """Fetches the player's seat, with its game and the other people there, in one query."""
        seats = self.filter(game_id=game_id).select_related("game")
        rows: list[Seat] = sorted(seats, key=lambda seat: seat.pk)  # quicker than `order_by`
        for seat in rows:
            seat.game = rows[0].game
            seat.game.everyone = rows
        return next((seat for seat in rows if player_id and seat.player_id == player_id), None)


class Seat(models.Model):
    """A person's place in a game, or one that is held for a guest. A bot's own seat has no row."""

    class Presence(models.TextChoices):
        """Whether a seat's person is at the table. If they are not, a bot plays the seat."""

        HERE = "here"
        AWAY = "away"
        # By their own choice, or by the host's. They can come back until a guest takes the seat.
        LEFT = "left"
        FREED = "free"
        # The seat is another row's now. This one keeps the person's history and their review.
        REPLACED = "out"

    game = models.ForeignKey(SavedGame, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, db_index=False)
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    is_host = models.BooleanField(default=False)
    presence = models.CharField(max_length=4, choices=Presence, default=Presence.HERE)
    # When the person last sat down, or a bot took over.
    since = models.DateTimeField(default=timezone.now)
    # For someone who has left: the number of the last hand whose cards they were shown.
    last_hand = models.PositiveSmallIntegerField(default=0)
    # Before the first bid: the seat of someone whom they have asked to change places.
    wants = models.PositiveSmallIntegerField(null=True)
    # Whoever has it may move the seat to their own browser, until the time given.
    handover = models.UUIDField(null=True, unique=True)
    handover_ends = models.DateTimeField(null=True)
    is_coached = models.BooleanField(default=False)
    # Whether this one game is shown like real cards, whatever the browser's setting.
    has_real_cards = models.BooleanField(default=False)
    hints = models.PositiveIntegerField(default=0)
    take_backs = models.PositiveIntegerField(default=0)
    # In one hand, as [its number, revision, "hint" or the move stopped], so that none counts twice.
    help_given = models.JSONField(default=list)
    # Kept as hands end, so that the history page need not replay them.
    own_bids = models.JSONField(default=list)
    has_won = models.BooleanField(null=True)
    # For a try at a set of deals: each finished deal's points less Club's, and finally their sum.
    deal_set = models.ForeignKey(
        DealSet, models.SET_NULL, null=True, related_name="seats", db_index=False
    )
    against_par = models.JSONField(default=list)
    total = models.FloatField(null=True)
    created = models.DateTimeField(default=timezone.now)

    objects = SeatQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["player", "created"], name="seats_in_order"),
            models.Index(fields=["player", "created"], name="tries_in_order", condition=IN_A_SET),
            models.Index(fields=["deal_set", "total"], name="tries_by_total", condition=IN_A_SET),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["game", "number"], name="one_to_a_seat", condition=~models.Q(presence="out")
            ),
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_each"),
            models.UniqueConstraint(
                fields=["deal_set", "player"], name="one_try_each", condition=IN_A_SET
            ),
        ]

    def __str__(self) -> str:
        return self.name or self.game.rules.seat_names[self.number]

    @property
    def is_here(self) -> bool:
        return self.presence == self.Presence.HERE

    @property
    def has_left(self) -> bool:
        """Whether the person has given the seat up or lost it, and so is shown no cards."""
        return self.presence not in (self.Presence.HERE, self.Presence.AWAY)

    @property
    def is_empty(self) -> bool:
        return self.player_id is None

    @property
    def had_help(self) -> bool:
        return bool(self.hints or self.take_backs or self.game.retry_of or self.game.puzzle)

    @property
    def help_this_hand(self) -> list[list[int | str]]:
        return [given for given in self.help_given if given[0] == len(self.game.hands)]

    def show_help(self) -> None:
        """Stops showing this game like real cards."""
        self.has_real_cards = False
        Seat.objects.filter(pk=self.pk).update(has_real_cards=False)

    def bids_made(self) -> Iterator[tuple[str, bool, bool]]:
        """Yields each bid that the player won, whether it was made, and whether it had help."""
        for bid, made, *helped in self.own_bids:
            yield bid, made, helped[0] if helped else self.had_help  # 0.1.0 did not keep it
