"""Everything that the site keeps about a player, as JSON."""

from typing import Any

from pitchsite.accounts.names import failed_sign_ins
from play.models import DealSet, KeptRules, Pad, Player, RulesReport, Seat
from tutorial.models import (
    CheckAnswer,
    DailySession,
    HandReview,
    Mistake,
    PlayedHand,
    PracticeDay,
    PuzzleAttempt,
    PuzzleReport,
    Skill,
    StepDone,
    Streak,
)

GAME_FIELDS = ["created", "variant_name", "status", "is_practice", "opponents", "partner"]
GAME_FIELDS += ["is_shared", "options"]
SEAT_FIELDS = ["name", "is_host", "is_coached", "hints", "take_backs", "has_won"]
SEAT_FIELDS += ["deal_set_id", "against_par", "total"]
# Never the seed or the cards, as a set's maker plays it too.
SET_FIELDS = ["id", "created", "title", "variant_name", "options"]
PAD_FIELDS = (
    "created",
    "variant_name",
    "options",
    "names",
    "first_dealer",
    "entries",
    "seating",
    "next_dealer",
    "removals",
)
TABLES: dict[str, tuple[Any, tuple[str, ...]]] = {
    "kept_rules": (KeptRules, ("key",)),
    "lesson_steps": (StepDone, ("lesson", "step", "created", "family", "rules")),
    "check_answers": (
        CheckAnswer,
        ("lesson", "step", "is_right", "retake", "is_revisited", "family", "rules"),
    ),
    "puzzles": (
        PuzzleAttempt,
        ("puzzle", "created", "right_first_time", "solved", "rating", "family", "credits"),
    ),
    "skills": (Skill, ("name", "tried", "right", "due", "missed_under", "rung")),
    "streaks": (Streak, ("family", "puzzles", "is_over", "best")),
    "mistakes": (Mistake, ("position", "due")),
    "played_hands": (
        PlayedHand,
        ("family", "ended", "number", "seat", "own_moves", "cost", "share", "partings"),
    ),
    "practice_days": (PracticeDay, ("day",)),
    "daily_sessions": (DailySession, ("day", "rules_key", "options", "parts", "place", "leak")),
    "pads": (Pad, PAD_FIELDS),
    "rules_reports": (RulesReport, ("created", "name", "place", "note", "options")),
    "puzzle_reports": (PuzzleReport, ("created", "puzzle", "note")),
}
SIGN_IN_FIELDS = ["attempt_time", "ip_address", "user_agent", "failures_since_start"]


def export(player: Player) -> dict[str, Any]:
    user, seats = player.user, Seat.objects.of(player.pk).select_related("game").order_by("created")
    reviews = HandReview.objects.filter(review__player=player).order_by("review__created", "number")
    return {
        "format": 1,
        "account": user and {"name": user.username, "email": user.email},
        "failed_sign_ins": list(failed_sign_ins(user).values(*SIGN_IN_FIELDS)) if user else [],
        "since": player.created,
        "own_rules": player.own_rules,
        **{
            name: list(model.objects.filter(player=player).order_by("pk").values(*fields))
            for name, (model, fields) in TABLES.items()
        },
        "games": [
            {name: getattr(seat.game, name) for name in GAME_FIELDS}
            | {name: getattr(seat, name) for name in SEAT_FIELDS}
            | {"seat": seat.number, "record": "\n".join(seat.game.records())}
            for seat in seats
        ],
        "deal_sets": list(
            DealSet.objects.filter(maker=player).order_by("created").values(*SET_FIELDS)
        ),
        "reviewed_hands": list(reviews.values("id", "record", "verdicts")),
    }
