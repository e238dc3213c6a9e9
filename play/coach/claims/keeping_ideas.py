"""What one card leaves in the hand for later tricks, and another does not."""

from functools import cached_property

from play.coach.claims.base import CardIdea, Gamble, names_of
from play.coach.claims.phrases import hunted, priced
from play.engine import Card
from play.engine.cards import Cards
from play.facts import Prize
from play.wording.pronouns import your_side


class Keeping(CardIdea):
    """The other card is worth keeping for a job that this one could not do."""

    is_about_another = True

    def can_do_it(self, card: Card) -> bool:
        raise NotImplementedError

    def job(self) -> str:
        """Says what the kept card can do, in words that follow its name."""
        raise NotImplementedError

    def fits(self, move: Card) -> bool:
        return self.can_do_it(self.other) and not self.can_do_it(move)

    def plan(self) -> str:
        return f"keep the {self.other}, which {self.job()}"

    def against(self) -> str:
        return f"That spends the {self.other}, which {self.job()}."


class KeepsACatcher(Keeping):
    """The kept trump beats `prey` that an opponent may hold."""

    @cached_property
    def prey(self) -> list[Prize]:
        facts, beats = self.facts, self.facts.table.beats
        return self.by_gain(
            p
            for p in facts.prizes_to_catch
            if beats(self.other, p.card) and not beats(self.move, p.card)
        )

    def can_do_it(self, card: Card) -> bool:
        table = self.facts.table
        return table.is_trump(card) and any(table.beats(card, p.card) for p in self.prey)

    @property
    def points(self) -> set[str]:
        return names_of(self.prey[:1])

    @property
    def feared(self) -> Cards:
        return tuple(prize.card for prize in self.prey[:1] if prize.is_sure)

    def job(self) -> str:
        return f"may catch {hunted(self.prey[0])} later"


class KeepsAGuard(Keeping):
    """The kept trump can be played in place of `ward`, when a higher one is led."""

    @cached_property
    def wards(self) -> list[Prize]:
        facts = self.facts
        kept = (card for card in facts.view.cards if card not in (self.move, self.other))
        trumps = filter(facts.table.is_trump, kept)
        return facts.prizes(tuple(card for card in trumps if not facts.is_unbeatable(card)))

    def can_do_it(self, card: Card) -> bool:
        facts = self.facts
        return (
            facts.table.is_trump(card)
            and bool(self.wards)
            and facts.weight(card) < self.wards[0].weight
        )

    def fits(self, move: Card) -> bool:
        return super().fits(move) and not self.facts.table.is_trump(move)

    @property
    def points(self) -> set[str]:
        return names_of(self.wards[:1])

    def job(self) -> str:
        return f"protects {priced(self.wards[0])} against a high trump lead"


class ShieldsACatcher(Keeping):
    """The kept trump can be played to a high lead in place of `catcher`, which beats `prey`."""

    @cached_property
    def hunts(self) -> list[tuple[Card, Prize]]:
        facts, table = self.facts, self.facts.table
        held = [
            c for c in facts.view.cards if table.is_trump(c) and c not in (self.move, self.other)
        ]
        prey = (
            p for p in facts.prizes_to_catch if p.is_sure and not table.beats(self.other, p.card)
        )
        return [
            (card, prize)
            for prize in self.by_gain(prey)
            for card in held
            if table.beats(card, prize.card) and not facts.is_unbeatable(card)
        ]

    def can_do_it(self, card: Card) -> bool:
        return self.facts.table.is_trump(card) and bool(self.hunts)

    @property
    def points(self) -> set[str]:
        return {self.hunts[0][1].point.name}

    @property
    def feared(self) -> Cards:
        return (self.hunts[0][1].card,)

    def job(self) -> str:
        catcher, prey = self.hunts[0]
        return f"protects the {catcher} until {hunted(prey)} can be caught"


class KeepsTheLowest(Keeping, Gamble[Card]):
    """No lower trump than the kept one has been seen."""

    def can_do_it(self, card: Card) -> bool:
        facts = self.facts
        return "low" in facts.open_points and card == facts.lowest_trump_seen

    @property
    def points(self) -> set[str]:
        return {"low"}

    def job(self) -> str:
        return "is the lowest trump that you have seen, and may be Low"


class KeepsAWinner(Keeping):
    """No trump that an opponent may hold beats the kept one."""

    def can_do_it(self, card: Card) -> bool:
        facts = self.facts
        return facts.table.is_trump(card) and facts.is_unbeatable(card)

    @property
    def points(self) -> set[str]:
        return self.facts.open_points

    def job(self) -> str:
        return f"is sure to win {your_side(self.facts.rules)} a later trick"


class KeepsATrump(Keeping):
    """The kept card is a trump, and the one that is played is not."""

    def can_do_it(self, card: Card) -> bool:
        return self.facts.table.is_trump(card)

    def job(self) -> str:
        return "is a trump, and may win a later trick"


class KeepsTheHigher(Keeping):
    """The kept card is the likelier to win a later trick."""

    def can_do_it(self, card: Card) -> bool:
        """Whether the card is stronger. In one suit, a card that is out must rank between."""
        facts, table = self.facts, self.facts.table
        if table.suit_of(card) is not table.suit_of(self.move):
            return facts.is_stronger(card, self.move)
        return any(table.beats(card, c) and table.beats(c, self.move) for c in facts.cards_out)

    def job(self) -> str:
        return "is likelier to win a trick"


class KeepsAPrize(Keeping, Gamble[Card]):
    """The kept card scores, and may be got home later."""

    def can_do_it(self, card: Card) -> bool:
        return self.facts.weight(card) > self.facts.weight(self.move)

    @property
    def points(self) -> set[str]:
        return names_of(self.facts.prizes((self.other,)))

    def job(self) -> str:
        return "may get home on a later trick"


class KeepsASpare(Keeping):
    """The kept card gives less away on a trick that is lost later."""

    def can_do_it(self, card: Card) -> bool:
        facts = self.facts
        is_cheaper = (facts.weight(card), facts.toward_game(card)) < (
            facts.weight(self.move),
            facts.toward_game(self.move),
        )
        return is_cheaper and facts.table.is_trump(card) == facts.table.is_trump(self.move)

    def job(self) -> str:
        return "is cheaper to give up on a later trick"


class KeepsASuit(Keeping):
    """The kept card can follow its suit in place of a ten."""

    def can_do_it(self, card: Card) -> bool:
        facts = self.facts
        plain = [c for c in facts.view.cards if not facts.table.is_trump(c) and c.suit is card.suit]
        others = [c for c in plain if c not in (self.move, self.other)]
        return card in plain and card.suit is self.other.suit and any(map(facts.weight, others))

    @property
    def points(self) -> set[str]:
        return {"game"}

    def job(self) -> str:
        return f"can go in place of your ten if {self.other.suit.plural} are led"
