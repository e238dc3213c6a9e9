from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from play.htmx import render_stage
from play.players import ensure_player_id, player_id
from tutorial.progress import record_attempt, solved_puzzles
from tutorial.puzzles import puzzles
from tutorial.views.stage import attempt_from, stage_context


def _next_unsolved(solved: set[int], after: int = 0) -> int | None:
    waiting = [number for number in puzzles() if number not in solved and number != after]
    return min(waiting, key=lambda number: (number < after, number), default=None)


@require_safe
@never_cache
def puzzle_list(request: HttpRequest) -> HttpResponse:
    solved = solved_puzzles(player_id(request))
    context = {
        "puzzles": list(puzzles().values()),
        "solved": solved,
        "next": _next_unsolved(solved),
    }
    return render(request, "tutorial/puzzles.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def puzzle_page(request: HttpRequest, puzzle_id: int) -> HttpResponse:
    if puzzle_id not in puzzles():
        raise Http404
    puzzle = puzzles()[puzzle_id]
    attempt = attempt_from(request, puzzle.step)
    if attempt.outcome.verdict:
        is_solved = attempt.is_done and not attempt.is_revealed
        record_attempt(ensure_player_id(request), puzzle.id, is_solved)
    onward = "All puzzles", reverse("puzzles")
    if attempt.is_done and (
        following := _next_unsolved(solved_puzzles(player_id(request)), puzzle.id)
    ):
        onward = "Next puzzle", reverse("puzzle", args=[following])
    context = {"puzzle": puzzle, "address": request.path, "onward": onward}
    return render_stage(request, "tutorial/puzzle.html", context | stage_context(attempt))
