"""Reads the bids, and replays the auction."""

import re
from collections.abc import Iterator

from play.engine.errors import RecordError
from play.engine.legality import legal_moves, refusal
from play.engine.moves import Phase
from play.engine.notation import SEAT, read_bid, read_seat, words
from play.engine.options import PASS
from play.engine.record.lines import Line
from play.engine.record.values import blaming
from play.engine.table import Table

# A dash after a seat is its pass, unless a bid follows.
_BIDDER = re.compile(rf"(?<![^ ,;])({SEAT})(?![a-z])[ ,:=]*(?:- ?(?=[0-9]|pass))?(?:bids? )?")
_BID = re.compile(r"[0-9]{1,3}|p|pass(?:e[sd])?|-|one|two|three|four|smudge|moon")


def _calls(text: str) -> Iterator[tuple[str, str]]:
    """Yields each bid as it is written, after its seat if that is named."""
    text = re.sub(rf"^- (?=(?:{SEAT})\b)", "", re.sub("shoots? the moon", "moon", text))
    for word in words(_BIDDER.sub(lambda found: found[1].replace(" ", "") + "=", text)):
        seat, _, bid = word.rpartition("=")
        yield seat, bid


def is_named_bids(text: str) -> bool:
    """Whether the text is bids that name their seats, as in "South 2" or "West: pass"."""
    return all(seat and _BID.fullmatch(bid) for seat, bid in _calls(text))


def run_auction(table: Table, lines: list[Line]) -> Table:
    for number, text in lines:
        for seat, word in _calls(text):
            table = _after_bid(table, number, seat, word)
    return table


def _after_bid(table: Table, line: int, seat: str, word: str) -> Table:
    rules = table.rules
    with blaming(line):
        bid = read_bid(rules, word)
        bidder = read_seat(rules, seat) if seat else None
    if table.phase is not Phase.AUCTION:
        once = f"{rules.players} players bid once each"
        why = once if rules.auction == "once" else "the bidding ends when all but one have passed"
        raise RecordError(line, f"Too many bids: {why}.")
    name = rules.seat_names[table.turn]
    if bidder is not None and bidder != table.turn:
        raise RecordError(
            line,
            f"It is {name}'s bid, not {rules.seat_names[bidder]}'s. "
            f"{rules.seat_names[table.dealer]} deals, and the bids run from the dealer's left.",
        )
    if reason := refusal(table, (), bid):
        act = "pass" if bid == PASS else f"bid {word}"
        raise RecordError(line, f"{name} cannot {act}. {reason}")
    return table.after(bid)


def close_auction(table: Table, line: int) -> Table:
    """Finishes the auction with the passes that nobody writes after the top bid."""
    rules, turns = table.rules, f"each of {table.rules.players} players"
    if rules.auction == "rounds":
        turns = "every turn until all but one have passed"
    while table.phase is Phase.AUCTION:
        if legal_moves(table, ()) != (PASS,):
            raise RecordError(
                line,
                f"{rules.seat_names[table.turn]}'s bid is missing. Under Bids, give a bid or "
                f"a pass for {turns}, from the dealer's left.",
            )
        table = table.after(PASS)
    return table
