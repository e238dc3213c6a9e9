"""One try at a step: an answer, then a retry, a hint, and at last the solution.

The form carries the whole state, so a reload or a second tab cannot confuse it.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from django.http import QueryDict

from play.engine import PitchError, Unreadable
from play.table.board import Board
from play.table.frames import Frame, frames
from play.table.help import Help
from tutorial.exercises.base import Answer, Grading, Moment, Scene
from tutorial.exercises.steps import Step

MAX_VALUES = 40
HELP = ("", "hint", "solution")
"""The help on offer, which moves on with a wrong answer and then with the hint."""


class Watching(NamedTuple):
    """A place in the replay that shows how a wrong move is beaten."""

    move: str
    moments: list[Moment]
    at: int

    @property
    def caption(self) -> str:
        return self.moments[self.at].caption

    @property
    def back(self) -> str:
        """Gives the value of the button that goes one moment back."""
        return f"{self.move} {self.at - 1}" if self.at else ""

    @property
    def onward(self) -> str:
        return f"{self.move} {self.at + 1}" if self.at + 1 < len(self.moments) else ""

    @property
    def is_solution_next(self) -> bool:
        return bool(self.onward) and self.moments[self.at + 1].is_start


@dataclass(frozen=True)
class Attempt:
    step: Step
    grading: Grading = Grading()  # noqa: RUF009 (it is frozen)
    given: Answer = ()
    """What was typed or marked, so that a wrong answer can be corrected in place."""
    help: str = ""
    hint: str = ""
    notice: str = ""
    is_revealed: bool = False
    is_first_try: bool = False
    """Whether this is a verdict with no wrong answer or help before it."""
    watching: Watching | None = None

    @property
    def is_done(self) -> bool:
        return self.grading.verdict == "right"

    @property
    def needs_retry(self) -> bool:
        """Whether a wrong move has changed the table, which must be put back."""
        return self.grading.verdict == "wrong" and bool(self.grading.scenes)

    @property
    def is_open(self) -> bool:
        return not (self.is_done or self.needs_retry or self.watching)

    @property
    def is_helped(self) -> bool:
        """Whether the table's help is back: an answer is in, or the hint has been taken.

        A wrong answer that can be corrected in place is not in, or the help would correct it.
        """
        return bool(not self.is_open or self.grading.kept or self.help == "solution")

    @property
    def is_missed(self) -> bool:
        """Whether the learner has gone wrong, or asked for help."""
        return bool(
            self.grading.verdict == "wrong" or self.hint or self.watching or self.is_revealed
        )

    @property
    def reason(self) -> str:
        if self.is_done:
            return self.step.why or self.grading.reason
        note = dict(self.step.notes).get("".join(self.given[-1:]), "")
        return f"{self.grading.reason} {note if self.grading.verdict else ''}".strip()

    @cached_property
    def board(self) -> Board:
        exercise, grading = self.step.exercise, self.grading
        scene = grading.scenes[-1] if grading.scenes else exercise.scene(grading.kept)
        has_ended = bool(grading.scenes and (grading.verdict or self._is_moving))
        return replace(self._board(scene), lingers=has_ended or exercise.is_about_last_trick)

    @property
    def frames(self) -> list[Frame]:
        if self.watching and not self._is_moving:
            return []
        return list(frames(map(self._board, self.grading.scenes)))

    @property
    def _is_moving(self) -> bool:
        return bool(self.watching and not self.watching.moments[self.watching.at].is_start)

    def _board(self, scene: Scene) -> Board:
        step, grading = self.step, self.grading
        # A replay plays the hand out, even from a step that showed only the bidding.
        parts = step.parts | {"trump", "winning"} if self.watching else step.parts
        if not (self.is_done or grading.kept):
            parts -= step.exercise.hides
        shown = Help.ALL if self.is_helped else step.help & ~step.exercise.giveaways
        return Board(scene.view, parts, scene.open_hands, help=shown)


def read_attempt(step: Step, data: QueryDict) -> Attempt:
    kept = tuple(data.getlist("kept")[:MAX_VALUES])
    names = sorted(name for name in data if name.startswith("answer") or name == "move")
    given = tuple(value for name in names for value in data.getlist(name))[:MAX_VALUES]
    if kept and not _stands(step, kept):
        return Attempt(step, notice="That position does not belong here, so the step starts again.")
    offered = data.get("help", "")
    attempt = Attempt(step, Grading(kept=kept), given, offered if offered in HELP else "")
    match data.get("do"):
        case "retry":
            return attempt
        case "hint":
            hint = step.hint if step.hint and not kept else step.exercise.hint(kept) or step.hint
            return replace(attempt, hint=hint, help="solution")
        case "solution":
            return revealed(step, kept)
    try:
        if "watch" in data:
            return _watch(attempt, data["watch"])
        grading = step.exercise.grade(kept + given)
    except PitchError as error:
        return replace(attempt, notice=str(error))
    is_first_try = bool(grading.verdict) and not attempt.help
    offered = attempt.help or ("hint" if grading.verdict == "wrong" else "")
    return replace(attempt, grading=grading, help=offered, is_first_try=is_first_try)


def _watch(attempt: Attempt, place: object) -> Attempt:
    move, _, at = str(place).rpartition(" ")
    moments = attempt.step.exercise.replay((*attempt.grading.kept, move))
    if at not in map(str, range(len(moments))):
        raise Unreadable("There is no such deal to show.")
    grading = replace(attempt.grading, scenes=moments[int(at)].scenes)
    return replace(attempt, grading=grading, watching=Watching(move, moments, int(at)))


def _stands(step: Step, kept: Answer) -> bool:
    try:
        return step.exercise.grade(kept).verdict is None
    except PitchError:
        return False


def revealed(step: Step, kept: Answer = ()) -> Attempt:
    """Gives the attempt that shows a step's solution, from what has been answered so far."""
    exercise = step.exercise
    solution = exercise.solution(kept)
    grading = exercise.grade(solution)
    if grading.scenes:  # show each move of a line, not only its last
        parts = (solution[:n] for n in range(len(kept) + 1, len(solution) + 1))
        scenes = tuple(scene for part in parts for scene in exercise.grade(part).scenes)
        start = len(scenes[0].view.table.tricks) - (scenes[0].view.table.trick is None)
        line = scenes[-1].view.table.tricks[start:] if scenes[0].open_hands else ()
        grading = replace(grading, scenes=scenes, line=line)
    return Attempt(step, grading, solution, is_revealed=True)
