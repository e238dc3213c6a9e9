"""A reviewed hand's page: one moment of the walkthrough, from one seat."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.http import QueryDict
from django.urls import reverse

from play.coach.turns import (
    hides_exchange,
    is_cut_short,
    start_of,
    view_on_turn,
    where_it_stops,
    why_no_advice,
)
from play.engine import Record, read_record, write_record
from play.engine.record.writer import write_known
from play.table.board import Board
from play.table.south import turned_to_south
from play.table.summary import Summary
from play.table.tricks import SeatHead, seats_across
from play.variants.naming import house_name
from play.wording.position import holding, in_a_line
from play.wording.pronouns import ALONE, side_pronouns
from play.wording.seats import names_at, with_names
from tutorial.models import HandReview
from tutorial.reviews.advice import Advice, advice_for
from tutorial.reviews.credits import Credits, names_in, table_of
from tutorial.reviews.notes import ROUGH
from tutorial.reviews.stepper import Stepper, number_asked
from tutorial.reviews.storing import notes_of, seat_in
from tutorial.reviews.walkthrough import Entry, Walkthrough


@dataclass(frozen=True)
class HandPage:
    hand: HandReview
    walk: Walkthrough
    stepper: Stepper
    is_own: bool

    @classmethod
    def asked_for(cls, hand: HandReview, query: QueryDict, reader: int | None) -> "HandPage":
        """Makes the page that an address asks for.

        A hand that stops early opens at its end, in the seat that is to move.
        """
        record = read_record(hand.record)
        view, players = view_on_turn(record), record.table.rules.players
        asked = number_asked(query, "seat", players, seat_in(hand) % players)
        if record.one_side:
            asked = record.one_side.view.seat
        seat = view.seat if view else asked
        shows_all = query.get("toggle", query.get("cards")) != "seen"
        walk = Walkthrough(record, notes_of(hand), seat, hand.given_turns, shows_all)
        table = table_of(hand.review.game, reader)
        names = names_in(table, hand.number) if table else ()
        walk = replace(walk, credits=Credits.read(hand.credits), names=names)
        is_own = hand.review.player_id == reader
        last = len(walk.entries)
        return cls(hand, walk, Stepper.asked_for(query, last, last if view else 0), is_own)

    @property
    def place(self) -> int:
        return self.stepper.place

    @property
    def cards(self) -> str:
        return "all" if self.walk.shows_all else "seen"

    @property
    def address(self) -> str:
        """Gives the address that opens the hand as it is now shown."""
        shown = {"at": self.place, "cards": self.cards, "seat": self.walk.seat}
        return reverse("hand_review", args=[self.hand.id], query=shown)

    @property
    def entry(self) -> Entry | None:
        return self.walk.entries[self.place - 1] if self.place else None

    @cached_property
    def board(self) -> Board:
        return self.walk.board(self.place)

    @property
    def seats(self) -> dict[int, SeatHead]:
        return seats_across(self.board)

    @cached_property
    def advice(self) -> Advice | None:
        view = view_on_turn(self.walk.record)
        return advice_for(view) if view and self.stepper.is_at_end else None

    @cached_property
    def summary(self) -> Summary | None:
        return Summary(self.walk.view) if self.walk.record.table.is_over else None

    def position(self) -> str:
        """Writes the record up to the decision shown: the move in the note, or the one to come."""
        if self.walk.record.one_side:  # a puzzle needs the whole exchange
            return ""
        if self.stepper.is_at_end and view_on_turn(self.walk.record):
            return self.hand.record
        turn = self.walk.entries[max(self.place - 1, 0)].turn if self.walk.entries else None
        if not (turn and turn.view):
            return ""
        if turn.before:
            return write_record(turned_to_south(turn.before))
        seats = range(turn.table.rules.players)
        held = [turn.view.cards if seat == turn.seat else None for seat in seats]
        return write_known(turn.view.table, held)

    def lesson_position(self) -> tuple[Record, int] | None:
        """Gives the hand and the seat for a step: before the move shown, or else at the end."""
        record, entries = self.walk.record, self.walk.entries
        if self.stepper.is_at_end:
            return record, self.walk.seat
        turn = entries[max(self.place - 1, 0)].turn
        if turn.before:
            return Record.of(turn.before), turn.seat
        if record.one_side:
            view = record.one_side.moments[max(self.place - 1, 0)].view
            if view.table.trump:
                then = replace(record.one_side, view=view)
                return replace(record, table=view.table, one_side=then), view.seat
        elif turn.view:
            view = turn.view
        else:
            return None
        seats = range(view.table.rules.players)
        held = tuple(view.cards if seat == view.seat else None for seat in seats)
        return Record(view.table, held, None, 0), view.seat

    @property
    def about(self) -> str:
        """Describes the hand for the preview of a link."""
        walk, seat = self.walk, self.walk.seat
        _, dealt = start_of(walk.record)
        if view := view_on_turn(walk.record):
            return f"{in_a_line(walk.record.view(view.seat))} What would you do?"
        ending = f" {self.summary.headline}." if self.summary else ""
        held = holding(dealt[seat] or ())
        return f"{held}{ending} Step through it with the coach.".strip()

    @property
    def heading(self) -> str:
        if not self.is_own:
            return "A shared hand"
        return "Advice" if view_on_turn(self.walk.record) else "Review"

    @property
    def game_name(self) -> str:
        return house_name(self.walk.record.table.rules)

    @property
    def back_address(self) -> str:
        if not self.is_own:
            return reverse("home")
        game_id = self.hand.review.game_id
        return reverse("game", args=[game_id]) if game_id else reverse("analyze")

    @property
    def has_other_hands(self) -> bool:
        review = self.hand.review
        return self.is_own and bool(review.game_id or review.hands.count() > 1)

    @property
    def seat_names(self) -> tuple[str, ...]:
        return names_at(self.walk.view)

    @property
    def reason(self) -> str:
        """Gives the coach's reason for the move shown, with people's names."""
        note = self.entry.note if self.entry else None
        return with_names(self.walk.view, note.reason) if note else ""

    @property
    def hides_reason(self) -> bool:
        """Whether to hide the coach's words on another seat's move, which give its cards away."""
        return bool(self.entry and self.walk.hides(self.entry.turn.seat))

    @property
    def shows_luck(self) -> bool:
        """Whether to split luck from skill.

        In a second try, the first's moves would pass for luck, and so would the others' moves
        in a hand that is told from one seat.
        """
        is_partial = self.hand.given_turns or self.walk.record.one_side
        return bool(self.walk.split and self.walk.notes and not is_partial)

    @property
    def why_unjudged(self) -> str:
        record = self.walk.record
        return why_no_advice(record) if hides_exchange(record) else ""

    @property
    def caveat(self) -> str:
        is_rough = self.walk.is_rough or (self.advice and self.advice.is_rough)
        return ROUGH if is_rough else ""

    @property
    def opening(self) -> str:
        """Gives what is said at the deal, before any move."""
        walk = self.walk
        said = [] if self.is_own else [f"“You” are {self.seat_names[walk.seat]} here."]
        if self.why_unjudged:
            said.append(self.why_unjudged)
        elif walk.faults:
            said.append(f"You made {walk.faults}.")
        elif walk.own:
            said.append("The coach finds no fault in your play.")
        if is_cut_short(walk.record):
            said.append(where_it_stops(walk.record))
        if walk.record.side_assumed:
            said.append("Some things are assumed, as listed below.")
        if walk.is_rough:
            said.append("This review is rougher than usual.")
        return " ".join([*said, "Step through, or pick a move below."])

    @property
    def spoken_to(self) -> str:
        """Says whom the coach's "you" means, when the move is another seat's."""
        entry, own = self.entry, self.seat_names[self.walk.seat]
        if entry and entry.stand_in and entry.turn.seat == self.walk.seat:
            return "It does not count as your move. In that place, the coach would say:"
        if not (entry and entry.note) or entry.turn.seat == self.walk.seat:
            return ""
        aside = f" (you are {own})" if own in self.reason else ""
        return f"As the coach would tell {self.seat_names[entry.turn.seat]}{aside}:"

    @property
    def moves_heading(self) -> str:
        if not self.walk.explains_others:
            return "Every move"
        is_solo = side_pronouns(self.walk.record.table.rules) is ALONE
        return f"Why did {'they' if is_solo else 'my partner'} do that?"
