"""A saved game's page: the table as one person sees it, and the ways on from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse

from play.bots.rule_based.exchanging import choose_discards
from play.coach.turns import has_choice
from play.engine import Hand, Phase, SeatView
from play.games.people import People
from play.games.seating import Seating
from play.games.seen import Seen
from play.games.sets.comparison import Comparison
from play.games.sets.playing import deal_at
from play.games.sheet import Sheet
from play.games.traffic import is_crowded
from play.models import SavedGame, Seat
from play.table.board import PARTS, Board
from play.table.coaching import Coaching
from play.table.frames import Frame, frames
from play.table.help import Help
from play.table.side_panel import SidePanel
from play.table.summary import Summary
from play.variants.links import key_for
from play.web.links import Link, game_links
from play.wording.seats import with_names


@dataclass(frozen=True)
class GamePage:
    seat: Seat
    steps: Sequence[Hand] = ()
    """The hand after each move that the person has yet to see."""
    notice: str = ""
    coach: Coaching | None = None
    ticked: Sequence[str] = ()
    """The discards that the player had marked, to show again."""
    before: Hand | None = None
    """The hand as they last saw it, if the steps are news of others' moves."""
    ahead: "GamePage | None" = None
    """The next hand's page, if it has been dealt while this one's summary is being read."""
    chosen_help: Help = Help.ALL
    """The help that the browser's setting asks for in every game."""

    @property
    def saved(self) -> SavedGame:
        return self.seat.game

    @cached_property
    def people(self) -> People:
        return People(self.seat)

    @cached_property
    def hand(self) -> Hand:
        return self.steps[-1] if self.steps else self.before or self.saved.current().hand

    @cached_property
    def view(self) -> SeatView:
        return self.people.view(self.hand)

    @property
    def has_real_cards(self) -> bool:
        return self.help is Help.NONE

    @property
    def help(self) -> Help:
        return Help.NONE if self.seat.has_real_cards else self.chosen_help

    @cached_property
    def board(self) -> Board:
        parts = PARTS - {"score"} if self.view.table.is_over else PARTS  # the summary has it
        advised = self.coach.advised if self.coach else ""
        return Board(self.view, parts, advised=advised, marks=self.people.marks, help=self.help)

    @property
    def frames(self) -> Iterator[Frame]:
        views = map(self.people.view, self.steps)
        boards = (Board(view, marks=self.people.marks, help=self.help) for view in views)
        return frames(boards, self.before.table if self.before else None)

    @cached_property
    def summary(self) -> Summary | None:
        if not self.view.table.is_over:
            return None
        return Summary(self.view, tuple(Seating.of(self.saved).blocks(self.hand)))

    @cached_property
    def comparison(self) -> Comparison | None:
        """Sets a finished hand beside Club's, if it is a deal of a set."""
        deal = deal_at(self.saved, len(self.saved.hands)) if self.summary else None
        return Comparison(self.seat, deal) if deal else None

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.saved, self.view)

    @property
    def side_panel(self) -> SidePanel:
        return SidePanel(self.board)

    @property
    def coachs_offer(self) -> str:
        if not self.saved.allows_hints:
            return "There are no hints at this table. Review any hand with me once it is over."
        watching = "I will stop you before a costly mistake. " if self.seat.is_coached else ""
        return f"{watching}Press Hint on your turn, and I will say what I would do, and why."

    @property
    def again_address(self) -> str:
        return reverse("new_game", query={"rules": key_for(self.saved.rules)})

    @property
    def offers_rematch(self) -> bool:
        return self.is_finished and self.saved.is_shared

    @property
    def heading(self) -> str:
        if self.seat.deal_set:
            return str(self.seat.deal_set)
        if self.saved.retry_of:
            return "Second try"
        return "Practice hand" if self.saved.is_practice else self.saved.variant_name

    @property
    def status(self) -> str:
        waiting = self.people.waiting_for(self.view.table)
        return with_names(self.view, self.notice) or self.board.prompt or waiting

    @property
    def afterword(self) -> str:
        """Gives the remark that goes before the summary's own notes: a notice, or who had help."""
        return with_names(self.view, self.notice) or self.people.help_taken

    @property
    def may_move(self) -> bool:
        return self.seat.is_here and self.view.is_my_turn

    @property
    def polls(self) -> bool:
        return self.saved.is_shared and self.saved.is_playing

    @property
    def seen(self) -> Seen:
        now = (self.ahead or self).saved
        return Seen(now.revision, now.pulse, len(self.saved.hands), len(self.hand.moves))

    @property
    def repeats_summary(self) -> bool:
        """Whether this is news with no move, which must not play or speak the summary again."""
        return self.before is not None and not self.steps

    @property
    def offers_hint(self) -> bool:
        return self.saved.allows_hints and self.may_move and has_choice(self.view)

    @property
    def marked(self) -> Sequence[str]:
        """Lists the marked discards: the coach's, the player's, or else the obvious ones."""
        if not self.board.is_discarding:
            return ()
        if self.coach and not self.ticked and isinstance(shown := self.coach.shown, frozenset):
            return [card.code for card in shown]
        if self.ticked or Help.DISCARDS not in self.help:
            return self.ticked
        return [card.code for card in choose_discards(self.view)]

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
        if self.seat.deal_set:
            return Link("Back to the set", self.seat.deal_set.get_absolute_url())
        return game_links().origin(self.saved)

    @property
    def progress_address(self) -> str:
        return game_links().progress(self.saved.rules)

    @property
    def review_address(self) -> str:
        return game_links().review(self.saved, None if self._is_won else len(self.saved.hands))

    @property
    def judging_address(self) -> str:
        """Where a hand's summary asks for it to be judged, unless it would be turned away."""
        return game_links().judging(self.saved) if self.summary and not is_crowded() else ""

    @property
    def for_real_cards(self) -> list[Link]:
        """Links to what to take to a real table, once a whole game against the bots is over."""
        if not self.is_finished or self.saved.is_practice or self.saved.is_shared:
            return []
        key = key_for(self.saved.rules)
        return [
            Link("Page for tonight", game_links().tonight(key)),
            Link("Score pad", reverse("new_pad", query={"rules": key})),
        ]

    @property
    def lesson_address(self) -> str:
        theme = self.coach.verdict.topic if self.coach else ""
        return game_links().lesson(theme, self.saved.rules)

    @cached_property
    def onward(self) -> Link | None:
        return game_links().onward(self.saved)

    @property
    def guide_address(self) -> str:
        is_bidding = self.view.table.phase is Phase.AUCTION
        return game_links().guide(self.saved.rules) if is_bidding else ""
