import json
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from play.bots.protocol import as_sent
from play.bots.valuation import first_move
from play.coach.figures import made_side_by_side
from play.coach.turns import (
    Turn,
    hides_exchange,
    read_for_review,
    turns_of,
    view_on_turn,
    where_it_stops,
    why_no_advice,
    write_choice,
)
from play.coach.verdicts import advise
from play.engine import PitchError, Record
from play.management.records import file_name, read_back, read_file, score_data, score_text
from play.wording.moves import order
from tutorial.reviews.notes import ROUGH, Note, review


class Command(BaseCommand):
    help = "Review a hand record, or advise where it stops."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="- is standard input")
        parser.add_argument("--json", action="store_true", help="one JSON line for each hand")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            records = read_for_review(read_file(file))
        except (OSError, PitchError) as error:
            raise CommandError(f"{file_name(file)}: {getattr(error, 'strerror', error)}") from None
        read_back(self.stderr, file, records)
        for record in tqdm(records, unit="hand", disable=None if records[1:] else True):
            turns = turns_of(record)
            notes = [(turns[note.turn], note) for note in review(turns)]
            self.stdout.write((_as_json if options["json"] else _as_text)(record, notes))
        if not options["json"]:
            self.stdout.write("The figures assume Club-level players.")


def _as_json(record: Record, notes: list[tuple[Turn, Note]]) -> str:
    rules, data = record.table.rules, dict[str, object]()
    is_rough = any(note.is_rough for _, note in notes)
    if view := view_on_turn(record):
        advice = advise(view)
        is_rough |= advice.is_rough
        made = made_side_by_side(advice.values, advice.best)
        data = {
            "seat": view.seat,
            "best": as_sent(rules, first_move(view, advice.best)),
            "reason": advice.reason,
            "figures": advice.figures,
            "moves": [
                {
                    "move": write_choice(view, choice),
                    "cost": round(value.cost, 2),
                    "error": round(value.error, 2),
                    "made": (rate := made[choice]) and round(rate, 3),
                    "stands": round(value.stands, 3),
                }
                for choice, value in advice.values.items()
            ],
        }
    elif record.table.is_over:
        data = score_data(record.table, record.result())
    data["decisions"] = [
        {"move": write_choice(turn.view, turn.choice), **note._asdict()}
        for turn, note in notes
        if turn.view
    ]
    return json.dumps(data | {"is_rough": is_rough, "assumed": record.assumed})


def _as_text(record: Record, notes: list[tuple[Turn, Note]]) -> str:
    names, lines = record.table.rules.seat_names, []
    for turn, note in notes:
        assert turn.view
        cost = f", {note.cost:.2f} points" if note.better else ""
        move = order(turn.view, turn.choice)
        lines.append(f"{names[turn.seat]}: {move}: {note.grade_in_words}{cost}")
        if note.better:
            lines.append(f"    {note.better}. {note.reason} {note.figures}".rstrip())
    is_rough = any(note.is_rough for _, note in notes)
    if view := view_on_turn(record):
        advice = advise(view)
        is_rough |= advice.is_rough
        lines += [f"Advice for {names[view.seat]}: {order(view, advice.best)}.", advice.reason]
        lines += [advice.figures] if advice.figures else []
    elif record.table.is_over:
        lines.append(score_text(record.table, record.result()))
        lines += [why_no_advice(record)] if hides_exchange(record) else []
    else:
        lines.append(where_it_stops(record))
    if is_rough:
        lines.append(ROUGH)
    return "\n".join(lines)
