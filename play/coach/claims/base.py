"""A claim, an idea, and the phrases that they share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from play.coach.figures import Figures
from play.engine.moves import Choice
from play.facts import Facts, Prize, is_bidding
from play.wording.cards import the
from play.wording.english import counted, listed
from play.wording.seats import seat_name

Measured = Mapping[Choice, Figures]
M = TypeVar("M", bound=Choice)


@dataclass(frozen=True)
class Claim:
    facts: Facts
    is_aside: ClassVar[bool] = False
    """Whether a long reason can do without it."""

    def words(self) -> str:
        raise NotImplementedError


@dataclass(frozen=True)
class Idea(Claim, Generic[M]):
    """What `move` does and `other` does not. Its words are for the first."""

    move: M
    other: M
    figures: Measured

    @property
    def is_a_gamble(self) -> bool:
        """Whether it is a merit only where the deals show a gain in one of its points."""
        return False

    def fits(self, move: M) -> bool:
        raise NotImplementedError

    def against(self) -> str:
        """What is wrong with `other`, without naming `move`."""
        raise NotImplementedError

    @property
    def points(self) -> set[str]:
        """The names of the points that it plays for. Empty if for none in particular."""
        return set()

    @property
    def separates(self) -> bool:
        return self.fits(self.move) and not self.fits(self.other)

    def by_gain(self, prizes: Iterable[Prize]) -> list[Prize]:
        """First, the one whose point the move takes most often beyond the other."""
        points = self.facts.rules.points
        rates = zip(points, *(self.figures[m].points for m in (self.move, self.other)), strict=True)
        gains = {point: (ours - theirs) * point.value for point, ours, theirs in rates}
        return sorted(prizes, key=lambda prize: -gains[prize.point])


class Gamble(Idea[M]):
    @property
    def is_a_gamble(self) -> bool:
        return True


@dataclass(frozen=True)
class Against(Claim):
    idea: Idea[Any]

    def words(self) -> str:
        return self.idea.against()


def worded(claims: Iterable[Claim]) -> str:
    return " ".join(claim.words() for claim in claims)


def names_of(prizes: Iterable[Prize]) -> set[str]:
    return {prize.point.name for prize in prizes}


def priced(prize: Prize) -> str:
    """As in "the 2♥ (Low)" and "the 3♥ (3 points)"."""
    worth = {
        "low": "Low" if prize.is_sure else "perhaps Low",
        "game": "10 toward Game",
    }.get(prize.point.name, counted(prize.point.value, "point"))
    return f"{the([prize.card])} ({worth})"


def all_priced(prizes: Sequence[Prize]) -> str:
    if prizes[2:]:
        return f"{priced(prizes[0])} and more"
    if prizes[1:] and prizes[0][1:] == prizes[1][1:]:
        return the([prize.card for prize in prizes])
    if prizes[1:] and all(prize.card.is_joker for prize in prizes):
        return "both jokers"
    return listed(map(priced, prizes))


def hunted(prize: Prize) -> str:
    """A prize that has not been seen."""
    vague = {"low": "Low" if prize.is_sure else "a small trump for Low", "game": "a ten for Game"}
    return vague.get(prize.point.name, priced(prize))


def rival(facts: Facts, seats: Iterable[int]) -> str:
    """One of these seats, by name only if it is known to be an opponent."""
    view, (seat, *more) = facts.view, seats
    return seat_name(view, seat) if seat in facts.opponents and not more else "an opponent"


def partner(facts: Facts, seat: int) -> str:
    """A seat that is known to be on this side."""
    view = facts.view
    is_only = len(facts.partners) == 1 == facts.rules.partners
    is_defending = facts.rules.sides == "called" and not is_bidding(view)
    return (
        "your partner" if is_only and not is_defending else f"your teammate {seat_name(view, seat)}"
    )
