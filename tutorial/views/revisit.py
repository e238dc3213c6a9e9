"""The pages that serve what is due for another go."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from play.coach.themes import THEMES
from play.models import Variant
from play.views.lookup import with_rules
from play.web.links import Link
from play.web.visitor import player_id
from tutorial.course.drills import DRILLS
from tutorial.models import Mistake
from tutorial.puzzles.prompts import pose
from tutorial.puzzles.puzzle import Puzzle
from tutorial.puzzles.skills import due_skills, skills_of
from tutorial.reviews.mistakes import as_puzzle, due_mistakes, mistakes_of, record_try
from tutorial.views.drills import revisit_address
from tutorial.views.puzzles import puzzle_address
from tutorial.views.stage import GameName, RulesNote, Stage, attempt_from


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
    return mistake_stage(request, variant, mistake, puzzle).render(request, "tutorial/mistake.html")


def mistake_stage(
    request: HttpRequest, variant: Variant, mistake: Mistake, puzzle: Puzzle
) -> Stage:
    """Sets a mistake as a puzzle, and records a first try. The day's session asks it too."""
    attempt = attempt_from(request, pose(puzzle))
    if attempt.is_first_try:
        record_try(mistake, puzzle, attempt.is_done)
    rules = puzzle.exercise.view.table.rules
    game, note = GameName.of(variant, rules), RulesNote.against(variant, rules)
    onward = Link("Next", reverse("review"))
    return Stage(attempt, request.path, onward, game, rules_note=note, is_puzzle=True)
