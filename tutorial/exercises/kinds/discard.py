"""The Discard exercise: choose the best of a few ways to discard, as all are too many to value."""

from typing import NamedTuple

from play.bots.club import liked_choices
from play.bots.valuation import value_choices
from play.coach.natural_moves import natural_discards
from play.engine import IllegalMove, Phase, SeatView, read_cards
from play.engine.moves import Choice
from play.wording.english import sentence
from play.wording.moves import named
from tutorial.exercises.base import Answer, ContentError, Grading
from tutorial.exercises.kinds.best import Best
from tutorial.exercises.standards import SAMPLES, is_plainly_wrong

MOST_OFFERED = 3
MARGIN = 3
"""Standard errors to spare, so that a set which is offered as wrong stays wrong when graded."""


class Offer(NamedTuple):
    value: str
    label: str


def sets_to_weigh(view: SeatView) -> list[Choice]:
    return list(dict.fromkeys([*natural_discards(view), *liked_choices(view)]))


class Discard(Best):
    kind = "discard"
    is_move = False

    def _check_position(self) -> None:
        exchange = self.view.table.exchange
        if self.view.table.phase is not Phase.DISCARD or (exchange and exchange.is_mid_turn):
            raise ContentError("The record must stop just before a player's discards.")

    def _choices(self) -> list[Choice]:
        """Picks the best set of discards, and the likeliest of those that are plainly worse."""
        sets = sets_to_weigh(self.view)
        values = value_choices(self.view, sets, SAMPLES // 2, seed=0)
        wrong = [each for each in sets if is_plainly_wrong(values[each], MARGIN)]
        return [next(iter(values)), *wrong][:MOST_OFFERED]

    def inputs(self, given: Answer, grading: Grading) -> list[Offer]:
        """Lists the sets on offer, in an order that says nothing of which is best."""
        offers = (Offer(self._write(each), self._label(each)) for each in self.figures)
        return sorted(offers, key=lambda offer: offer.value[::-1])

    def _label(self, choice: Choice) -> str:
        return sentence(named(self.view, choice).replace("keeping", "keep"))

    def hint(self, kept: Answer = ()) -> str:
        return "Who will win most of the tricks? Keep the cards that you want to land on them."

    def _refuse_illegal(self, choice: Choice) -> None:
        if choice not in self.figures:
            raise IllegalMove("Choose one of the discards on offer.")

    def read(self, word: str) -> Choice:
        return frozenset(() if word == "none" else read_cards(word))
