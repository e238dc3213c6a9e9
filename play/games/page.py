"""A saved game's page: the table as its player sees it, and the ways on from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from play.bots.plain.exchanging import choose_discards
from play.coach.turns import has_choice
from play.engine import Hand, Phase, SeatView
from play.games.moving import seating_of
from play.games.sheet import Sheet
from play.models import SavedGame
from play.table.board import PARTS, Board
from play.table.coaching import Coaching
from play.table.companion import Companion
from play.table.frames import Frame, frames
from play.table.summary import Summary
from play.variants.links import key_for
from play.web.links import Link, game_links


@dataclass(frozen=True)
class GamePage:
    saved: SavedGame
    steps: Sequence[Hand] = ()
    """The hand after each move that this request made."""
    notice: str = ""
    coach: Coaching | None = None
    ticked: Sequence[str] = ()
    """The discards that the player had marked, to show again."""

    @cached_property
    def hand(self) -> Hand:
        return self.steps[-1] if self.steps else self.saved.current().hand

    @cached_property
    def view(self) -> SeatView:
        return self.hand.view(self.saved.seat)

    @cached_property
    def board(self) -> Board:
        parts = PARTS - {"score"} if self.view.table.is_over else PARTS  # the summary has it
        return Board(self.view, parts, advised=self.coach.advised if self.coach else "")

    @property
    def frames(self) -> Iterator[Frame]:
        return frames(Board(step.view(self.saved.seat)) for step in self.steps)

    @cached_property
    def summary(self) -> Summary | None:
        if not self.view.table.is_over:
            return None
        return Summary(self.view, tuple(seating_of(self.saved).blocks(self.hand)))

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.saved, self.view)

    @property
    def companion(self) -> Companion:
        return Companion(self.board)

    @property
    def coachs_offer(self) -> str:
        watching = "I will stop you before a blunder. " * self.saved.is_coached
        return f"{watching}Press Hint on your turn, and I will say what I would do, and why."

    @property
    def rules_key(self) -> str:
        return key_for(self.saved.rules)

    @property
    def heading(self) -> str:
        if self.saved.retry_of:
            return "Second try"
        return "Practice hand" if self.saved.is_practice else self.saved.variant_name

    @property
    def status(self) -> str:
        return self.notice or self.board.prompt

    @property
    def offers_hint(self) -> bool:
        return self.view.is_my_turn and has_choice(self.view)

    @property
    def marked(self) -> Sequence[str]:
        """The cards marked to discard: the coach's, the player's, or else the obvious ones."""
        if not self.board.is_discarding:
            return ()
        if self.coach and isinstance(shown := self.coach.shown, frozenset):
            return [card.code for card in shown]
        return self.ticked or [card.code for card in choose_discards(self.view)]

    @property
    def is_abandoned(self) -> bool:
        return self.saved.status == SavedGame.Status.ABANDONED

    @property
    def is_finished(self) -> bool:
        return self.saved.status == SavedGame.Status.FINISHED

    @property
    def is_drawn(self) -> bool:
        return self.is_finished and not (self.saved.is_practice or self._is_won)

    @property
    def _is_won(self) -> bool:
        return bool(self.summary and self.summary.ending)

    @cached_property
    def origin(self) -> Link | None:
        return game_links().origin(self.saved)

    @property
    def review_address(self) -> str:
        return game_links().review(self.saved, None if self._is_won else len(self.saved.hands))

    @property
    def lesson_address(self) -> str:
        theme = self.coach.verdict.theme if self.coach else ""
        return game_links().lesson(theme, self.saved.rules)

    @property
    def guide_address(self) -> str:
        is_bidding = self.view.table.phase is Phase.AUCTION
        return game_links().guide(self.saved.rules) if is_bidding else ""
