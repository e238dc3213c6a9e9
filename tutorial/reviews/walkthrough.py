"""A reviewed hand, laid out to be stepped through from one seat."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from play.coach.turns import Turn, start_of, turns_of
from play.coach.verdicts import Grade
from play.engine import Card, Record, SeatView, Suit, Table
from play.engine.cards import Cards
from play.table.board import Board
from play.web.links import Link
from play.wording.english import counted, listed
from play.wording.moves import move_made
from play.wording.seats import NamedView, seat_does, seat_name
from tutorial.course.theme_lessons import lesson_link
from tutorial.reviews.credits import Credits
from tutorial.reviews.luck import Split, split
from tutorial.reviews.notes import Note

MARKS = {Grade.FINE: "", Grade.INACCURACY: "•", Grade.MISTAKE: "••", Grade.BLUNDER: "•••"}


class Entry(NamedTuple):
    """One turn. Its place counts from 1, as place 0 is the deal."""

    place: int
    turn: Turn
    note: Note | None
    stage: str
    told: str
    is_given: bool
    """Whether a second try took it from the first."""
    stand_in: str
    """Who made the move in place of the seat's person, if anyone did."""

    @property
    def mark(self) -> str:
        return MARKS[Grade(self.note.grade)] if self.note else ""

    @property
    def look(self) -> str:
        """Gives the entry's CSS class."""
        return "plain" if self.note is None else "wrong" if self.note.better else "right"

    @property
    def lesson(self) -> Link | None:
        return lesson_link(self.note.lesson, self.turn.table.rules) if self.note else None

    @property
    def can_be_retried(self) -> bool:
        return bool(self.note and self.note.better and self.turn.before)

    @property
    def why_unjudged(self) -> str:
        if self.is_given:
            return "This move is from the first try, so it is not judged here."
        if self.turn.held[self.turn.seat] is None:
            return "The record does not give that player's cards."
        if self.turn.names_too_few:
            return "The record does not name every card, so this is not judged."
        if self.turn.view:
            return "The coach passed over this move, to keep the review quick."
        return "There was no real choice."

    @property
    def card(self) -> Card | None:
        return self.turn.choice if isinstance(self.turn.choice, Card) else None

    @property
    def word(self) -> str:
        choice = self.turn.choice
        if isinstance(choice, frozenset):
            return f"−{self.turn.discard.size}{'?' if self.turn.discard.is_assumed else ''}"
        if isinstance(choice, int):
            return self.turn.table.rules.bid_name(choice)
        return choice.symbol if isinstance(choice, Suit) else "out"


@dataclass(frozen=True)
class Walkthrough:
    record: Record
    notes: list[Note]
    seat: int
    given_turns: int = 0
    shows_all: bool = True
    credits: Credits | None = None
    names: tuple[str, ...] = ()
    """What the seats are called, if not by the compass."""

    @cached_property
    def view(self) -> SeatView:
        return self._view_of(self.record.table, ())

    def _view_of(self, table: Table, cards: Cards) -> SeatView:
        if self.names:
            return NamedView(table, self.seat, cards, names=self.names)
        return SeatView(table, self.seat, cards)

    @cached_property
    def entries(self) -> list[Entry]:
        notes, entries = {note.turn: note for note in self.notes}, []
        table, _ = start_of(self.record)
        for number, turn in enumerate(turns_of(self.record)):
            stage = table.phase.value.capitalize().replace("Auction", "Bids")
            if turn.table.plays:
                stage = f"Trick {len(table.tricks) + 1}"
            elif table.exchange and table.exchange.is_drawn and stage == "Discard":
                stage = "Again" if table.turn in table.exchange.discarders else stage
            told, is_given = self._told(turn), number < self.given_turns
            if stand_in := self.credits.stand_in(turn) if self.credits else "":
                told = self._told_of(stand_in, turn.seat, told)
            note = notes.get(number)
            entries.append(Entry(number + 1, turn, note, stage, told, is_given, stand_in))
            table = turn.table
        return entries

    def _told_of(self, stand_in: str, seat: int, told: str) -> str:
        """Makes "You play the 3♥." into "A bot plays the 3♥ for you."."""
        name = seat_name(self.view, seat)
        action = told.removeprefix(f"{name} ").removesuffix(".")
        if seat == self.seat:
            name, (verb, space, rest) = "you", action.partition(" ")
            action = f"{verb}{'es' if verb.endswith('s') else 's'}{space}{rest}"
        return f"{stand_in} {action} for {name}."

    def hides(self, seat: int) -> bool:
        return not self.shows_all and seat != self.seat

    def _told(self, turn: Turn) -> str:
        cards = turn.choice
        is_hidden = turn.names_too_few or (cards and self.hides(turn.seat))
        if not (isinstance(cards, frozenset) and (is_hidden or turn.discard.is_assumed)):
            return move_made(self.view, turn.seat, turn.choice, turn.table)
        face_up = sorted(cards & {*turn.table.face_up, *turn.table.plain_face_up})
        shown = f", with the {listed(face_up)} face up" if face_up else ""
        said = f"{seat_does(self.view, turn.seat, 'discard')} {counted(turn.discard.size, 'card')}"
        return f"{said}{shown}{' (assumed)' if turn.discard.is_assumed else ''}."

    @property
    def rows(self) -> list[tuple[str, list[Entry | None]]]:
        """Makes a row for each round of bids and for each trick, with a column for each seat."""
        seats = self.record.table.rules.seats_from(self.seat)
        rows: list[tuple[str, list[Entry | None]]] = []
        for stage, entries in groupby(self.entries, key=lambda entry: entry.stage):
            rounds: list[dict[int, Entry]] = []
            for entry in entries:
                if not rounds or entry.turn.seat in rounds[-1]:  # a second turn starts a new row
                    rounds.append({})
                rounds[-1][entry.turn.seat] = entry
            rows += ((stage, list(map(by_seat.get, seats))) for by_seat in rounds)
        return rows

    @property
    def own(self) -> list[Entry]:
        judged = (entry for entry in self.entries if entry.note and not entry.stand_in)
        return [entry for entry in judged if entry.turn.seat == self.seat]

    @property
    def is_rough(self) -> bool:
        return any(note.is_rough for note in self.notes)

    @property
    def offers_retries(self) -> bool:
        return any(entry.can_be_retried for entry in self.entries)

    @property
    def explains_others(self) -> bool:
        return any(note.seat != self.seat for note in self.notes)

    @property
    def faults(self) -> str:
        """Counts the seat's faults in words, as in "1 costly mistake and 2 slips"."""
        grades = Counter(entry.note.grade for entry in self.own if entry.note)
        counts = [
            counted(grades[g], g.words) for g in reversed(Grade) if g != Grade.FINE and grades[g]
        ]
        return listed(counts) if counts else ""

    @cached_property
    def split(self) -> Split | None:
        table = self.record.table
        stood_in = {entry.place - 1 for entry in self.entries if entry.stand_in}
        return split(table, self.seat, self.notes, stood_in) if table.is_over else None

    def board(self, place: int) -> Board:
        turn = self.entries[place - 1].turn if place else None
        table, held = (turn.table, turn.held) if turn else start_of(self.record)
        hands = tuple(cards or () for cards in held)
        knows_others = any(cards for seat, cards in enumerate(hands) if seat != self.seat)
        view = self._view_of(table, hands[self.seat])
        open_hands = hands if self.shows_all and knows_others else ()
        return Board(view, open_hands=open_hands, lingers=True)
