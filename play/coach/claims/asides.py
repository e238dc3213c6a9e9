"""What sets the scene for an idea, or qualifies it."""

from dataclasses import dataclass

from play.coach.claims.base import Claim
from play.coach.claims.phrases import partner
from play.coach.claims.trick_ideas import why_sure
from play.coach.maxims import THE_GUIDE, Maxim
from play.engine import Card, Move
from play.facts import Facts, Fate, Prize
from play.wording.cards import owned
from play.wording.english import sentence
from play.wording.moves import named, order

FEW_CARD_POINTS = 4
"""A trick with no more card points than this has little in it."""


@dataclass(frozen=True)
class TrickScene(Claim):
    """Says how the trick stands once the card is played."""

    card: Card
    is_aside = True

    @property
    def fate(self) -> Fate:
        return self.facts.fate(self.card)

    @property
    def could_go_ahead(self) -> bool:
        return any(map(self.facts.is_on_top, self.facts.view.legal_cards))

    @property
    def is_cheap(self) -> bool:
        return not self.facts.at_stake and self.facts.game_at_stake <= FEW_CARD_POINTS

    def words(self) -> str:
        facts = self.facts
        if not facts.table.trick:
            return f"{sentence(why_sure(facts, self.card))}."
        best = owned(facts.view, *facts.trick.best)
        if self.fate is Fate.WON:
            return f"The {self.card} is enough to make sure of the trick."
        if self.fate is Fate.AHEAD:
            return f"The {self.card} is enough to beat {best}."
        if self.fate is Fate.BEHIND:
            if not self.could_go_ahead:
                return f"You cannot beat {best}."
            return "There is little in this trick." if self.is_cheap else "Let this trick go."
        if self.fate is Fate.PARTNERS:
            return f"{sentence(why_sure(facts, self.card))}."
        return f"{sentence(partner(facts, facts.trick.winner))} is winning so far."


def scene(facts: Facts, card: Card) -> list[Claim]:
    """Sets the scene for a card. A lead has none, unless the called card will win for it."""
    state = facts.state_with(card)
    is_covered = state.covered_by and state.is_sure
    return [TrickScene(facts, card)] if facts.table.trick or is_covered else []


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


class AllButWon(Claim):
    """Says that the game is as good as over, so that only this hand's points are weighed."""

    def words(self) -> str:
        return "One side has all but won, so this goes by the points in the hand."
