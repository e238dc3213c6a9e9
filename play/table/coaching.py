"""What the coach says at the table: a hint, or a warning about a move that was stopped."""

from typing import NamedTuple

from play.bots.club import Choice
from play.coach.explaining import order
from play.coach.facts import named
from play.coach.turns import write_choice
from play.coach.verdicts import Verdict
from play.engine import SeatView
from play.english import sentence


class Coaching(NamedTuple):
    verdict: Verdict
    stopped: Choice | None = None

    @property
    def shown(self) -> Choice:
        return self.verdict.best if self.stopped is None else self.stopped

    def told(self, view: SeatView) -> dict[str, str]:
        verdict, stopped = self.verdict, self.stopped
        told = {
            "title": f"{order(view, verdict.best)}.",
            "reason": verdict.reason,
            "lesson": verdict.lesson,
            "advised": write_choice(view, verdict.best),
        }
        if stopped is None:
            return told
        return told | {
            "title": f"Wait. {sentence(named(view, stopped))} is a blunder.",
            "reason": f"{told['title']} {verdict.reason}",
            "stopped": write_choice(view, stopped),
            "move": "keep" if isinstance(stopped, frozenset) else write_choice(view, stopped),
        }
