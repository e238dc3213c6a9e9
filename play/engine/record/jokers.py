"""Works out which of two jokers a plain "joker" is."""

from collections.abc import Iterator
from itertools import product

from play.engine.cards import JOKERS
from play.engine.notation import JOKER
from play.engine.record.fields import Fields
from play.engine.record.lines import Line

MOST_PLAIN = 5  # each is dealt and played once, and one may be called


def plain_jokers(fields: Fields) -> list[int]:
    """Lists the line of each joker that is not named as big or little."""
    return [
        line.number
        for name, lines in fields.items()
        if name not in ("rules", "options")
        for line in lines
        for found in JOKER.finditer(line.text)
        if not any(found.groups())
    ]


def joker_readings(fields: Fields) -> Iterator[Fields]:
    """Yields the fields with each way of naming the plain jokers, first with all as the big one."""
    for jokers in product(JOKERS, repeat=min(len(plain_jokers(fields)), MOST_PLAIN)):
        codes = (f" {joker.code} " for joker in jokers)
        yield {
            name: lines if name in ("rules", "options") else [_named(x, codes) for x in lines]
            for name, lines in fields.items()
        }


def _named(line: Line, codes: Iterator[str]) -> Line:
    text = JOKER.sub(lambda it: it[0] if any(it.groups()) else next(codes, it[0]), line.text)
    return Line(line.number, text.strip())
