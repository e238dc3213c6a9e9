"""How much of a hand's result came from the cards, and how much from decisions."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from play.bots.valuation import game_chances
from play.engine import SeatView, Table, score
from play.engine.game import next_table
from tutorial.reviews.notes import Note


class Split(NamedTuple):
    """A seat's chance of the game around a finished hand, and what moved it."""

    before: float
    after: float
    own: float
    others: float

    @classmethod
    def over(cls, hands: Sequence["Split"]) -> "Split":
        own, others = sum(hand.own for hand in hands), sum(hand.others for hand in hands)
        return cls(hands[0].before, hands[-1].after, own, others)

    @property
    def cards(self) -> float:
        """Gives the share of the change that no clear fault accounts for.

        It works in whole percents, so that the parts add up.
        """
        before, after, own, others = (round(share, 2) for share in self)
        return after - before - own - others


def split(table: Table, seat: int, notes: Iterable[Note], stood_in: Collection[int] = ()) -> Split:
    """Splits a hand's result. `stood_in` has the turns that someone played in a person's place."""
    rules, view, result = table.rules, SeatView(table, seat, ()), score(table)
    after = float(result.winner == view.column)
    if result.winner is None:
        after = game_chances(next_table(table))[view.column]
    own = others = 0.0
    for note in notes:
        if note.seat == seat and note.turn not in stood_in:
            own -= note.chance_lost
        elif note.seat == seat or view.is_friend(note.seat):
            others -= note.chance_lost
        else:  # what a rival gives up is shared among the rest
            others += note.chance_lost / (rules.columns - 1)
    return Split(game_chances(table)[view.column], after, own, others)
