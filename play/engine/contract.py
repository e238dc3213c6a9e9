"""What a hand is played for. It is all that settling the hand needs, besides who took what."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from play.engine.options import PASS
from play.engine.rules import Rules
from play.engine.table import BIDDERS, DEFENDERS


class Stakes(Protocol):
    """What settling a hand needs to know of its bid. A `Table` has it, and so has a `Contract`."""

    @property
    def rules(self) -> Rules: ...
    @property
    def dealer(self) -> int: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def hands_played(self) -> int: ...
    @property
    def bid(self) -> int: ...
    @property
    def bid_name(self) -> str: ...
    @property
    def bidder(self) -> int: ...
    @property
    def partner(self) -> int | None: ...
    @property
    def bidding_side(self) -> int: ...
    @property
    def is_thrown_in(self) -> bool: ...

    def side_of(self, seat: int) -> int: ...


@dataclass(frozen=True)
class Contract:
    """A hand at a real table, of which only the winning bid is known."""

    rules: Rules
    dealer: int
    scores: tuple[int, ...]
    hands_played: int = 0
    bidder: int = 0
    bid: int = PASS
    partner: int | None = None
    """The seat that held the called card."""

    @property
    def bid_name(self) -> str:
        return self.rules.bid_name(self.bid)

    @property
    def is_thrown_in(self) -> bool:
        return self.bid == PASS

    @property
    def bidding_side(self) -> int:
        return self.side_of(self.bidder)

    def side_of(self, seat: int) -> int:
        if self.rules.sides != "called":
            return self.rules.column_of(seat)
        return BIDDERS if seat in (self.bidder, self.partner) else DEFENDERS

    def adjusted(self, changes: Sequence[int]) -> "Contract":
        """Adds points that no hand scored, such as a penalty. A floor at zero holds for them."""
        scores = [total + change for total, change in zip(self.scores, changes, strict=True)]
        if self.rules.floor == "zero":
            scores = [max(total, 0) for total in scores]
        return replace(self, scores=tuple(scores))
