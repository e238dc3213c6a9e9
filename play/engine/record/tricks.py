"""Reads the lines under Play."""

import re
from typing import NamedTuple

from play.engine.cards import Card
from play.engine.moves import Word
from play.engine.notation import SEAT, read_cards, read_seat
from play.engine.record.lines import Line
from play.engine.record.values import blaming, in_deck
from play.engine.rules import Rules

LEADER = re.compile(rf"\(?\b({SEAT})\)?(?: ?:| (?:leads?|led)\b ?:?)")
_BREAK = re.compile(r"[|/]|\b(?:trick ?[0-9]+[.):]?|t?[0-9]{1,2}[.):])")
_OUT = re.compile(r"\bout\b")
_LONE_DASH = re.compile(r"(?<![^\s,;])-(?![^\s,;])")


class Written(NamedTuple):
    """The cards that the writer put together, as a rule one trick."""

    line: int
    moves: list[Card | Word]
    leader: int | None


def read_tricks(rules: Rules, lines: list[Line]) -> list[Written]:
    lines = [line for line in lines if line.text]
    # Nobody is out at the first lead, so a dash there is a bullet.
    bullet = "-" if lines and lines[0].text.startswith("-") else ""
    tricks: list[Written] = []
    for line in lines:
        text = line.text.removeprefix(bullet).strip()
        # A bare number before a whole card, or before a seat, numbers the trick.
        text = re.sub(r"^[0-9]{1,2}[\s,;-]+(?=[^\s,;-]{2})", "", text)
        with blaming(line.number):
            tricks += (_read_trick(rules, line.number, part) for part in _BREAK.split(text))
    return [trick for trick in tricks if trick.moves]


def _read_trick(rules: Rules, line: int, text: str) -> Written:
    text, leader = text.strip(), None
    if found := LEADER.match(text):
        text, leader = text[found.end() :], read_seat(rules, found[1])
    text = _LONE_DASH.sub("out" if rules.follow == "trump_only" else "", text)
    moves: list[Card | Word] = []
    for count, cards in enumerate(_OUT.split(text)):
        if count:
            moves.append(Word.OUT)
        moves += in_deck(rules, read_cards(cards))
    return Written(line, moves, leader)
