"""A pad's lines, each settled by the engine from where the one before left off."""

from collections.abc import Iterator, Sequence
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
from play.models.pads import Adjustment, Entry
from play.table.south import players_seat
from play.table.summary import Track, change_shown
from play.wording.english import counted, listed, signed
from play.wording.outcomes import THROWN_IN, made_or_set

PRONOUNS = ("i", "you", "we", "us", "they", "them")
"""As names, these take a verb with no s."""
LETTERS_ACROSS = 24
"""The room that a phone has for the names over the columns."""


class Line(NamedTuple):
    number: int
    entry: Entry
    reported: ReportedHand
    result: Settlement | None
    """How the hand scored, or None if a correction has left it after the end of the game."""
    start: Contract
    """How things stood before the hand, with the dealer whose turn it was."""

    @property
    def scores(self) -> tuple[int, ...] | None:
        return self.result.scores if self.result else None


class Adjusted(NamedTuple):
    """An adjustment, with what it did to the totals."""

    entry: Adjustment
    start: Contract
    scores: tuple[int, ...] | None
    """The totals after it, or None if it comes after the end of the game."""

    @property
    def is_start(self) -> bool:
        return self.entry["kind"] == "start"

    @property
    def change(self) -> list[int]:
        return [total - self.start.scores[n] for n, total in enumerate(self.scores or ())]


class Standing(NamedTuple):
    name: str
    total: int
    shown: str
    track: Track


class Row(NamedTuple):
    number: int | None
    """It is None for a line that is no hand."""
    key: str
    title: str
    fate: str
    totals: list[tuple[str, str]]
    """Each column's total, with its change. It is empty for a line that does not count."""


class Removed(NamedTuple):
    key: str
    news: str


def reported_hand(start: Contract, entry: Entry) -> ReportedHand:
    bid = replace(
        start,
        dealer=entry.get("dealer", start.dealer),
        bidder=entry["bidder"],
        bid=entry["bid"],
        # Release 0.2.0 kept the partner of a hand that was corrected to "All pass".
        partner=None if entry["bid"] == PASS else entry.get("partner"),
    )
    return ReportedHand(bid, entry["takers"], entry["totals"], entry["swept"])


def dealer_after(contract: Contract, seating: Sequence[int]) -> int:
    by_seat = replace(contract, dealer=seating.index(contract.dealer))
    return seating[next_dealer(by_seat)]


def title_of(adjustment: Adjustment) -> str:
    if adjustment["kind"] == "start":
        return "Starting totals"
    return adjustment["note"] or "Adjustment"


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

    def seating_for(self, entry: Entry) -> Sequence[int]:
        return entry.get("seating", range(self.rules.players))

    @cached_property
    def _walked(self) -> tuple[list[Line | Adjusted], Contract]:
        start = Contract(self.rules, self.pad.first_dealer, (0,) * self.rules.columns)
        sheet: list[Line | Adjusted] = []
        number, last_bid, is_won = 0, None, False
        for entry in self.pad.entries:
            if "kind" in entry:
                after = start.adjusted(entry["changes"])
                sheet.append(Adjusted(entry, start, None if is_won else after.scores))
                if not is_won:
                    earlier = entry.get("hands_played", 0)
                    start = replace(after, hands_played=start.hands_played + earlier)
                    number += earlier
                continue
            if last_bid:
                start = replace(start, dealer=dealer_after(last_bid, self.seating_for(entry)))
            reported, number = reported_hand(start, entry), number + 1
            last_bid, result = reported.contract, None if is_won else reported.settled()
            sheet.append(Line(number, entry, reported, result, start))
            if result:
                is_won, played = result.winner is not None, hands_played_after(last_bid)
                start = replace(start, scores=result.scores, hands_played=played)
        if self.pad.next_dealer is not None:
            start = replace(start, dealer=self.pad.next_dealer)
        elif last_bid:
            start = replace(start, dealer=dealer_after(last_bid, self.seating))
        return sheet, start

    @property
    def sheet(self) -> list[Line | Adjusted]:
        """Lists every line, in the order of the pad's entries."""
        return self._walked[0]

    @cached_property
    def lines(self) -> list[Line]:
        """Lists the hands."""
        return [line for line in self.sheet if isinstance(line, Line)]

    @property
    def upcoming(self) -> Contract:
        """Gives the state of the next hand, before anyone has bid."""
        return self._walked[1]

    @property
    def next_number(self) -> int:
        return self._number_at(len(self.sheet))

    def _number_at(self, place: int) -> int:
        before = self.pad.entries[:place]
        return 1 + sum(entry.get("hands_played", 0) if "kind" in entry else 1 for entry in before)

    def line(self, key: str) -> Line | None:
        return next((line for line in self.lines if line.entry["key"] == key), None)

    def adjusted(self, key: str) -> Adjusted | None:
        adjustments = (line for line in self.sheet if isinstance(line, Adjusted))
        return next((line for line in adjustments if line.entry["key"] == key), None)

    def place_of(self, key: str) -> int | None:
        """Finds a line's index among the pad's entries."""
        return next((n for n, entry in enumerate(self.pad.entries) if entry["key"] == key), None)

    def has_had(self, key: str) -> bool:
        """Whether a line has been saved before, even if it has just been removed."""
        removed = [removal["entry"] for removal in self.pad.removals]
        return any(entry["key"] == key for entry in (*self.pad.entries, *removed))

    @cached_property
    def _last(self) -> Line | Adjusted | None:
        return next((line for line in reversed(self.sheet) if line.scores), None)

    @property
    def whose_deal(self) -> str:
        return _does(self.pad.names[self.upcoming.dealer], "deal", "deals")

    @property
    def last_removal(self) -> Removed | None:
        """Describes the removed line that can be put back, if there is one."""
        if not self.pad.removals:
            return None
        entry, place = self.pad.removals[-1]["entry"], self.pad.removals[-1]["place"]
        if "kind" in entry:
            return Removed(entry["key"], f"A line is removed: {title_of(entry)}.")
        bid = self.bid_of(reported_hand(self.upcoming, entry).contract)
        return Removed(entry["key"], f"Hand {self._number_at(place)} is removed: {bid}.")

    @property
    def ending(self) -> str:
        """Says how the game ended. It is empty while the game goes on."""
        last = self._last
        if isinstance(last, Line) and last.result and (winner := last.result.winner) is not None:
            return f"{self._side_does(winner, 'win', 'wins')} the game"
        return f"A draw, after {MAX_HANDS} hands" if len(self.lines) >= MAX_HANDS else ""

    @property
    def uncounted(self) -> int:
        return sum(line.scores is None for line in self.sheet)

    @property
    def standings(self) -> list[Standing]:
        after = self.upcoming.scores
        before = self._last.start.scores if self._last else after
        return [
            Standing(name, after[n], signed(after[n]), Track.of(self.rules, before, after, n))
            for n, name in enumerate(self.columns)
        ]

    @property
    def is_crowded(self) -> bool:
        """Whether the names over the columns are too wide, side by side, for a phone."""
        widths = [max(3, *map(len, name.split())) + 1 for name in self.columns]
        return sum(widths) > LETTERS_ACROSS

    @property
    def rows(self) -> list[Row]:
        return [
            self._hand_row(line) if isinstance(line, Line) else _adjustment_row(line)
            for line in self.sheet
        ]

    def _hand_row(self, line: Line) -> Row:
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
        """Says what the latest line came to."""
        last = self._last
        if isinstance(last, Adjusted):
            return " ".join(self._adjustment_news(last))
        if last and last.result:
            return " ".join(self._news(last.reported.contract, last.result))
        return ""

    def _adjustment_news(self, line: Adjusted) -> Iterator[str]:
        if line.is_start:
            yield "The game goes on from these totals."
        else:
            changes = zip(self.columns, line.change, strict=True)
            told = [f"{name} {change_shown(change)}" for name, change in changes if change]
            yield f"{title_of(line.entry)}: {listed(told) if told else 'no total goes below zero'}."
        for column, total in enumerate(self.upcoming.scores):
            if total >= self.rules.target and not self.rules.hands:
                has = self._side_does(column, "have", "has")
                yield f"{has} {signed(total)}, but only a hand can win the game."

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


def _adjustment_row(line: Adjusted) -> Row:
    pairs = zip(line.scores or (), line.change, strict=True)
    totals = [(signed(total), "" if line.is_start else change_shown(by)) for total, by in pairs]
    return Row(None, line.entry["key"], title_of(line.entry), "", totals)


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
