"""A pad's hands, each settled by the engine from where the one before left off."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from play.engine import PASS, Rules, Table
from play.engine.contract import Contract
from play.engine.game import MAX_HANDS, hands_played_after, next_dealer
from play.engine.reported_hand import ReportedHand
from play.engine.scoring import Settlement
from play.engine.winning import is_for_the_game, obstacle
from play.models import Pad
from play.models.pads import Entry
from play.table.south import players_seat
from play.table.summary import Track, change_shown
from play.wording.english import counted, listed, signed
from play.wording.outcomes import THROWN_IN, made_or_set

PRONOUNS = ("i", "you", "we", "us", "they", "them")
"""As names, these take a verb with no s."""


class Line(NamedTuple):
    number: int
    entry: Entry
    reported: ReportedHand
    result: Settlement | None
    """How the hand scored, or None if a correction has left it after the end of the game."""


class Standing(NamedTuple):
    name: str
    total: int
    shown: str
    track: Track


class Row(NamedTuple):
    number: int
    key: str
    bid: str
    fate: str
    totals: list[tuple[str, str]]
    """Each column's total, with its change. It is empty for a hand that does not count."""


class Removed(NamedTuple):
    key: str
    news: str


def reported_hand(start: Contract, entry: Entry) -> ReportedHand:
    bid = replace(
        start,
        dealer=entry.get("dealer", start.dealer),
        bidder=entry["bidder"],
        bid=entry["bid"],
        partner=entry.get("partner"),
    )
    return ReportedHand(bid, entry["takers"], entry["totals"], entry["swept"])


@dataclass(frozen=True)
class Ledger:
    pad: Pad

    @property
    def rules(self) -> Rules:
        return self.pad.rules

    @cached_property
    def columns(self) -> list[str]:
        """Names each column of the score, as in "Ann & Cy"."""
        count = self.rules.columns
        return [" & ".join(self.pad.names[column::count]) for column in range(count)]

    @property
    def sides(self) -> list[str]:
        return ["Bidders", "Others"] if self.rules.sides == "called" else self.columns

    @property
    def seating(self) -> list[int]:
        """Lists the players' numbers, clockwise."""
        return self.pad.seating or list(range(self.rules.players))

    @cached_property
    def _walked(self) -> tuple[list[Line], Contract]:
        start = Contract(self.rules, self.pad.first_dealer, (0,) * self.rules.columns)
        lines, is_won = [], False
        for number, entry in enumerate(self.pad.entries, 1):
            reported = reported_hand(start, entry)
            bid, result = reported.contract, None if is_won else reported.settled()
            lines.append(Line(number, entry, reported, result))
            start = replace(start, dealer=self._dealer_after(bid))
            if result:
                is_won = result.winner is not None
                start = replace(start, scores=result.scores, hands_played=hands_played_after(bid))
        if self.pad.next_dealer is not None:
            start = replace(start, dealer=self.pad.next_dealer)
        return lines, start

    def _dealer_after(self, contract: Contract) -> int:
        by_seat = replace(contract, dealer=self.seating.index(contract.dealer))
        return self.seating[next_dealer(by_seat)]

    @property
    def lines(self) -> list[Line]:
        return self._walked[0]

    @property
    def upcoming(self) -> Contract:
        """Gives the state of the next hand, before anyone has bid."""
        return self._walked[1]

    def line(self, key: str) -> Line | None:
        return next((line for line in self.lines if line.entry["key"] == key), None)

    @cached_property
    def _last(self) -> tuple[Contract, Settlement] | None:
        settled = [(line.reported.contract, line.result) for line in self.lines if line.result]
        return settled[-1] if settled else None

    @property
    def whose_deal(self) -> str:
        return _does(self.pad.names[self.upcoming.dealer], "deal", "deals")

    @property
    def last_removal(self) -> Removed | None:
        """Describes the removed hand that can be put back, if there is one."""
        if not self.pad.removals:
            return None
        removal = self.pad.removals[-1]
        bid = self.bid_of(reported_hand(self.upcoming, removal["entry"]).contract)
        return Removed(removal["entry"]["key"], f"Hand {removal['place'] + 1} is removed: {bid}.")

    @property
    def ending(self) -> str:
        """Says how the game ended. It is empty while the game goes on."""
        if self._last and (winner := self._last[1].winner) is not None:
            return f"{self._side_does(winner, 'win', 'wins')} the game"
        return f"A draw, after {MAX_HANDS} hands" if len(self.lines) >= MAX_HANDS else ""

    @property
    def uncounted(self) -> int:
        return sum(line.result is None for line in self.lines)

    @property
    def standings(self) -> list[Standing]:
        after = self.upcoming.scores
        before = self._last[0].scores if self._last else after
        return [
            Standing(name, after[n], signed(after[n]), Track.of(self.rules, before, after, n))
            for n, name in enumerate(self.columns)
        ]

    @property
    def rows(self) -> list[Row]:
        return list(map(self._row, self.lines))

    def _row(self, line: Line) -> Row:
        contract, result = line.reported.contract, line.result
        fate = made_or_set(result.made) if result and not contract.is_thrown_in else ""
        pairs = zip(result.scores, result.change, strict=True) if result else ()
        totals = [(signed(total), change_shown(change)) for total, change in pairs]
        return Row(line.number, line.entry["key"], self.bid_of(contract), fate, totals)

    def bid_of(self, contract: Contract) -> str:
        if contract.is_thrown_in:
            return THROWN_IN
        ally = "" if contract.partner is None else f" with {self.pad.names[contract.partner]}"
        return f"{self.pad.names[contract.bidder]} bid {contract.bid_name}{ally}"

    @property
    def news(self) -> str:
        """Says what the latest hand came to."""
        return " ".join(self._news(*self._last)) if self._last else ""

    def _news(self, contract: Contract, result: Settlement) -> Iterator[str]:
        if contract.is_thrown_in:
            yield f"{THROWN_IN}."
        else:
            took = [counted(result.taken[contract.bidding_side], "point")]
            is_short = result.taken[contract.bidding_side] == self.rules.hand_points
            if is_short and not result.made:
                took.append("not every trick")
            is_plural = self.pad.names[contract.bidder].casefold() in set(PRONOUNS) - {"i"}
            fate = "made it" if result.made else "were set" if is_plural else "was set"
            yield f"{self.bid_of(contract)} and {fate}, with {listed(took, 'but')}."
            if is_for_the_game(contract):
                yield f"The whole game was staked on the {contract.bid_name}."
        for column, total in enumerate(result.scores):
            if reason := obstacle(contract, result.made, result.scores, result.winner, column):
                yield f"{self._side_does(column, 'have', 'has')} {signed(total)}, but {reason}."

    def _side_does(self, column: int, plural: str, singular: str) -> str:
        name = self.columns[column]
        return _does(name, plural, plural if self.rules.has_fixed_partners else singular)


def _does(name: str, plural: str, singular: str) -> str:
    return f"{name} {plural if name.casefold() in PRONOUNS else singular}"


def from_the_bidders_seat(line: Line) -> Table:
    """Makes the auction of a pad's hand, with the table turned so that the bidder is South.

    A pad keeps no other bid, so the rest are given as passes.
    """
    contract, rules = line.reported.contract, line.reported.contract.rules
    south, seating = players_seat(rules), line.entry.get("seating", range(rules.players))
    turned = [seating[n] for n in rules.seats_from(seating.index(contract.bidder) - south)]
    dealer = turned.index(contract.dealer)
    scores = (contract.scores[rules.column_of(player)] for player in turned[: rules.columns])
    bids = (contract.bid if seat == south else PASS for seat in rules.seats_from(dealer + 1))
    return Table(rules, dealer, tuple(scores), tuple(bids))
