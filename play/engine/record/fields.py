"""Splits a file, however it was saved, into hands and their named fields."""

import codecs
import re
from difflib import get_close_matches
from typing import NamedTuple

from play.engine.cards import SUITS
from play.engine.errors import RecordError, quoted
from play.engine.notation import initials, tidy
from play.engine.options import COMPASS
from play.engine.presets import PRESETS
from play.engine.rules import Rules

MAX_RECORD_BYTES = 64 * 1024
SEAT_FIELDS = tuple(name.lower() for name in COMPASS)
EXCHANGES = ("discards", "draws", "discards again")
_NAMES = {name: name for name in ("rules", "dealer", "score", "kitty", "trump", "bids", "play")}
_NAMES |= {"scores": "score", "trumps": "trump", "bid": "bids", "bidding": "bids"}
_NAMES |= {"plays": "play", "tricks": "play", "widow": "kitty"}
_NAMES |= dict.fromkeys(("call", "calls", "called"), "call")
_NAMES |= {
    f"{word} {act}".strip(): f"{seat} {act}".strip()
    for seat in SEAT_FIELDS
    for word in (seat, initials(seat).lower(), f"{seat[:5]}-{seat[5:]}", f"{seat[:5]} {seat[5:]}")
    for act in ("", *EXCHANGES)
}
_TRICK_LABEL = re.compile(r"trick|t[0-9]|[0-9]")
_HEADING = re.compile(r"\W*(hand|deal) ?[0-9]+\W*")
_OPENING_FIELDS = ("rules", "dealer", "score", "kitty", "bids", *SEAT_FIELDS)
_SIDE = "|".join([*SEAT_FIELDS, r"[nes]\W?[sew]"])
_VALUE = "|".join([*PRESETS, _SIDE, *(suit.plural for suit in SUITS)])
_PADDING = " \t,;"  # a spreadsheet pads short rows with its separator


class Line(NamedTuple):
    number: int
    text: str


Fields = dict[str, list[Line]]
"""Each field's lines. The first holds whatever follows the colon."""


def split_hands(source: str | bytes) -> list[Fields]:
    """A heading such as "Hand 2" starts a hand. With none, the first field after the bids does."""
    lines = [(line, *_parts(line)) for line in _lines(source)]
    count = sum(_NAMES.get(label) == "bids" for _, label, _, _ in lines)
    has_headings = sum(bool(_HEADING.fullmatch(line.text)) for line, *_ in lines) >= count - 1
    hands: list[Fields] = [{}]
    titles: list[Line] = []
    name = ""
    for line, label, colon, value in lines:
        if _HEADING.fullmatch(line.text):
            hands += [{}] if "bids" in hands[-1] else []
        elif label in _NAMES and (colon or _NAMES[label] == "play"):
            name = _NAMES[label]
            if not has_headings and "bids" in hands[-1] and name in _OPENING_FIELDS:
                hands.append({})
            if name in hands[-1]:
                first = hands[-1][name][0].number
                raise RecordError(line.number, f"{name.title()} is already given on line {first}.")
            hands[-1][name] = [Line(line.number, value)]
        elif not hands[-1]:
            titles.append(line)
        elif colon and not (name == "score" or "=" in label or _TRICK_LABEL.match(label)):
            raise RecordError(
                line.number,
                f"{quoted(label)} is not a field. The fields are Rules, Dealer, Score, a seat, "
                "Kitty, Bids, Trump, <seat> discards, <seat> draws, Call and Play. "
                "Start a note with #.",
            )
        else:
            hands[-1][name].append(line)
    hands = [fields for fields in hands if fields]
    if not hands:
        raise RecordError(None, 'There is no hand record here: no line such as "Dealer: East".')
    if not has_headings and "bids" not in hands[-1]:
        cause = 'It is not clear which hand this belongs to. Head each one, as in "Hand 2".'
        raise RecordError(first_line(hands[-1]), cause)
    for line in titles:
        _check_title(line, hands[0])
    return hands


def _parts(line: Line) -> tuple[str, str, str]:
    label, colon, value = (part.strip(_PADDING) for part in line.text.partition(":"))
    return " ".join(label.split()), colon, value


def first_line(fields: Fields) -> int:
    return next(iter(fields.values()))[0].number


def line_of(fields: Fields, name: str) -> int:
    return fields[name][0].number if name in fields else first_line(fields)


def text_of(fields: Fields, name: str) -> str:
    return " ".join(line.text for line in fields.get(name, [])).strip()


def _check_title(line: Line, fields: Fields) -> None:
    """Skipping a mislabeled field as a title would score the hand under a silent default."""
    _, _, value = _parts(line)
    found = re.match(rf"(\w+) ?(?::|\W+(?:{_VALUE})\b)", line.text)
    meant = get_close_matches(found[1], ["rules", "score", "trump"], cutoff=0.75) if found else []
    meant += ["rules"] * (value in PRESETS and PRESETS[value].rules != Rules())
    meant += ["score"] * bool(re.fullmatch(rf"(?:(?:{_SIDE})\W+[0-9]+\W*){{2,8}}", value))
    for name in meant:
        if name not in fields:
            raise RecordError(
                line.number,
                f'This looks like the field "{name.title()}:". Write it so, '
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
