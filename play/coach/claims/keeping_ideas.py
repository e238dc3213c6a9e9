"""What one card leaves in the hand for later tricks, and another does not."""

from functools import cached_property

from play.coach.claims.base import Gamble, Idea, hunted, names_of, our_side, priced
from play.coach.outlook import Prize
from play.coach.scoring_cards import low_so_far
from play.engine import Card


class Keeping(Idea[Card]):
    """The other card is worth keeping for a job that this one could not do."""

    def can_do_it(self, card: Card) -> bool:
        raise NotImplementedError

    def job(self) -> str:
        """What follows "The Q♥"."""
        raise NotImplementedError

    def fits(self, move: Card) -> bool:
        return self.can_do_it(self.other) and not self.can_do_it(move)

    def words(self) -> str:
        if self.outlook.table.trick:
            return f"Save the {self.other}: it {self.job()}."
        return f"Leading the {self.move} saves the {self.other}, which {self.job()}."

    def against(self) -> str:
        return f"That spends the {self.other}, which {self.job()}."


class KeepsACatcher(Keeping):
    """The kept trump beats `prey` that an opponent may hold."""

    @cached_property
    def prey(self) -> list[Prize]:
        o, beats = self.outlook, self.outlook.table.beats
        return self.by_gain(
            p for p in o.prey if beats(self.other, p.card) and not beats(self.move, p.card)
        )

    def can_do_it(self, card: Card) -> bool:
        table = self.outlook.table
        return table.is_trump(card) and any(table.beats(card, p.card) for p in self.prey)

    @property
    def points(self) -> set[str]:
        return names_of(self.prey[:1])

    def job(self) -> str:
        return f"may catch {hunted(self.prey[0])} later"


class KeepsAGuard(Keeping):
    """The kept trump can be played in place of `ward`, when a higher one is led."""

    @cached_property
    def wards(self) -> list[Prize]:
        o = self.outlook
        trumps = (
            c for c in o.view.cards if o.table.is_trump(c) and c not in (self.move, self.other)
        )
        return o.prizes(
            tuple(c for c in trumps if any(o.table.beats(t, c) for t in o.rival_trumps))
        )

    def can_do_it(self, card: Card) -> bool:
        o = self.outlook
        return o.table.is_trump(card) and bool(self.wards) and o.weight(card) < self.wards[0].weight

    def fits(self, move: Card) -> bool:
        return super().fits(move) and not self.outlook.table.is_trump(move)

    @property
    def points(self) -> set[str]:
        return names_of(self.wards[:1])

    def job(self) -> str:
        return f"can go in place of {priced(self.wards[0])} if they lead a high trump"


class ShieldsACatcher(Keeping):
    """The kept trump can be played to a high lead in place of `catcher`, which beats `prey`."""

    @cached_property
    def hunts(self) -> list[tuple[Card, Prize]]:
        o, table = self.outlook, self.outlook.table
        held = [c for c in o.view.cards if table.is_trump(c) and c not in (self.move, self.other)]
        prey = (p for p in o.prey if p.is_sure and not table.beats(self.other, p.card))
        return [
            (card, prize)
            for prize in self.by_gain(prey)
            for card in held
            if table.beats(card, prize.card) and not o.is_unbeatable(card)
        ]

    def can_do_it(self, card: Card) -> bool:
        return self.outlook.table.is_trump(card) and bool(self.hunts)

    @property
    def points(self) -> set[str]:
        return {self.hunts[0][1].point.name}

    def job(self) -> str:
        catcher, prey = self.hunts[0]
        return f"can go under a high lead, and leave you the {catcher} to catch {hunted(prey)}"


class KeepsTheLowest(Keeping, Gamble[Card]):
    """No lower trump than the kept one has been seen."""

    def can_do_it(self, card: Card) -> bool:
        o = self.outlook
        return "low" in o.open_points and card == low_so_far(o.view)

    @property
    def points(self) -> set[str]:
        return {"low"}

    def job(self) -> str:
        return "is the lowest trump that you have seen, and may be Low"


class KeepsAWinner(Keeping):
    """No trump that an opponent may hold beats the kept one."""

    def can_do_it(self, card: Card) -> bool:
        o = self.outlook
        return o.table.is_trump(card) and o.is_unbeatable(card)

    @property
    def points(self) -> set[str]:
        return self.outlook.open_points

    def job(self) -> str:
        return f"is sure to win {our_side(self.outlook)} a later trick"


class KeepsATrump(Keeping):
    def can_do_it(self, card: Card) -> bool:
        return self.outlook.table.is_trump(card)

    def job(self) -> str:
        return "is a trump, and may win a later trick"


class KeepsTheHigher(Keeping):
    def can_do_it(self, card: Card) -> bool:
        """A card that is only higher by its printed rank is no better."""
        o, table = self.outlook, self.outlook.table
        if table.suit_of(card) is not table.suit_of(self.move):
            return o.is_stronger(card, self.move)
        out = (each for held in o.may_hold.values() for each in held)
        return any(table.beats(card, each) and table.beats(each, self.move) for each in out)

    def job(self) -> str:
        return "has more chance of winning a later trick"


class KeepsAPrize(Keeping, Gamble[Card]):
    """The kept card scores, and may be got home later."""

    def can_do_it(self, card: Card) -> bool:
        return self.outlook.weight(card) > self.outlook.weight(self.move)

    @property
    def points(self) -> set[str]:
        return names_of(self.outlook.prizes((self.other,)))

    def job(self) -> str:
        return "may get home on a later trick"


class KeepsASpare(Keeping):
    """The kept card gives less away on a trick that is lost later."""

    def can_do_it(self, card: Card) -> bool:
        o = self.outlook
        is_cheaper = (o.weight(card), o.count(card)) < (o.weight(self.move), o.count(self.move))
        return is_cheaper and o.table.is_trump(card) == o.table.is_trump(self.move)

    def job(self) -> str:
        return "is cheaper to give up on a later trick"


class KeepsASuit(Keeping):
    """The kept card can follow its suit in place of a ten."""

    def can_do_it(self, card: Card) -> bool:
        o = self.outlook
        plain = [c for c in o.view.cards if not o.table.is_trump(c) and c.suit is card.suit]
        others = [c for c in plain if c not in (self.move, self.other)]
        return card in plain and card.suit is self.other.suit and any(map(o.weight, others))

    @property
    def points(self) -> set[str]:
        return {"game"}

    def job(self) -> str:
        return f"can go in place of your ten if {self.other.suit.plural} are led"
