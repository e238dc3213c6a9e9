"""What qualifies an idea, or ties it to the playbook and the lessons."""

from dataclasses import dataclass

from play.coach.claims.base import Claim, Measured
from play.coach.claims.line_names import reads_true
from play.coach.maxims import THE_GUIDE, Maxim
from play.engine import Card, Move
from play.facts import Prize
from play.playbook import Line
from play.wording.english import sentence
from play.wording.moves import named, order


@dataclass(frozen=True)
class HolderScores(Claim):
    """Says that a card scores for its holder, so that losing it costs nothing."""

    prize: Prize
    is_aside = True

    def words(self) -> str:
        if self.prize.point.name != "low":
            return f"The {self.prize.card} scores for its holder, whoever wins it."
        return f"The {self.prize.card} is Low, which scores for its holder whoever wins it."


@dataclass(frozen=True)
class LostAnyway(Claim):
    """Says that a card which is given up would seldom get home after `other` either."""

    prize: Prize
    other: Card
    figures: Measured

    def words(self) -> str:
        return f"The {self.prize.card} would likely be lost anyway."


@dataclass(frozen=True)
class SureOfHigh(Claim):
    """Says that the card would be High if its suit were trump."""

    card: Card
    is_aside = True

    def words(self) -> str:
        return f"The {self.card} would be High for certain."


@dataclass(frozen=True)
class UsualAtALevelScore(Claim):
    """Says what the bid would be if the score did not matter."""

    bid: Move
    is_aside = True

    def words(self) -> str:
        return f"At a level score, {named(self.facts.view, self.bid)} would be usual."


@dataclass(frozen=True)
class NotTheUsualAdvice(Claim):
    """Admits that `move`, which follows a lesson's advice, is worse here."""

    maxim: Maxim
    move: Move

    def words(self) -> str:
        if self.maxim is THE_GUIDE:
            says = order(self.facts.view, self.move).lower()
            return f"The bidding guide says {says}, but not here."
        return f"The usual advice is to {self.maxim.gist}, but not here."


@dataclass(frozen=True)
class ByThePlaybook(Claim):
    """Names the playbook's line, which plays `card`."""

    line: Line
    card: Card

    @property
    def is_named(self) -> bool:
        return reads_true(self.line, self.facts, self.card)

    @property
    def source(self) -> str:
        """Names the line, or only the playbook where the line's name would not fit the card."""
        return f"the playbook's “{self.line.name}”" if self.is_named else "the playbook"

    def words(self) -> str:
        return f"That is {self.source}."


class PlaybookTies(ByThePlaybook):
    """Names the line that plays another card, which is about as good."""

    is_aside = True

    def words(self) -> str:
        return f"{sentence(self.source)} picks the {self.card}."


class NotByThePlaybook(ByThePlaybook):
    """Admits that the line plays a worse card. The idea before it says what is different here."""

    def words(self) -> str:
        return f"This is an exception to {self.source}, which picks the {self.card}."


class AllButWon(Claim):
    """Says that the game is as good as over, so that only this hand's points are weighed."""

    @property
    def is_figure(self) -> bool:
        return True

    def words(self) -> str:
        return "One side has all but won, so this goes by the points in the hand."
