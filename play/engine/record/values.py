"""Reads the fields whose text has a shape of its own."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from play.engine.cards import RANK_NAMES, Card, Cards
from play.engine.errors import PitchError, RecordError, Unreadable, quoted
from play.engine.moves import Word
from play.engine.notation import read_cards, read_seat, tidy, words
from play.engine.presets import PRESETS
from play.engine.record.fields import Line
from play.engine.rules import Rules

_OPTION = re.compile(r"\b(\w+) ?= ?(\S+)")
_SEAT = r"(north|east|south|west|[nesw])"
_PAIR = re.compile(rf"{_SEAT} ?(?:[-/&+]|and)? ?{_SEAT}")
_SIDE = r"[a-z](?:[-a-z/&+ ]*[a-z])?"
_TOTAL = r"(?<![0-9])([-+]?[0-9]{1,4})(?![0-9])"
_TRICK_BREAK = re.compile(r"[|/]|\b(?:trick ?[0-9]+[.):]?|t?[0-9]{1,2}[.):])")


class Written(NamedTuple):
    """The cards that the writer put together, as a rule one trick."""

    line: int
    moves: list[Card | Word]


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
    name = words(re.sub(r"^([0-9]+)[- ]point", _spelled, " ".join(name)))
    for slug, preset in PRESETS.items():
        if slug == "-".join(name) or words(tidy(preset.name)) == name:
            return preset.rules.changed(options)
    raise Unreadable(
        f"There are no rules called {quoted(' '.join(name))}. Try one of: {', '.join(PRESETS)}."
    )


def _spelled(found: re.Match[str]) -> str:
    """10-point as ten-point."""
    numbers = RANK_NAMES | {11: "eleven", 13: "thirteen"}
    return f"{numbers.get(int(found[1][:3]), found[1])}-point"


def read_scores(rules: Rules, text: str) -> tuple[int, ...]:
    text = " ".join(words(text))
    sides, totals = re.findall(_SIDE, text), re.findall(_TOTAL, text)
    if not sides and re.fullmatch(r"[-0 ]*", text):
        return (0,) * rules.columns
    leftovers = re.sub(_TOTAL, "", re.sub(_SIDE, "", text)).strip(" :=/")
    # "NS-3" and "NS - 3" may mean three or minus three.
    if not leftovers and len(sides) == len(totals) and not re.search("[a-z]-[0-9]", text):
        named = [_columns_named(rules, side) for side in sides]
        if sorted(named) == [[column] for column in range(rules.columns)]:
            return tuple(int(total) for _, total in sorted(zip(named, totals, strict=True)))
    example = ", ".join(f"{name} {5 - 7 * (n == 1)}" for n, name in enumerate(rules.column_names))
    raise Unreadable(f'Give each side once with its total, as in "Score: {example}".')


def _columns_named(rules: Rules, side: str) -> list[int]:
    # At a bigger table, NE is one seat and not a pair.
    pair = _PAIR.fullmatch(side) if rules.players <= 4 else None
    seats = pair.groups() if pair else [side]
    return sorted({rules.column_of(read_seat(rules, seat)) for seat in seats})


def read_card_field(rules: Rules, lines: list[Line]) -> Cards:
    cards: Cards = ()
    for line in lines:
        with blaming(line.number):
            cards += _in_deck(rules, () if line.text in ("none", "-") else read_cards(line.text))
    return cards


def _in_deck(rules: Rules, cards: Cards) -> Cards:
    for card in cards:
        if card not in rules.deck:
            raise Unreadable(f"The {card} is not in the deck under these rules.")
    return cards


def read_tricks(rules: Rules, lines: list[Line]) -> list[Written]:
    tricks = []
    for line in lines:
        # A bare number before a whole card numbers the trick.
        text = re.sub(r"^[0-9]{1,2}[\s,;-]+(?=[^\s,;-]{2})", "", line.text)
        for part in _TRICK_BREAK.split(text):
            moves: list[Card | Word] = []
            for count, cards in enumerate(re.split(r"\bout\b|(?<![^\s,;])-(?![^\s,;])", part)):
                with blaming(line.number):
                    moves += [Word.OUT] * bool(count) + list(_in_deck(rules, read_cards(cards)))
            if moves:
                tricks.append(Written(line.number, moves))
    return tricks
