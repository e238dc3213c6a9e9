"""What the reader made of a record, said back so that its writer can see a misreading."""

from collections.abc import Iterator

from play.engine import Record
from play.engine.errors import quoted
from play.engine.record.values import write_scores
from play.engine.record.writer import write_rules

MOST_QUOTED = 2


def readings(records: list[Record]) -> Iterator[str]:
    """Says each hand's rules and score, wherever they do not follow from the hand before."""
    follows = None
    for number, record in enumerate(records, 1):
        table = record.table
        if (table.rules, table.scores) != follows:
            rules = write_rules(table.rules)
            is_said = "target=" in rules or table.rules.hands
            target = "" if is_said else f" (game to {table.rules.target})"
            yield (
                f"Read {f'hand {number} ' if records[1:] else ''}as {rules}{target}, "
                f"with the score before at {write_scores(table.rules, table.scores)}."
            )
        yield from record.assumed
        follows = (table.rules, record.result().scores) if table.is_over else None


def skipped_lines(records: list[Record]) -> list[str]:
    return [f"Skipped line {n}: {quoted(text)}" for each in records for n, text in each.skipped]


def in_brief(records: list[Record]) -> str:
    """Says in one paragraph how a record was read. Many skipped lines go by their numbers alone.

    It leaves out what fills in a hand told from one seat, as that hand's own page says it.
    """
    skipped = skipped_lines(records)
    if len(skipped) > MOST_QUOTED:
        numbers = (str(line.number) for record in records for line in record.skipped)
        skipped = [f"Skipped lines {', '.join(numbers)}"]
    elsewhere = {sentence for record in records for sentence in record.side_assumed}
    read = (sentence for sentence in readings(records) if sentence not in elsewhere)
    return " ".join([*read, *(f"{sentence}." for sentence in skipped)])
