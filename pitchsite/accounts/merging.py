"""Signing in brings the guest's progress into the account, in a fixed number of queries."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest

from pitchsite.accounts.joined_rating import rate_again
from play.games.sets.players import join_tries
from play.models import DealSet, KeptRules, Pad, Player, RulesReport, SavedGame, Seat
from play.web.locks import giving_way
from tutorial.models import (
    CheckAnswer,
    DailySession,
    Mistake,
    PlayedHand,
    PracticeDay,
    PuzzleAttempt,
    PuzzleReport,
    Review,
    Skill,
    StaffPuzzle,
    StepDone,
    Streak,
)
from tutorial.puzzles.bank import GAMES, shipped

OTHER_RULES = (
    "Your account's rules are in use. Those you chose as a guest are kept, on the Rules page."
)
# The fields that make two players' rows twins, of which a player may have only one.
KEYS: dict[Any, tuple[str, ...]] = {
    KeptRules: ("key",),
    StepDone: ("family", "lesson", "step", "rules"),
    CheckAnswer: ("family", "lesson", "step", "rules"),
    Mistake: ("key",),
    Skill: ("name",),
    Streak: ("family",),
    PuzzleAttempt: ("puzzle",),
    Seat: ("game",),
    PracticeDay: ("day",),
    DailySession: (),
}


@giving_way
def adopt_guest(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """Receives `user_logged_in`."""
    own, _ = Player.objects.select_for_update().get_or_create(user=user)
    guests = Player.objects.select_for_update().filter(user=None)
    if guest := guests.filter(pk=request.session.get("player", 0)).first():
        has_other_rules = own.own_rules and guest.own_rules not in ("", own.own_rules)
        merge(guest, own)
        if has_other_rules:
            messages.info(request, OTHER_RULES)
    request.session["player"] = own.pk


def merge(guest: Player, own: Player) -> None:
    both_are_rated = all(PuzzleAttempt.objects.filter(player=p).exists() for p in (guest, own))
    _join_sets(guest, own)
    _detach_second_reviews(guest, own)
    _forget_seats_lost(guest, own)
    _join_played_hands(guest, own)
    _join_mistakes(guest, own)
    _join_check_answers(guest, own)
    _join_streaks(guest, own)
    _drop_the_lesser_session(guest, own)
    _join_skills(guest, own, _drop_second_attempts(guest, own))
    for model in KEYS:
        model.objects.filter(~Exists(_twin(model, own)), player=guest).update(player=own)
    for model in (Pad, Review, RulesReport, PuzzleReport):
        model.objects.filter(player=guest).update(player=own)
    if both_are_rated:
        rate_again(own.pk)
    own.own_rules = own.own_rules or guest.own_rules
    own.save()
    guest.delete()


def _twin(model: Any, *players: Player) -> QuerySet[Any]:
    """A subquery for these players' twin of the outer row."""
    same = {name: OuterRef(name) for name in KEYS[model]}
    twin: QuerySet[Any] = model.objects.filter(player__in=players, **same)
    return twin


def _join_sets(guest: Player, own: Player) -> None:
    """Where both played a deal of a set, the first try counts and the second goes."""
    joined = join_tries(guest, own)
    by_later = {tries.later.pk: tries for tries in joined}
    played = PlayedHand.objects.filter(game__in=by_later).only("game", "number")
    taken_over = [hand for hand in played if hand.number > by_later[hand.game_id].kept]
    for hand in taken_over:
        hand.game, hand.player = by_later[hand.game_id].first, own
    PlayedHand.objects.bulk_update(taken_over, ["game", "player"])
    SavedGame.objects.filter(pk__in=by_later).delete()
    DealSet.objects.filter(maker=guest).update(maker=own)


def _detach_second_reviews(guest: Player, own: Player) -> None:
    """Where both sat at one table, the guest's seat is given up, and its review stands alone."""
    Review.objects.filter(player=guest, game__seats__player=own).update(game=None)


def _forget_seats_lost(guest: Player, own: Player) -> None:
    """Where the account no longer has its seat at a table, the guest's is the one to keep."""
    lost = Seat.objects.filter(player=own, presence=Seat.Presence.REPLACED)
    lost.filter(Exists(_twin(Seat, guest))).delete()


def _join_played_hands(guest: Player, own: Player) -> None:
    """Where both sat at one table, the guest's hands go with the seat that is given up."""
    shared = Seat.objects.filter(player=own, game=OuterRef("game"))
    PlayedHand.objects.filter(~Exists(shared), player=guest).update(player=own)


def _join_mistakes(guest: Player, own: Player) -> None:
    """One that either has mended is mended. Otherwise the sooner date holds."""
    sooner = _twin(Mistake, guest).filter(Q(due=None) | Q(due__lt=OuterRef("due")))
    Mistake.objects.filter(Exists(sooner), player=own).update(due=Subquery(sooner.values("due")))


def _join_streaks(guest: Player, own: Player) -> None:
    longer = _twin(Streak, guest).filter(best__gt=OuterRef("best"))
    Streak.objects.filter(Exists(longer), player=own).update(best=Subquery(longer.values("best")))


def _drop_the_lesser_session(guest: Player, own: Player) -> None:
    """Keeps the later day's session, or of two on one day, that which has come further."""
    same_day = Q(day=OuterRef("day"), place__gt=OuterRef("place"))
    better = _twin(DailySession, guest).filter(Q(day__gt=OuterRef("day")) | same_day)
    DailySession.objects.filter(Exists(better), player=own).delete()


def _join_check_answers(guest: Player, own: Player) -> None:
    for earned in ({"is_right": True}, {"is_revisited": True}):
        theirs = _twin(CheckAnswer, guest).filter(**earned)
        CheckAnswer.objects.filter(Exists(theirs), player=own).update(**earned)


def _drop_second_attempts(guest: Player, own: Player) -> list[PuzzleAttempt]:
    """Where both tried a puzzle, the earlier attempt counts. Returns the later ones."""
    both, twin = (
        PuzzleAttempt.objects.filter(player__in=(guest, own)),
        _twin(PuzzleAttempt, guest, own),
    )
    both.filter(Exists(twin.filter(solved=True)), solved=False).update(solved=True)
    seconds = both.filter(Exists(twin.filter(pk__lt=OuterRef("pk"))))
    dropped = list(seconds)
    seconds.delete()
    return dropped


def _join_skills(guest: Player, own: Player, dropped: list[PuzzleAttempt]) -> None:
    """Adds up both sides' counts, less the puzzle attempts that were dropped."""
    skills = {skill.name: skill for skill in Skill.objects.filter(player=own)}
    for theirs in Skill.objects.filter(player=guest):
        ours = skills.setdefault(theirs.name, theirs)
        if ours is not theirs:
            ours.tried, ours.right = ours.tried + theirs.tried, ours.right + theirs.right
            ours.rung = max(ours.rung, theirs.rung)
            if theirs.due and (ours.due is None or theirs.due < ours.due):
                ours.due, ours.card = theirs.due, theirs.card
                ours.missed_under = theirs.missed_under
    themes = _themes() if dropped else {}
    for attempt in dropped:
        credits = attempt.credits
        if credits is None:
            credits = dict.fromkeys(themes.get(attempt.puzzle, ()), attempt.right_first_time)
        for skill in (skills[name] for name in credits if name in skills):
            # A later bank may give a puzzle a theme that it was never counted under.
            skill.tried = max(skill.tried - 1, 0)
            skill.right = min(max(skill.right - credits[skill.name], 0), skill.tried)
    joined = ["tried", "right", "rung", "due", "card", "missed_under"]
    Skill.objects.bulk_update(skills.values(), joined)


def _themes() -> dict[int, list[str]]:
    staffs = {saved.number: saved.themes for saved in StaffPuzzle.objects.only("themes")}
    return {n: puzzle.themes for game in GAMES for n, puzzle in shipped(game).items()} | staffs
