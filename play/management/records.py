"""Reads a record file and prints its score, for the commands that take one."""

import sys
from pathlib import Path

from django.core.management.base import OutputWrapper

from play.engine import Record, Result, Table
from play.engine.record import MAX_RECORD_BYTES
from play.engine.scoring import why_not_won
from play.wording.outcomes import THROWN_IN, bidders_fate
from play.wording.points import point_title
from play.wording.read_back import readings, skipped_lines


def file_name(name: str) -> str:
    return "standard input" if name == "-" else name


def read_file(name: str) -> bytes:
    """Reads a record file, or standard input for "-".

    It stops one byte past the limit, which is enough to refuse an endless file.
    """
    if name == "-":
        return sys.stdin.buffer.read(MAX_RECORD_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(MAX_RECORD_BYTES + 1)


def read_back(stderr: OutputWrapper, name: str, records: list[Record]) -> None:
    for sentence in (*readings(records), *skipped_lines(records)):
        stderr.write(f"{file_name(name)}: {sentence}", style_func=str)  # not in an error's red


def score_data(table: Table, result: Result) -> dict[str, object]:
    return {
        "bidder": None if table.is_thrown_in else table.bidder,
        "bid": table.bid,
        "trump": table.trump,
        "made": result.made,
        "points": {award.point.title.lower(): award.side for award in result.awards},
        "card_points": result.card_points,
        "change": result.change,
        "score": result.scores,
        "winner": result.winner,
    } | ({"called": table.called.code, "partner": table.partner} if table.called else {})


def score_text(table: Table, result: Result) -> str:
    rules, columns = table.rules, table.rules.column_names
    sides = ("bidders", "defenders") if rules.sides == "called" else columns
    lines = [f"{THROWN_IN}."]
    if table.trump:
        bidders = " and ".join(
            rules.seat_names[s] for s in (table.bidder, table.partner) if s is not None
        )
        fate = bidders_fate(result.made, is_plural=table.partner is not None)
        lines = [f"{bidders} bid {table.bid_name} in {table.trump.plural} and {fate}."]
    title_width = max(len(point_title(rules, point)) for point in rules.points) + 1
    side_width = max(map(len, ["nobody", *sides])) + 1
    for award in result.awards:
        earned_by = award.card.code if award.card else "not in play"
        if award.point.name == "game":
            earned_by = ", ".join(map("{} {}".format, sides, result.card_points))
        taker = "nobody" if award.side is None else sides[award.side]
        title = point_title(rules, award.point)
        lines.append(f"  {title:{title_width}} {taker:{side_width}} {earned_by}")
    totals = map("{} {} ({:+})".format, columns, result.scores, result.change)
    lines.append("Score: " + ", ".join(totals))
    lines += (
        f"No win for {name}: {reason}."
        for side, name in enumerate(columns)
        if (reason := why_not_won(table, side))
    )
    if result.winner is not None:
        lines.append(f"Winner: {columns[result.winner]}")
    return "\n".join(lines)
