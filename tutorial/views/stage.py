"""What a lesson step, a check, a drill and a puzzle all put on the page."""

from typing import Any

from django.http import HttpRequest

from play.engine.cards import CARD_POINTS, RANK_FACES
from play.table.ledger import line_rows, piles, piles_tell_all, seats_across
from tutorial.attempts import Attempt, read_attempt
from tutorial.glossary import linked
from tutorial.steps import Step


def attempt_from(request: HttpRequest, step: Step) -> Attempt:
    return read_attempt(step, request.POST) if request.method == "POST" else Attempt(step)


def stage_context(attempt: Attempt) -> dict[str, Any]:
    step, board = attempt.step, attempt.board
    table = step.exercise.view.table
    is_finished = table.is_over and not step.exercise.is_about_last_trick
    shows_piles = is_finished and (step.exercise.is_about_piles or piles_tell_all(table))
    line = table.tricks if is_finished and not shows_piles else attempt.outcome.line
    has_history = "history" in step.parts and not board.open_hands
    return {
        "attempt": attempt,
        "exercise": step.exercise,
        "board": board,
        "frames": attempt.frames,
        "text": linked(step.text),
        "ask": linked(step.ask),
        "reason": linked(attempt.reason),
        "hint": linked(attempt.hint),
        "is_finished_hand": is_finished,
        "bar": board.bar._replace(target=None) if is_finished else board.bar,
        "piles": piles(board) if shows_piles else None,
        "line": line_rows(board, line),
        "history": line_rows(board, board.table.tricks) if has_history else None,
        "seats": seats_across(board),
        "values": {RANK_FACES[rank]: value for rank, value in CARD_POINTS.items()},
    }
