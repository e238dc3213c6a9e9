"""What a lesson step and a puzzle both put on the page."""

from typing import Any

from django.http import HttpRequest

from play.engine.cards import CARD_POINTS, RANK_FACES
from play.table.ledger import line_rows, piles, seats_across
from tutorial.attempts import Attempt, read_attempt
from tutorial.glossary import linked
from tutorial.lessons import Step


def attempt_from(request: HttpRequest, step: Step) -> Attempt:
    return read_attempt(step, request.POST) if request.method == "POST" else Attempt(step)


def stage_context(attempt: Attempt) -> dict[str, Any]:
    step, board = attempt.step, attempt.board
    return {
        "attempt": attempt,
        "exercise": step.exercise,
        "board": board,
        "frames": attempt.frames,
        "text": linked(step.text),
        "ask": linked(step.ask),
        "reason": linked(attempt.reason),
        "hint": linked(attempt.hint),
        "piles": piles(board) if step.exercise.view.table.is_over else None,
        "line": line_rows(board, attempt.outcome.line),
        "seats": seats_across(board),
        "values": {RANK_FACES[rank]: value for rank, value in CARD_POINTS.items()},
    }
