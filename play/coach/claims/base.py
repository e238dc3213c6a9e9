"""What a claim and an idea are."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from play.coach.claims.phrases import play_it
from play.coach.figures import Figures
from play.engine.cards import Card, Cards
from play.engine.moves import Choice
from play.facts import Facts, Prize
from play.wording.english import sentence

Measured = Mapping[Choice, Figures]
M = TypeVar("M", bound=Choice)


@dataclass(frozen=True)
class Claim:
    """One thing that the coach can say about a position. `words` puts it into English."""

    facts: Facts
    is_aside: ClassVar[bool] = False
    """Whether a long reason can do without it."""

    @property
    def is_figure(self) -> bool:
        """Whether it is one of the figures, which are kept a tap away from the reason."""
        return False

    def words(self) -> str:
        raise NotImplementedError


@dataclass(frozen=True)
class Idea(Claim, Generic[M]):
    """A claim about what `move` does and `other` does not. Its `words` praise the move."""

    move: M
    other: M
    figures: Measured

    @property
    def is_a_gamble(self) -> bool:
        """Whether it is a merit only where the deals show a gain in one of its points."""
        return False

    def fits(self, move: M) -> bool:
        """Whether the idea is true of this move."""
        raise NotImplementedError

    def against(self) -> str:
        """Says what is wrong with `other`, without naming `move`."""
        raise NotImplementedError

    @property
    def points(self) -> set[str]:
        """The names of the points that it plays for. Empty if for none in particular."""
        return set()

    @property
    def separates(self) -> bool:
        """Whether the idea is true of the move and not of the other."""
        return self.fits(self.move) and not self.fits(self.other)

    def by_gain(self, prizes: Iterable[Prize]) -> list[Prize]:
        """Sorts prizes by how much more often the move takes their point than the other does."""
        points = self.facts.rules.points
        rates = zip(points, *(self.figures[m].points for m in (self.move, self.other)), strict=True)
        gains = {point: (ours - theirs) * point.value for point, ours, theirs in rates}
        return sorted(prizes, key=lambda prize: -gains[prize.point])


class CardIdea(Idea[Card]):
    """An idea about a card to play. Its words are a plan, and then the card."""

    is_about_another: ClassVar[bool] = False
    """Whether the plan is for some other card, so that the move is only what is left to play."""

    @property
    def feared(self) -> Cards:
        """The trumps, perhaps in an opponent's hand, that the plan is made for."""
        return ()

    def plan(self) -> str:
        """Says what the move is after, as an order such as "draw trumps"."""
        raise NotImplementedError

    def words(self) -> str:
        plan = self.plan()
        has_two_aims = self.is_about_another or self.facts.prize(self.move)
        joiner = ", and" if has_two_aims and " and " not in plan else ":"
        return f"{sentence(plan)}{joiner} {play_it(self.facts, (self.move,))}."


class Gamble(Idea[M]):
    """An idea that is a merit only where the deals show a gain in one of its points."""

    @property
    def is_a_gamble(self) -> bool:
        return True


@dataclass(frozen=True)
class Against(Claim):
    """An idea told from the side of the worse move, for a wrong answer."""

    idea: Idea[Any]

    def words(self) -> str:
        return self.idea.against()


def worded(claims: Iterable[Claim]) -> str:
    """Joins the claims' words into one reason, without the figures."""
    return " ".join(claim.words() for claim in claims if not claim.is_figure)


def figures_in(claims: Iterable[Claim]) -> str:
    """Joins the words of the figures that back a reason."""
    return " ".join(claim.words() for claim in claims if claim.is_figure)


def names_of(prizes: Iterable[Prize]) -> set[str]:
    """The names of the points that these prizes play for."""
    return {prize.point.name for prize in prizes}
