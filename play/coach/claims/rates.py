"""What the deals measured. But for a bid's make rate, it is kept a tap away from the reason."""

from collections.abc import Mapping
from dataclasses import dataclass

from play.coach.claims.base import Claim, Measured
from play.engine import Phase, Point, Suit
from play.engine.moves import Choice
from play.wording.cards import holding
from play.wording.english import listed, sentence
from play.wording.moves import named
from play.wording.points import point_name
from play.wording.pronouns import we_do


@dataclass(frozen=True)
class Gap(Claim):
    """Gives one move's figure beside another's."""

    move: Choice
    other: Choice
    figures: Measured
    names_other: bool = True
    """False where the other is the answer to a puzzle."""
    is_the_reason: bool = False
    """True where no idea tells the moves apart, so that the figure is all there is to say."""

    @property
    def is_figure(self) -> bool:
        return not self.is_the_reason

    def rate(self, move: Choice) -> int:
        raise NotImplementedError

    def outcome(self) -> str:
        raise NotImplementedError

    def instead(self) -> str:
        if not self.names_other:
            return "with the best choice"
        if isinstance(self.other, frozenset):
            return "otherwise"
        return f"with {named(self.facts.view, self.other)}"

    def words(self) -> str:
        ours, theirs = self.rate(self.move), self.rate(self.other)
        return f"{self.outcome()} on {ours}% of deals ({theirs}% {self.instead()})."


@dataclass(frozen=True, kw_only=True)
class PointRate(Gap):
    """Gives how often this side takes one point."""

    point: Point

    def rate(self, move: Choice) -> int:
        return self.figures[move].points[self.facts.rules.points.index(self.point)]

    def outcome(self) -> str:
        return f"{we_do(self.facts.rules, 'take')} {point_name(self.facts.rules, self.point)}"

    def instead(self) -> str:
        table = self.facts.table
        is_its_card = table.trump and self.point.card(table.trump) == self.other
        if self.names_other and is_its_card:
            verb = "call" if table.phase is Phase.CALL else "play"
            return f"if you {verb} the {self.other} now"
        return super().instead()


class BidRate(Gap):
    """Gives how often this side makes the bid that it has won."""

    def rate(self, move: Choice) -> int:
        return self.figures[move].made

    def outcome(self) -> str:
        return f"{we_do(self.facts.rules, 'make')} the bid"


class SetRate(Gap):
    """Gives how often the opponents' bid is set."""

    def rate(self, move: Choice) -> int:
        return 100 - self.figures[move].made

    def outcome(self) -> str:
        return "The bid is set"


class LosingRate(Gap):
    """Gives how often the game is lost on this hand."""

    def rate(self, move: Choice) -> int:
        return self.figures[move].loses_now

    def outcome(self) -> str:
        return f"{we_do(self.facts.rules, 'lose')} the game at once"


class WinningRate(Gap):
    """Gives how often the game is won on this hand."""

    def rate(self, move: Choice) -> int:
        return self.figures[move].wins_now

    def outcome(self) -> str:
        return f"{we_do(self.facts.rules, 'win')} the game at once"


class StandingRate(Gap):
    """Gives how often a bid wins the auction."""

    def rate(self, move: Choice) -> int:
        return self.figures[move].stands

    def outcome(self) -> str:
        return f"{sentence(named(self.facts.view, self.move))} wins the bidding"


class Margin(Gap):
    """Gives the difference in points, where no one rate shows it."""

    @property
    def size(self) -> float:
        return abs(self.figures[self.other].cost - self.figures[self.move].cost)

    def words(self) -> str:
        size = f"about {self.size:.1f} points"
        if not self.names_other:
            return f"On average the best choice is {size} better."
        if isinstance(self.other, frozenset):
            return f"On average that gains {size}."
        move, other = (named(self.facts.view, each) for each in (self.move, self.other))
        return f"On average {move} is {size} better than {other}."


class NoMargin(Margin):
    """Gives how little there is between two moves that tie."""

    def words(self) -> str:
        moves = "the two best choices"
        if not isinstance(self.other, frozenset):
            moves = listed(named(self.facts.view, each) for each in (self.move, self.other))
        gap = f"about {self.size:.1f}" if self.size >= 0.1 else "under 0.1"
        return f"On the deals that were tried, {moves} came out {gap} points apart."


@dataclass(frozen=True)
class MakeRates(Claim):
    """Gives how often each of some bids is made, all over the same deals."""

    suit: Suit
    rates: Mapping[int, int]

    def words(self) -> str:
        name, ((first, rate), *rest) = self.facts.rules.bid_name, sorted(self.rates.items())
        rates = [f"{name(first)} makes on {rate}% of deals"]
        rates += (f"{name(bid)} on {rate}%" for bid, rate in rest)
        suit = f"in {self.suit.plural} ({holding(self.facts.view, self.suit)})"
        return f"{sentence(suit)}, {listed(rates)}."
