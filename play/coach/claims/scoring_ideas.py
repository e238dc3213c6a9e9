"""Why a card that scores, or counts toward Game, belongs in this trick or out of it."""

from functools import cached_property

from play.coach.claims.base import CardIdea, Gamble
from play.coach.claims.phrases import priced, rival
from play.coach.claims.trick_ideas import has_hope, leaves
from play.engine import Card
from play.engine.cards import Cards
from play.facts import Facts, Prize
from play.wording.seats import seat_name


def _kind(prize: Prize) -> str:
    """Says what sort of prize it is, without naming the card."""
    low = "Low" if prize.is_sure else "a possible Low"
    return {"low": low, "game": "a ten"}.get(prize.point.name, "a point")


def _trumps_over(facts: Facts, card: Card) -> Cards:
    """The trumps with which an opponent could beat this side's trump, after this card."""
    threats = set[Card]().union(*facts.threats(card).values())
    is_exposed = facts.is_ahead(card) and facts.table.is_trump(facts.state_with(card).best.card)
    return tuple(trump for trump in facts.trumps_out if is_exposed and trump in threats)


class BringsHome(CardIdea):
    """The move is a prize, played to a trick that is sure to be this side's."""

    @cached_property
    def prize(self) -> Prize:
        (prize,) = self.facts.prizes((self.move,))
        return prize

    def fits(self, move: Card) -> bool:
        facts = self.facts
        return move == self.move and facts.weight(move) > 0 and facts.is_sure(move)

    @property
    def is_a_gamble(self) -> bool:
        """Where the other could go home as well."""
        return self.facts.is_sure(self.other) and self.facts.weight(self.other) > 0

    @property
    def points(self) -> set[str]:
        return {self.prize.point.name}

    def plan(self) -> str:
        return "use this safe trick"

    def against(self) -> str:
        if self.is_a_gamble:
            return f"Another card needs this safe trick more than the {self.other} does."
        what = _kind(self.prize)
        return f"This is a safe chance to bring {what} home, and the {self.other} misses it."


class KeepsBack(CardIdea):
    """The move puts less at risk than the other, a prize that the trick could lose."""

    is_about_another = True

    @cached_property
    def prize(self) -> Prize:
        (prize,) = self.facts.prizes((self.other,))
        return prize

    def _risked(self, card: Card) -> float:
        return 0 if self.facts.is_sure(card) else self.facts.weight(card)

    def fits(self, move: Card) -> bool:
        return self._risked(move) < self._risked(self.other)

    @property
    def points(self) -> set[str]:
        return {self.prize.point.name}

    @property
    def feared(self) -> Cards:
        return _trumps_over(self.facts, self.other)

    def plan(self) -> str:
        facts, kept = self.facts, priced(self.prize)
        if facts.is_ahead(self.other) or facts.is_on_top(self.move):
            return f"keep {kept} for a safer trick"
        return f"keep {kept} off this trick"

    def against(self) -> str:
        facts, risked = self.facts, priced(self.prize)
        if not facts.is_ahead(self.other):
            winner = seat_name(facts.view, facts.trick.winner)
            return f"That puts {risked} on a trick that {winner} is winning."
        return f"That risks {risked}: {rival(facts, facts.threats(self.other))} could capture it."


class AddsToGame(CardIdea):
    """The move puts more card points on a trick that this side may win."""

    @property
    def is_a_gamble(self) -> bool:
        return not self.facts.is_sure(self.move)

    def fits(self, move: Card) -> bool:
        facts = self.facts
        return has_hope(facts, move) and facts.toward_game(move) > facts.toward_game(self.other)

    @property
    def points(self) -> set[str]:
        return {"game"}

    def plan(self) -> str:
        return "add to your count for Game" if self.facts.is_sure(self.move) else "go after Game"

    def against(self) -> str:
        adds = f"only {self.other.points}" if self.other.points else "nothing"
        return f"The {self.other} adds {adds} toward Game, and this trick is a chance to add more."


class GivesLess(CardIdea):
    """The move puts fewer card points on a trick that may be lost."""

    is_about_another = True

    def _risked(self, card: Card) -> int:
        return 0 if self.facts.is_sure(card) else self.facts.toward_game(card)

    def fits(self, move: Card) -> bool:
        return self._risked(move) < self._risked(self.other) and not self.facts.is_sure(move)

    @property
    def points(self) -> set[str]:
        return {"game"}

    def plan(self) -> str:
        trick = "a trick that may be lost" if self.facts.is_ahead(self.move) else "this trick"
        return f"keep the {self.other} ({self.other.points} toward Game) off {trick}"

    def against(self) -> str:
        left = leaves(self.facts, self.other)
        return f"{left}, and your card would count {self.other.points} toward their Game."


class TakesAChance(CardIdea, Gamble[Card]):
    """The move is a prize, played to a trick that this side may win."""

    @cached_property
    def prize(self) -> Prize:
        (prize,) = self.facts.prizes((self.move,))
        return prize

    def fits(self, move: Card) -> bool:
        facts = self.facts
        return (
            move == self.move
            and facts.weight(move) > 0
            and has_hope(facts, move)
            and not facts.is_sure(move)
        )

    @property
    def points(self) -> set[str]:
        return {self.prize.point.name}

    def plan(self) -> str:
        return f"try to get {_kind(self.prize)} home"

    def words(self) -> str:
        return f"Waiting is riskier, so take a chance with {priced(self.prize)} now."

    def against(self) -> str:
        what = _kind(self.prize)
        if what == "a point" and self.facts.weight(self.other):
            what = "another point"
        return f"The {self.other} passes up a chance to get {what} home, and waiting is riskier."


class FeedsADefender(CardIdea):
    """Each plays alone, and the move puts more on a trick that the bidder has already lost."""

    def _worth(self, card: Card) -> tuple[float, int]:
        return self.facts.weight(card), self.facts.toward_game(card)

    def fits(self, move: Card) -> bool:
        facts, table = self.facts, self.facts.table
        if facts.rules.sides != "solo" or not table.trick or facts.is_bid_made is not None:
            return False
        is_beaten = table.bidder not in (facts.view.seat, table.trick.winner, *facts.to_play)
        is_richer = self._worth(move) > self._worth(self.other)
        return is_beaten and is_richer and not facts.is_on_top(move)

    def plan(self) -> str:
        return "put points out of the bidder's reach"

    def against(self) -> str:
        bidder = seat_name(self.facts.view, self.facts.table.bidder)
        return f"{bidder} has lost this trick, so it is a chance to keep points from the bidder."
