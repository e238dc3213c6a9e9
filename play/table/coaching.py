"""What the coach says at the table: a hint, or a warning about a move that was stopped."""

from dataclasses import dataclass

from play.coach.turns import write_choice
from play.coach.verdicts import Verdict
from play.engine import Phase, SeatView
from play.engine.moves import Choice
from play.wording.english import sentence
from play.wording.moves import named, order
from play.wording.seats import with_names

ANYWAY = "!"
"""Ends the move of a player who insists, so that a second tap on the card itself does not."""


@dataclass(frozen=True)
class Coaching:
    view: SeatView
    verdict: Verdict
    stopped: Choice | None = None

    @property
    def is_warning(self) -> bool:
        return self.stopped is not None

    @property
    def title(self) -> str:
        if self.stopped is None:
            return self._order
        return f"Wait. {sentence(named(self.view, self.stopped))} would be costly."

    @property
    def reason(self) -> str:
        reason = with_names(self.view, self.verdict.reason)
        return f"{self._order} {reason}" if self.is_warning else reason

    @property
    def figures(self) -> str:
        """The rates that back the reason."""
        return self.verdict.figures

    @property
    def _order(self) -> str:
        return f"{order(self.view, self.verdict.best)}."

    @property
    def advised(self) -> str:
        return write_choice(self.view, self.verdict.best)

    @property
    def shown(self) -> Choice:
        """Gives the choice under discussion: the stopped move, or else the best one."""
        return self.verdict.best if self.stopped is None else self.stopped

    @property
    def warned_of(self) -> str:
        return write_choice(self.view, self.shown)

    @property
    def move(self) -> str:
        """Gives the value of the button that makes the stopped move anyway."""
        return ("keep" if isinstance(self.stopped, frozenset) else self.warned_of) + ANYWAY

    @property
    def place(self) -> str:
        """Names the part of the page to cover. It leaves clear what the player must press next."""
        phase = self.view.table.phase
        if phase in (Phase.DISCARD, Phase.CALL):
            return "table"
        return "hand" if phase is Phase.PLAY or self.is_warning else "calls"
