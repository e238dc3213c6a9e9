"""The pages that follow a puzzle: studying it, and playing its hand on."""

from uuid import uuid4

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import replace_url

from play.coach.turns import turns_of
from play.engine import Record
from play.games import starting
from play.models import Seat, Variant
from play.templatetags.cards import with_cards
from play.views.lookup import with_rules
from play.web import limits
from play.web.htmx import render_stage
from play.web.markdown import render_markdown
from play.web.rules_links import link
from play.web.visitor import ensure_player_id, player_id
from tutorial.puzzles.puzzle import Puzzle
from tutorial.puzzles.results import attempts_of
from tutorial.puzzles.study import Study
from tutorial.reviews.stepper import Stepper
from tutorial.views.puzzles import levels, next_link, served_puzzle
from tutorial.views.stage import GameName


def _tried_puzzle(request: HttpRequest, variant: Variant, number: int) -> Puzzle | None:
    """Finds a puzzle, or returns None while its answer would spoil a rated first try."""
    puzzle, is_draft = served_puzzle(request, number, variant.rules)
    is_tried = attempts_of(player_id(request)).filter(puzzle=number).exists()
    return puzzle if is_tried or is_draft or puzzle.is_retired else None


@require_safe
@with_rules
def study_page(request: HttpRequest, variant: Variant, puzzle_id: int) -> HttpResponse:
    if not (puzzle := _tried_puzzle(request, variant, puzzle_id)):
        return redirect(link(request, "puzzle", puzzle_id))
    study = Study(puzzle)
    stepper = Stepper.asked_for(request.GET, last=len(study.line) - 1)
    game_name = GameName.of(variant, puzzle.exercise.view.table.rules)
    stream = {"on": request.GET["on"]} if "on" in request.GET else {}
    context = {
        "puzzle": puzzle,
        "note": render_markdown(puzzle.note, with_cards),
        "study": study,
        "game_name": game_name,
        "rules_key": game_name.key,
        "variant": variant,
        "stream": stream,
        "stepper": stepper,
        "action": reverse("study", args=[puzzle.id]),
        "caption": study.line[stepper.place].caption,
        "board": study.board(stepper.place),
        "onward": next_link(request),
        "puzzle_address": link(request, "puzzle", puzzle_id, **stream),
        "levels": levels(request),
        "ticket": uuid4(),
    }
    address = link(request, "study", puzzle_id, at=stepper.place, **stream)
    return replace_url(render_stage(request, "tutorial/study.html", context), address)


@require_POST
@with_rules
def play_on(request: HttpRequest, variant: Variant, puzzle_id: int) -> HttpResponse:
    if not (puzzle := _tried_puzzle(request, variant, puzzle_id)):
        return redirect(link(request, "puzzle", puzzle_id))
    if not (hand := puzzle.exercise.hand):
        raise Http404
    limits.spend(request, limits.GAMES)
    player, name = ensure_player_id(request), GameName.of(variant, hand.table.rules).name
    game_id = starting.ticket_id(player, request.POST.get("ticket"), puzzle_id)
    origin = {"puzzle": puzzle_id, "given_turns": len(turns_of(Record.of(hand)))}
    levels = Seat.objects.of(player).usual_levels()
    return redirect(starting.reopen(game_id, player, hand, name, **origin, **levels))
