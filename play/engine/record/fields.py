"""Splits a file, however it was saved, into hands and their named fields."""

import codecs
import re
from difflib import get_close_matches
from typing import NamedTuple

from play.engine.cards import Suit
from play.engine.errors import RecordError, quoted
from play.engine.notation import tidy
from play.engine.presets import PRESETS

MAX_RECORD_BYTES = 64 * 1024
SEAT_FIELDS = ("north", "east", "south", "west")
_NAMES = {name: name for name in ("rules", "dealer", "score", "trump", "bids", "play")}
_NAMES |= {"scores": "score", "trumps": "trump", "bid": "bids", "bidding": "bids"}
_NAMES |= {"plays": "play", "tricks": "play"}
_NAMES |= {word: seat for seat in SEAT_FIELDS for word in (seat, seat[0])}
_TRICK_LABEL = re.compile(r"trick|t[0-9]|[0-9]")
_VALUE = "|".join([*PRESETS, *SEAT_FIELDS, *(suit.plural for suit in Suit), r"[ne]\W?[sw]"])
_PADDING = " \t,;"  # a spreadsheet pads short rows with its separator


class Line(NamedTuple):
    number: int
    text: str


Fields = dict[str, list[Line]]
"""Each field's lines. The first holds whatever follows the colon."""


def split_hands(source: str | bytes) -> list[Fields]:
    """A new hand starts where the file's first field comes again."""
    hands: list[Fields] = []
    name = ""
    for line in _lines(source):
        label, colon, value = (part.strip(_PADDING) for part in line.text.partition(":"))
        if label in _NAMES and (colon or _NAMES[label] == "play"):
            name = _NAMES[label]
            if not hands or (name == next(iter(hands[0])) and "bids" in hands[-1]):
                hands.append({})
            if name in hands[-1]:
                first = hands[-1][name][0].number
                raise RecordError(line.number, f"{name.title()} is already given on line {first}.")
            hands[-1][name] = [Line(line.number, value)]
        elif not hands:
            _check_title(line)
        elif colon and not (name == "score" or _TRICK_LABEL.match(label)):
            raise RecordError(
                line.number,
                f"{quoted(label)} is not a field. The fields are Rules, Dealer, Score, "
                "the seats, Bids, Trump and Play. Start a note with #.",
            )
        else:
            hands[-1][name].append(line)
    if not hands:
        raise RecordError(None, 'There is no hand record here: no line such as "Dealer: East".')
    return hands


def _check_title(line: Line) -> None:
    """Skipping a mistyped field as a title would score the hand under a silent default."""
    found = re.match(rf"(\w+) ?(?::|\W+(?:{_VALUE})\b)", line.text)
    if found and (meant := get_close_matches(found[1], ["rules", "score", "trump"], cutoff=0.75)):
        raise RecordError(
            line.number,
            f'This looks like the field "{meant[0].title()}:". Write it so, '
            "or start the line with # if it is a title.",
        )


def _lines(source: str | bytes) -> list[Line]:
    size = len(source if isinstance(source, bytes) else source.encode(errors="replace"))
    if size > MAX_RECORD_BYTES:
        raise RecordError(None, f"A record may be at most {MAX_RECORD_BYTES // 1024} KB.")
    text = _decode(source) if isinstance(source, bytes) else source
    lines = (
        Line(number, tidy(line).partition("#")[0].strip(_PADDING))
        for number, line in enumerate(re.split("\r\r?\n|[\r\n\x85\u2028\u2029]", text), 1)
    )
    # A row of dashes is a rule across the page, and Ctrl-Z ends an old DOS file.
    return [line for line in lines if not re.fullmatch(r"[-=_*]{3,}|\x1a?", line.text)]


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif data.count(0) > len(data) // 8:  # UTF-16 with no mark: the zeros show the byte order
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    else:
        try:
            return data.decode()
        except UnicodeDecodeError:
            encoding = "cp1252"
    return data.decode(encoding, errors="replace")
