import json
import sys
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from play.engine import RecordError, Result, Table, read_records
from play.engine.record import MAX_RECORD_BYTES
from play.engine.scoring import why_not_won


class Command(BaseCommand):
    help = "Replay hand records and print their scores."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="- is standard input")
        parser.add_argument("--json", action="store_true", help="one JSON line for each hand")

    def handle(self, *args: Any, files: list[str], **options: Any) -> None:
        failed = False
        for name in files:
            shown = "standard input" if name == "-" else name
            try:
                hands = [(record.table, record.result()) for record in read_records(_read(name))]
            except (OSError, RecordError) as error:
                self.stderr.write(f"{shown}: {getattr(error, 'strerror', error)}")
                failed = True
                continue
            for table, result in hands:
                if options["json"]:
                    self.stdout.write(json.dumps(_as_data(table, result)))
                else:
                    self.stdout.write((f"{shown}\n" if files[1:] else "") + _as_text(table, result))
        if failed:
            sys.exit(1)


def _read(name: str) -> bytes:
    """One byte past the limit is enough to refuse an endless file."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_RECORD_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(MAX_RECORD_BYTES + 1)


def _as_data(table: Table, result: Result) -> dict[str, object]:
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


def _as_text(table: Table, result: Result) -> str:
    rules, columns = table.rules, table.rules.column_names
    sides = ("bidders", "defenders") if rules.sides == "called" else columns
    lines = ["Everyone passed."]
    if table.trump:
        bidders = " and ".join(
            rules.seat_names[s] for s in (table.bidder, table.partner) if s is not None
        )
        fate = "made it" if result.made else "was set" if table.partner is None else "were set"
        lines = [f"{bidders} bid {table.bid_name} in {table.trump.plural} and {fate}."]
    title_width = max(len(point.title) for point in rules.points) + 1
    side_width = max(map(len, ["nobody", *sides])) + 1
    for award in result.awards:
        earned_by = award.card.code if award.card else "not in play"
        if award.point.name == "game":
            earned_by = ", ".join(map("{} {}".format, sides, result.card_points))
        taker = "nobody" if award.side is None else sides[award.side]
        lines.append(f"  {award.point.title:{title_width}} {taker:{side_width}} {earned_by}")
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
