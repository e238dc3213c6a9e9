"""The one page on how a player is doing."""

from collections import defaultdict
from datetime import datetime
from typing import Any, NamedTuple

from django.contrib import messages
from django.db.models import Count, Min, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from play.coach.themes import THEMES
from play.engine import PRESETS
from play.engine.families import MODELS, Family, family_of
from play.models import Seat, Variant
from play.views.lookup import with_rules
from play.web.rules_links import link
from play.web.visitor import player_id
from tutorial.course.lessons import Lesson
from tutorial.course.path import Leg
from tutorial.course.progress import course_progress, forget_lesson, next_lesson
from tutorial.course.staff_lessons import staff_lessons, with_staff_unit
from tutorial.models import Skill
from tutorial.puzzles.ratings import Rating
from tutorial.puzzles.results import attempts_of, standing_attempts
from tutorial.puzzles.skills import ENOUGH_TRIES, best_and_worst_themes, skills_of
from tutorial.reviews.mistakes import mistakes_of
from tutorial.standing.judging import judge_pending
from tutorial.standing.standing import Standing, families_played, standing_of
from tutorial.today.planning import from_games, skill_titles
from tutorial.views.charts import Scale, level_chart, points, rating_chart
from tutorial.views.lessons import with_lesson
from tutorial.views.other_games import other_games

PUZZLES_CHARTED = 50
GAMES_COUNTED = 20
"""The bids are those of this many games, so that they show how one plays now."""


class Due(NamedTuple):
    things: int
    now: list[str]
    later: list[tuple[datetime, str]]


@require_safe
@never_cache
@with_rules
def progress_page(request: HttpRequest, variant: Variant) -> HttpResponse:
    player, family = player_id(request), family_of(variant.rules)
    # A table names its family alone, so that the player's own game is shown if it is one of them.
    played = next((each for each in Family if each == request.GET.get("family")), family)
    if played != family:
        return redirect(link(request, "progress", rules=MODELS[played]))
    judge_pending(player, family)
    standing, skills = standing_of(player, variant.rules), list(skills_of(player))
    context = {
        "variant": variant,
        "other_games": other_games(player, variant.rules),
        "standing": standing,
        "level": _level(standing),
        "other_levels": {
            MODELS[each]: PRESETS[MODELS[each]].name
            for each in families_played(player)
            if each != family
        },
        "puzzles": _puzzles(player, family, skills),
        "course": _course(player, variant),
        "due": _due(player, skills),
        "bids": _make_rates(player),
        "games_counted": GAMES_COUNTED,
    }
    return render(request, "tutorial/progress.html", context)


def _level(standing: Standing) -> dict[str, Any] | None:
    """Lays the level out among the bots' marks, best first, and splits it by stage."""
    if not (level := standing.level):
        return None
    rungs = sorted([*standing.marks, ("You", level.cost)], key=lambda rung: rung[1])
    # After a hand or two the range is so wide that to fit it in would flatten every bar.
    reach = 2 * max(abs(cost) for _, cost in rungs)
    scale = Scale.over([*dict(rungs).values(), max(level.low, -reach / 4), min(level.high, reach)])
    by_stage = Scale.over(stage.cost for stage in standing.stages)
    costs = [period.cost for period in standing.history]
    return {
        **level._asdict(),
        "size": points(abs(level.cost)),
        "range": f"{points(level.low)} to {points(level.high)}",
        "whisker": (scale.place(level.low), scale.place(level.high)),
        "bars": [scale.bar(name, cost) for name, cost in rungs],
        "stages": [by_stage.bar(stage.title, stage.cost) for stage in standing.stages],
        "chart": level_chart(costs, standing.history[0].hands) if costs[1:] else None,
        "about": f"Points given up a hand, oldest first: {', '.join(map(points, costs))}",
    }


def _puzzles(player: int | None, family: Family, skills: list[Skill]) -> dict[str, Any]:
    latest = attempts_of(player).filter(family=family.value).reverse()[: PUZZLES_CHARTED + 1]
    ratings = [Rating().rating, *list(latest.values_list("rating", flat=True))[::-1]]
    ratings = ratings[-PUZZLES_CHARTED - 1 :]
    first_tries = standing_attempts(player).filter(family=family.value)
    strongest, weakest = best_and_worst_themes(skills)
    return {
        **first_tries.aggregate(tried=Count("pk"), right=Count("pk", Q(right_first_time=True))),
        "rating": ratings[-1],
        "chart": rating_chart(ratings) if ratings[1:] else None,
        "about": f"Your rating after each puzzle, from {ratings[0]:.0f} to {ratings[-1]:.0f}",
        "rankings": {
            heading: [(skill, THEMES[skill.name]) for skill in chosen]
            for heading, chosen in (("Strongest themes", strongest), ("Weakest themes", weakest))
            if chosen
        },
        "enough_tries": ENOUGH_TRIES,
    }


def _course(player: int | None, variant: Variant) -> dict[str, Any]:
    staffs = staff_lessons(variant)
    progress = course_progress(player, variant.rules, staffs)
    known = [entry for entry in progress.values() if entry.is_known]
    return {
        "known": len(known),
        # A preview counts as done once anything else is begun.
        "undoable": [entry for entry in known if not entry.lesson.is_preview],
        "count": len(progress),
        "next": next_lesson(progress),
        "legs": [Leg.of(unit, progress) for unit in with_staff_unit(variant.rules, staffs)],
    }


def _due(player: int | None, skills: list[Skill]) -> Due:
    titles, now = skill_titles(), timezone.now()
    schedule = sorted((s.due, titles[s.name]) for s in skills if s.due and s.name in titles)
    due = [title for when, title in schedule if when <= now]
    later = [(when, title) for when, title in schedule if when > now]
    mistakes = mistakes_of(player).aggregate(
        due_now=Count("pk", filter=Q(due__lte=now)),
        waiting=Count("pk", filter=Q(due__gt=now)),
        soonest=Min("due", filter=Q(due__gt=now)),
    )
    things = len(due) + mistakes["due_now"]
    if mistakes["due_now"]:
        due.insert(0, from_games(mistakes["due_now"]))
    if mistakes["waiting"]:
        later.append((mistakes["soonest"], from_games(mistakes["waiting"])))
    return Due(things, due, sorted(later))


def _make_rates(player: int | None) -> dict[str, list[tuple[str, list[str]]]]:
    """Counts how often bids were made, by variant and then by bid, without help and with it."""
    seats = Seat.objects.of(player).select_related("game").order_by("-created")
    needed = ("own_bids", "hints", "take_backs", "game__variant_name", "game__retry_of")
    results = defaultdict[str, dict[str, tuple[list[bool], list[bool]]]](dict)
    for seat in seats.only(*needed, "game__puzzle")[:GAMES_COUNTED]:
        for bid, made, had_help in seat.bids_made():
            results[seat.game.variant_name].setdefault(bid, ([], []))[had_help].append(made)

    def rate(made: list[bool]) -> str:
        return f"{sum(made)} of {len(made)} ({sum(made) / len(made):.0%})" if made else "–"

    return {
        name: [(bid, list(map(rate, bids[bid]))) for bid in sorted(bids, key=lambda b: (len(b), b))]
        for name, bids in results.items()
    }


@require_POST
@with_lesson
def mark_not_done(request: HttpRequest, variant: Variant, lesson: Lesson) -> HttpResponse:
    if player := player_id(request):
        forget_lesson(player, variant.rules, lesson)
        messages.success(request, f"“{lesson.title}” is marked as not done.")
    return redirect(link(request, "progress"))
