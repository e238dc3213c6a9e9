"""The pages of a player's progress, and of what is due for review."""

from django.db.models import Count, Min, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from play.coach.themes import THEMES
from play.engine.families import family_of
from play.models import Variant
from play.views.lookup import with_rules
from play.web.links import Link
from play.web.visitor import player_id
from play.wording.english import counted
from tutorial.course.drills import DRILLS
from tutorial.course.progress import course_progress, next_lesson
from tutorial.course.staff_lessons import staff_lessons
from tutorial.puzzles.prompts import pose
from tutorial.puzzles.ratings import Rating
from tutorial.puzzles.results import attempts_of, standing_attempts
from tutorial.puzzles.skills import (
    ENOUGH_TRIES,
    best_and_worst_themes,
    due_skills,
    skills_of,
)
from tutorial.reviews.mistakes import as_puzzle, due_mistakes, mistakes_of, record_try
from tutorial.views.charts import rating_chart
from tutorial.views.drills import revisit_address
from tutorial.views.other_games import other_games
from tutorial.views.puzzles import puzzle_address
from tutorial.views.stage import GameName, RulesNote, Stage, attempt_from


@require_safe
@never_cache
@with_rules
def progress_page(request: HttpRequest, variant: Variant) -> HttpResponse:
    player = player_id(request)
    own = {"family": family_of(variant.rules).value}
    ratings = [Rating().rating, *attempts_of(player).filter(**own).values_list("rating", flat=True)]
    skills = list(skills_of(player))
    lessons = course_progress(player, variant.rules, staff_lessons(variant))
    strongest, weakest = best_and_worst_themes(skills)
    titles = {name: theme.title for name, theme in THEMES.items()}
    titles |= {name: drill.title for name, drill in DRILLS.items()}
    schedule = sorted((s.due, titles[s.name]) for s in skills if s.due and s.name in titles)
    first_tries = standing_attempts(player).filter(**own).values_list("right_first_time", flat=True)
    now = timezone.now()
    due = [title for when, title in schedule if when <= now]
    later = [(when, title) for when, title in schedule if when > now]
    mistakes = mistakes_of(player).aggregate(
        due_now=Count("pk", filter=Q(due__lte=now)),
        waiting=Count("pk", filter=Q(due__gt=now)),
        soonest=Min("due", filter=Q(due__gt=now)),
    )
    if mistakes["due_now"]:
        due.insert(0, _from_games(mistakes["due_now"]))
    if mistakes["waiting"]:
        later.append((mistakes["soonest"], _from_games(mistakes["waiting"])))
    context = {
        "variant": variant,
        "other_games": other_games(player, variant.rules),
        "rating": ratings[-1],
        "rated": len(ratings) - 1,
        "tried": len(first_tries),
        "right": sum(first_tries),
        "chart": rating_chart(ratings) if ratings[1:] else None,
        "rankings": {
            heading: [(skill, THEMES[skill.name]) for skill in chosen]
            for heading, chosen in (("Strongest themes", strongest), ("Weakest themes", weakest))
            if chosen
        },
        "enough_tries": ENOUGH_TRIES,
        "due": due,
        "later": sorted(later),
        "lessons_done": sum(entry.is_known for entry in lessons.values()),
        "lessons": len(lessons),
        "next_lesson": next_lesson(lessons),
    }
    return render(request, "tutorial/progress.html", context)


def _from_games(positions: int) -> str:
    return f"{counted(positions, 'position')} from your games"


@require_safe
@never_cache
@with_rules
def review(request: HttpRequest, variant: Variant) -> HttpResponse:
    """Leads to a mistake from the player's own games, or to a new position on an overdue skill."""
    player = player_id(request)
    if mistake := due_mistakes(player).first():
        return redirect(mistake)
    for name in due_skills(player):
        if name in THEMES:
            return redirect(puzzle_address(request, variant.rules, name, on="review"))
        if name in DRILLS:
            return redirect(revisit_address(player, skills_of(player).get(name=name)))
    return redirect("progress")


@require_http_methods(["GET", "HEAD", "POST"])
@with_rules
def mistake_page(request: HttpRequest, variant: Variant, number: int) -> HttpResponse:
    mistake = mistakes_of(player_id(request)).filter(pk=number).first()
    if not (mistake and (puzzle := as_puzzle(mistake))):
        return redirect("review")
    attempt = attempt_from(request, pose(puzzle))
    if attempt.is_first_try:
        record_try(mistake, puzzle, attempt.is_done)
    rules = puzzle.exercise.view.table.rules
    game, note = GameName.of(variant, rules), RulesNote.against(variant, rules)
    onward = Link("Next", reverse("review"))
    stage = Stage(attempt, request.path, onward, game, rules_note=note, is_puzzle=True)
    return stage.render(request, "tutorial/mistake.html")
