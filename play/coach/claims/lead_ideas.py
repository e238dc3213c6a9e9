"""Why one lead is better than another."""

from functools import cached_property

from play.coach.claims.base import CardIdea
from play.coach.claims.phrases import hunted, priced
from play.engine import Card
from play.engine.cards import Cards
from play.facts import Prize


class PullsTrumps(CardIdea):
    """The move leads a trump, while an opponent may hold one."""

    def fits(self, move: Card) -> bool:
        facts = self.facts
        return not facts.table.trick and facts.table.is_trump(move) and bool(facts.rival_trumps)

    @cached_property
    def aim(self) -> Prize | None:
        """A trump that the lead may catch, or a card of this hand that their trumps could."""
        facts, beats = self.facts, self.facts.table.beats
        prey = [
            p
            for p in facts.prizes_to_catch
            if facts.table.is_trump(p.card) and beats(self.move, p.card)
        ]
        held = (card for card in facts.view.cards if card != self.move)
        own = facts.prizes(tuple(card for card in held if not facts.is_unbeatable(card)))
        return next(iter(self.by_gain((*own, *prey))), None)

    @property
    def points(self) -> set[str]:
        return self.facts.open_points

    @property
    def feared(self) -> Cards:
        facts, aim = self.facts, self.aim
        if aim and aim.card in facts.view.cards and facts.table.is_trump(aim.card):
            return tuple(c for c in facts.rival_trumps if facts.table.beats(c, aim.card))
        return (aim.card,) if aim and aim.is_sure else ()

    def plan(self) -> str:
        if self.aim is None:
            return "draw trumps"
        if self.aim.card in self.facts.view.cards:
            return f"draw trumps and clear the way for {priced(self.aim)}"
        return f"draw trumps and go after {hunted(self.aim)}"

    def against(self) -> str:
        return f"Leading the {self.other} lets the others keep their trumps."


class PullsWithTheTop(PullsTrumps):
    """The move leads a trump that no opponent can beat."""

    def fits(self, move: Card) -> bool:
        return super().fits(move) and self.facts.is_unbeatable(move)

    def against(self) -> str:
        if self.facts.table.is_trump(self.other):
            return f"The {self.other} can be beaten, and you have a lead that cannot."
        return super().against()


class LikelierToWin(CardIdea):
    """The move leads a plain card that fewer of its suit can beat."""

    def _higher(self, card: Card) -> int:
        facts = self.facts
        threats = {threat for cards in facts.threats(card).values() for threat in cards}
        return sum(not facts.table.is_trump(threat) for threat in threats)

    def fits(self, move: Card) -> bool:
        table = self.facts.table
        is_plain = not (table.trick or table.is_trump(move) or table.is_trump(self.other))
        return (
            is_plain
            and move.rank > self.other.rank
            and self._higher(move) < self._higher(self.other)
        )

    def plan(self) -> str:
        return "try for the trick with a high card"

    def against(self) -> str:
        return f"The {self.other} is easily beaten, and another lead has more chance of the trick."
