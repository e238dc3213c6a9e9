"""Sets a finished deal beside Club's play of it: the two results, and where the two parted."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse

from play.coach.turns import Turn, turns_of
from play.engine import PASS, Hand, Phase, Record, Suit, Table
from play.engine.moves import Choice
from play.games.sets.results import COACH_IS_BUSY, NEAR_TIE, cost_in_words, points, shown
from play.models import Deal, Seat
from play.models.stored_hand import StoredHand, load_hand
from play.table.board import Board
from play.table.pieces import Face
from play.table.side_panel import SidePanel
from play.web.links import game_links
from play.wording.english import listed
from play.wording.outcomes import THROWN_IN, bidders_fate


@dataclass(frozen=True)
class Playing:
    """One playing of a deal from South: the person's or Club's."""

    who: str
    seat: Seat
    stored: StoredHand

    @cached_property
    def hand(self) -> Hand:
        return load_hand(self.seat.game.rules, self.stored)

    @property
    def points(self) -> str:
        return shown(points(self.seat.game.rules, self.stored))

    @property
    def outcome(self) -> str:
        """Says how the bid came out, as in "West bid 3 in hearts and was set"."""
        outcome = self.stored["outcome"]
        if not outcome["trump"]:
            return THROWN_IN
        rules, scores = self.seat.game.rules, tuple(self.stored["scores"])
        auction = Table(rules, self.stored["dealer"], scores, tuple(outcome["bids"]))
        bidder = self._name(auction.bidder)
        fate = bidders_fate(outcome["made"], is_plural=bidder == "You")
        return f"{bidder} bid {auction.bid_name} in {outcome['trump']} and {fate}"

    @property
    def bids(self) -> str:
        table = self.hand.table
        bids = (f"{self._name(seat)} {table.rules.bid_name(bid)}" for seat, bid in table.bidding)
        return ", ".join(bids)

    @property
    def seats(self) -> list[str]:
        return [self.who, *self.panel.seats[1:]]

    @cached_property
    def panel(self) -> SidePanel:
        return SidePanel(Board(self.hand.view(self.seat.number)))

    def _name(self, seat: int) -> str:
        return self.who if seat == self.seat.number else self.seat.game.rules.seat_names[seat]


class Parting(NamedTuple):
    """The first turn at which the person did not do as Club did."""

    turn: int
    """Its index among the hand's turns."""
    table: Table
    own: Choice
    clubs: Choice

    @property
    def sentence(self) -> str:
        table, own, clubs = self.table, self.own, self.clubs
        if isinstance(own, frozenset) and isinstance(clubs, frozenset):
            changes = {"kept": clubs - own, "discarded": own - clubs}
            said = [f"{verb} the {listed(sorted(c))}" for verb, c in changes.items() if c]
            return f"Unlike Club, you {' and '.join(said)}."
        when = f"In trick {len(table.tricks) + 1} you" if table.phase is Phase.PLAY else "You"
        return f"{when} {self._did(own)}, where Club {self._did(clubs)}."

    def _did(self, choice: Choice) -> str:
        table = self.table
        if isinstance(choice, int):
            return "passed" if choice == PASS else f"bid {table.rules.bid_name(choice)}"
        if isinstance(choice, Suit):
            return f"named {choice.plural}"
        verb = "called" if table.phase is Phase.CALL else "played" if table.trick else "led"
        return f"{verb} the {choice}"


@dataclass(frozen=True)
class Comparison:
    """A deal that the person has finished, and Club's par on it."""

    seat: Seat
    deal: Deal

    @cached_property
    def own(self) -> Playing:
        return Playing("You", self.seat, self.seat.game.hands[self.deal.number - 1])

    @cached_property
    def clubs(self) -> Playing:
        return Playing("Club", self.seat, self.deal.clubs_hand)

    @property
    def both(self) -> tuple[Playing, Playing]:
        return self.own, self.clubs

    @property
    def against_par(self) -> str:
        return shown(self.seat.against_par[self.deal.number - 1])

    @property
    def headline(self) -> str:
        """Gives the two results, and after the last deal the total."""
        said = f"{self.deal}: you {self.own.points}, Club {self.clubs.points}."
        total = self.seat.total
        return said if total is None else f"{said} In all, {shown(total)} against Club."

    @property
    def address(self) -> str:
        return reverse("set_deal", args=[self.deal.deal_set_id, self.deal.number])

    @property
    def cards(self) -> tuple[Face, ...]:
        return Board(view := self.own.hand.restart().view(self.seat.number)).sort(view.cards)

    @property
    def review_address(self) -> str:
        place = self.parting.turn + 1 if self.parting else None
        return game_links().review(self.seat.game, self.deal.number, place)

    @cached_property
    def parting(self) -> Parting | None:
        own, clubs = (turns_of(Record.of(playing.hand)) for playing in self.both)
        for number, (turn, other) in enumerate(zip(own, clubs, strict=False)):
            if turn.seat == self.seat.number == other.seat and _differ(turn, other):
                assert turn.before
                return Parting(number, turn.before.table, turn.choice, other.choice)
        return None

    @property
    def with_club(self) -> str:
        """Says how the bid came out with Club in the person's seat, if it came out otherwise."""
        outcome = self.clubs.outcome
        if outcome.replace(self.clubs.who, self.own.who) == self.own.outcome:
            return ""
        if outcome.startswith(self.clubs.who):
            return f"{outcome}."
        return f"At Club's table, {outcome.lower() if outcome == THROWN_IN else outcome}."

    @property
    def how_it_parted(self) -> str:
        return self.parting.sentence if self.parting else "You made every choice as Club did."

    @property
    def what_it_cost(self) -> str:
        """Words the cost of the choice at the parting, and of the later ones if they add to it.

        The coach judges the hand now if it has not yet, so the reply to a move must not ask.
        """
        if self.parting is None:
            return ""
        if (costs := game_links().costs(self.seat).get(self.deal.number)) is None:
            return COACH_IS_BUSY
        cost, is_clear = costs.choices.get(self.parting.turn, (0, False))
        doubt = "may have " if abs(cost) >= NEAR_TIE and not is_clear else ""
        said = f"With luck left out, that {doubt}{cost_in_words(cost)}."
        if abs(later := costs.total - cost) < NEAR_TIE:
            return said
        return f"{said} Your later choices {cost_in_words(later)}."


def _differ(turn: Turn, other: Turn) -> bool:
    """Whether two choices differ. Where only trumps are played, one plain card is like another."""
    table, own, clubs = turn.table, turn.choice, other.choice
    only_trumps = table.rules.follow == "trump_only"
    if only_trumps and isinstance(own, frozenset) and isinstance(clubs, frozenset):
        return len(own) != len(clubs) or any(map(table.is_trump, own ^ clubs))
    return own != clubs
