"""Reads the fields whose text has a shape of its own: Rules, Score and Play."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from play.engine.cards import Card
from play.engine.errors import PitchError, RecordError, Unreadable, quoted
from play.engine.notation import read_cards, read_seat, tidy, words
from play.engine.presets import PRESETS
from play.engine.record.fields import Line
from play.engine.rules import Rules

_OPTION = re.compile(r"\b(\w+) ?= ?(\S+)")
_SEAT = r"(?:north|east|south|west|[nesw])"
_SIDE = rf"(?<![a-z])({_SEAT})(?: ?(?:[-/&+]|and)? ?({_SEAT}))?(?![a-z])"
_TOTAL = r"(?<![0-9])([-+]?[0-9]{1,4})(?![0-9])"
_TRICK_BREAK = re.compile(r"[|/]|\b(?:trick ?[0-9]+[.):]?|t?[0-9][.):])")


@contextmanager
def blaming(line: int, context: str = "") -> Iterator[None]:
    """Reports the engine's errors as faults of this line."""
    try:
        yield
    except RecordError:
        raise
    except PitchError as error:
        raise RecordError(line, f"{context}{error}") from None


def read_rules(text: str) -> Rules:
    """A preset, then any options that differ: "classic target=11"."""
    text = " ".join(text.split())
    options = {name: value.rstrip(",;") for name, value in _OPTION.findall(text)}
    name = words(_OPTION.sub("", text)) or ["classic"]
    for slug, preset in PRESETS.items():
        if slug == "-".join(name) or words(tidy(preset.name)) == name:
            return preset.rules.changed(options)
    raise Unreadable(
        f"There are no rules called {quoted(' '.join(name))}. Try one of: {', '.join(PRESETS)}."
    )


def read_scores(rules: Rules, text: str) -> tuple[int, ...]:
    text = " ".join(words(text))
    sides, totals = re.findall(_SIDE, text), re.findall(_TOTAL, text)
    if not sides and re.fullmatch(r"[-0 ]*", text):
        return (0,) * rules.side_count
    leftovers = re.sub(_TOTAL, "", re.sub(_SIDE, "", text)).strip(" :=/")
    # "NS-3" and "NS - 3" may mean three or minus three.
    if not leftovers and len(sides) == len(totals) and not re.search("[a-z]-[0-9]", text):
        named = [{rules.side_of(read_seat(rules, seat)) for seat in side if seat} for side in sides]
        if sorted(map(sorted, named)) == [[side] for side in range(rules.side_count)]:
            by_side = {side.pop(): int(total) for side, total in zip(named, totals, strict=True)}
            return tuple(by_side[side] for side in range(rules.side_count))
    example = ", ".join(f"{name} {5 - 7 * side}" for side, name in enumerate(rules.side_names))
    raise Unreadable(f'Give each side once with its total, as in "Score: {example}".')


def read_play(rules: Rules, lines: list[Line]) -> list[tuple[int, Card]]:
    """Each card with its line. Wherever the writer ended a trick, it must be whole."""
    groups = []
    for line in lines:
        # A bare number before a whole card numbers the trick.
        text = re.sub(r"^[0-9][\s,;-]+(?=[^\s,;-]{2})", "", line.text)
        with blaming(line.number):
            cards = [read_cards(part) for part in _TRICK_BREAK.split(text)]
        groups += [(line.number, group) for group in cards if group]
    one_card_a_line = all(len(group) == 1 for _, group in groups)
    played: list[tuple[int, Card]] = []
    for count, (number, group) in enumerate(groups, 1):
        is_open = count == len(groups) and (len(group) < rules.players or count == 1)
        if len(group) % rules.players and not (is_open or one_card_a_line):
            raise RecordError(number, uneven_trick(rules, len(played), len(group)))
        played += [(number, card) for card in group]
    return played


def uneven_trick(rules: Rules, cards_before: int, size: int) -> str:
    fault = "short" if size < rules.players else "long"
    return (
        f"Trick {cards_before // rules.players + 1} is {fault}: it has {size} "
        f"card{'s' * (size != 1)}, and a trick takes one from each of {rules.players} players."
    )
