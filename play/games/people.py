"""Describes the people at a table, as one of them sees them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse

from play.engine import Hand, SeatView, Table
from play.games.choosing_seats import needs_asking
from play.games.joining import has_handover
from play.models import SavedGame, Seat
from play.wording.english import listed
from play.wording.seats import NamedView


class Place(NamedTuple):
    """A line of the page that lists the seats."""

    number: int
    name: str
    about: str
    seat: Seat | None
    way_to_sit: str
    """The label of the button that moves the reader here, while seats can be chosen."""


@dataclass(frozen=True)
class People:
    """The names, marks and invitation of a table, for the person in the seat `own`."""

    own: Seat

    @property
    def _saved(self) -> SavedGame:
        return self.own.game

    @cached_property
    def _seats(self) -> list[Seat | None]:
        """Lists the seats by number, with None for a bot's own."""
        people = {seat.number: seat for seat in self._saved.people}
        return list(map(people.get, range(self._saved.rules.players)))

    @cached_property
    def _names(self) -> tuple[str, ...]:
        compass = self._saved.rules.seat_names
        return tuple(str(seat or name) for seat, name in zip(self._seats, compass, strict=True))

    def view(self, hand: Hand) -> SeatView:
        view = hand.view(self.own.number)
        if not self._saved.is_shared:
            return view
        return NamedView(view.table, view.seat, view.cards, view.discarded, self._names)

    @cached_property
    def marks(self) -> tuple[str, ...]:
        return tuple(map(_mark, self._seats)) if self._saved.is_shared else ()

    def waiting_for(self, table: Table) -> str:
        if table.is_over or not (seat := self._seats[table.turn]):
            return ""
        if seat.is_empty:
            return f"Waiting for a friend to take {seat}'s seat."
        is_helped = any(given[1] == self._saved.revision for given in seat.help_this_hand)
        return f"Waiting for {seat}, who has had a hint." if is_helped else f"Waiting for {seat}."

    @property
    def help_taken(self) -> str:
        helped = [seat for seat in self._saved.people if seat.help_this_hand]
        names = (
            listed("you" if seat == self.own else str(seat) for seat in helped) if helped else ""
        )
        return f"The coach helped {names}." if names and self._saved.is_shared else ""

    @property
    def awaited(self) -> int:
        return sum(seat.is_empty and seat.is_here for seat in self._saved.people)

    @property
    def invitation(self) -> str:
        """Gives the address at which guests join. Only the host is given it."""
        saved = self._saved
        is_open = self.own.is_host and saved.invitation and saved.is_playing
        return reverse("join", args=[saved.invitation]) if is_open else ""

    @property
    def is_inviting(self) -> bool:
        """Whether the reader has a link to send, and a seat is waiting for a guest."""
        return bool(self.invitation and self.awaited)

    @property
    def places(self) -> list[Place]:
        numbers = self._saved.rules.seats_from(self.own.number)
        return [
            Place(n, self._names[n], self._about(n), self._seats[n], self._way_to_sit(n))
            for n in numbers
        ]

    def _way_to_sit(self, number: int) -> str:
        seat = self._seats[number]
        if seat == self.own or not self._saved.is_choosing_seats or number == self.own.wants:
            return ""
        must_ask = seat and needs_asking(seat) and seat.wants != self.own.number
        return "Ask to swap" if must_ask else "Sit here"

    @property
    def host(self) -> Seat | None:
        return next((seat for seat in self._saved.people if seat.is_host), None)

    @property
    def asker(self) -> Seat | None:
        """Finds someone who has asked to change seats with the reader."""
        askers = (seat for seat in self._saved.people if seat.wants == self.own.number)
        return next(askers, None) if self._saved.is_choosing_seats else None

    @property
    def sides(self) -> str:
        """Says how the reader is seated, while that can still be changed."""
        rules, own = self._saved.rules, self.own
        if own.wants is not None:
            return f"You asked {self._names[own.wants]} to swap."
        left, *others = rules.seats_from(own.number)[1:]
        partners = [n for n in others if rules.column_of(n) == rules.column_of(own.number)]
        if len(partners) != 1:
            return f"{self._names[left]} is on your left."
        partner = self._seats[partners[0]]
        if partner and not partner.is_empty:
            return f"Your partner is {partner}."
        return f"Your partner is {'yet to come' if partner else 'a bot'}."

    @property
    def handover(self) -> str:
        """Gives the address that moves the reader's seat to another browser, if they made one."""
        own = self.own
        return reverse("move_seat", args=[own.game_id, own.handover]) if has_handover(own) else ""

    def _about(self, number: int) -> str:
        rules, seat = self._saved.rules, self._seats[number]
        is_ours = rules.column_of(number) == rules.column_of(self.own.number)
        applies = {
            "you": seat == self.own,
            "your partner": is_ours and seat != self.own,
            "on your left": number == rules.left_of(self.own.number) and rules.players > 2,
            "on your right": rules.left_of(number) == self.own.number and rules.players > 2,
            "a bot": seat is None,
            "the host": seat and seat.is_host,
            "empty": seat and seat.is_empty,
            "free for a guest": seat and seat.has_left and not seat.is_empty,
            "played by a bot for now": seat and not seat.is_here,
        }
        return ", ".join(words for words in applies if applies[words]).capitalize()


def _mark(seat: Seat | None) -> str:
    if seat is None:
        return ""
    if not seat.is_here:
        return "bot"
    if seat.is_empty:
        return "empty"
    return "hint" if seat.help_this_hand else ""
