"""What the lesson form's buttons do, other than save. Each keeps all that has been typed."""

from uuid import uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from play.engine import PitchError
from tutorial.admin.drafts import WAITING, Draft, forget, whole_number
from tutorial.admin.positions import without_rules
from tutorial.authoring.staff_deals import deal_for
from tutorial.exercises.staff_tasks import TASKS

NO_GAME = "First choose the lesson's game, at the top of the page."
ERRANDS = {
    "puzzle": "Open a puzzle, and press “Use in a lesson”, below it.",
    "review": "Open a hand's review, step to a move, and press “Use in a lesson”.",
}


def press(request: HttpRequest, draft: Draft) -> HttpResponse:
    """Does what the button says, as in "deal 2", where the number is a step's index."""
    act, _, number = request.POST["do"].partition(" ")
    if act == "discard":
        forget(request, draft.key)
        return redirect(draft.address())
    index = whole_number(number)
    if act == "add" and draft.has_room:
        index = draft.add_step()
    elif index < len(draft.steps):
        _change(draft, act, index)
    draft.keep(request)
    if draft.variant and act == "tap":
        return redirect("admin:tutorial_stafflesson_tap", draft.key, index)
    if draft.variant and act in ERRANDS:
        request.session[WAITING] = [draft.key, index]
        said = '{} What you have typed is kept. <a href="{}">Back to your lesson</a>'
        messages.info(request, format_html(said, ERRANDS[act], draft.address(index)))
        puzzles = reverse("puzzles", query={"rules": draft.variant.slug})
        return redirect(puzzles if act == "puzzle" else "history")
    return redirect(draft.address(index) + ("" if draft.asks_task is None else "-task"))


def _change(draft: Draft, act: str, index: int) -> None:
    task = draft.steps[index]["task"]
    if act == "up":
        draft.move_up(index)
    elif act == "back":
        draft.put_back(index)
    elif act != "add" and draft.variant is None:
        draft.tell(index, NO_GAME)
    elif act == "deal" and task not in TASKS:
        draft.asks_task = index
    elif act == "deal" and draft.variant:
        try:
            dealt = deal_for(task, draft.variant.rules, seed=uuid4().hex)
        except PitchError as error:
            draft.tell(index, str(error))
        else:
            draft.set_position(index, without_rules(dealt))
