"""Tells which field a line gives: by its label, or failing that by its shape."""

import re
from difflib import get_close_matches

from play.engine.cards import SUITS
from play.engine.notation import SEAT, SOUTH_WORDS, initials
from play.engine.options import COMPASS
from play.engine.presets import PRESETS
from play.engine.record.lines import PADDING
from play.engine.record.values import is_pile, names_rules
from play.engine.rules import Rules

SEAT_FIELDS = tuple(name.lower() for name in COMPASS)
EXCHANGES = ("discards", "draws", "takes", "discards again")
_ACTS = {act: act for act in ("", "shows", *EXCHANGES)} | {
    "discard": "discards",
    "discarded": "discards",
    "draw": "draws",
    "drew": "draws",
    "took": "takes",
    "discarded again": "discards again",
}
COUNT_WORDS = ("zero", "one", "two", "three", "four", "five", "six")
COUNT = re.compile(rf"([0-9]{{1,2}}|{'|'.join(COUNT_WORDS)})(?:\.0)?(?: cards?)? ?\??\.?")
_BARE_COUNT = re.compile(rf"((?:{SEAT}) (?:drew|draws))[ ,;=]+({COUNT.pattern}|none)")
_OTHER_LABELS = {
    "rules": ("variant",),
    "dealer": (),
    "score": ("scores", "score before", "starting score"),
    "score after": ("scores after", "final score", "new score"),
    "hands played": ("played",),
    "kitty": ("widow",),
    "trump": ("trumps",),
    "bids": ("bid", "bidding"),
    "call": ("calls", "called"),
    "play": ("plays", "tricks"),
    "south": ("my hand", "my cards"),
}
LABELS = {label: name for name, others in _OTHER_LABELS.items() for label in (name, *others)} | {
    f"{word} {verb}".strip(): f"{seat} {act}".strip()
    for seat in SEAT_FIELDS
    for word in (seat, initials(seat).lower(), f"{seat[:5]}-{seat[5:]}", f"{seat[:5]} {seat[5:]}")
    + (SOUTH_WORDS if seat == "south" else ())
    for verb, act in _ACTS.items()
}

_SUIT = "|".join(suit.plural for suit in SUITS)
_VALUE = "|".join([*PRESETS, *SEAT_FIELDS, r"n\W?s|e\W?w", _SUIT])
_SIDE = rf"(?:us|them|we|they|(?:{SEAT})(?: ?(?:[-/&+]|and)? ?(?:{SEAT}))?)"
_TOTAL = r"[-+]?[0-9]{1,3}\b"
_GAP = r"(?:[ ,;/]| and |\.$)*"
_TOTALS = (
    rf"(?:{_SIDE}(?: have| has)?[ :=-]*+[+]?[0-9]{{1,3}}\b{_GAP}){{1,8}}"
    rf"|(?:{_TOTAL} {_SIDE}\b{_GAP}){{2,8}}"
)
_TARGET = r"(?:target(?: score)?(?: is)?|(?:game|play|playing|first)(?: is)? to)"
_SHAPES = [
    (name, re.compile(shape))
    for name, shape in (
        ("score", rf"(?P<value>{_TOTALS})"),
        ("score", rf"(?:the )?scores?(?: is| was| before)?[ ,;:=-]+?(?P<value>{_TOTALS})"),
        ("score", r"(?:the )?scores?(?: is| was)?[ ,;=]+(?P<value>-?[0-9]+\W+(?:to )?-?[0-9]+)\.?"),
        ("score after", rf"(?:scores? after|final score)(?: is| was)?[ ,;=]+(?P<value>{_TOTALS})"),
        ("options", rf"{_TARGET}[ ,;:=]+(?P<value>(?:[0-9]+|eleven|twenty.one))(?: points)?\.?"),
        ("options", rf"(?P<value>(?:(?:{'|'.join(Rules().options())}) ?= ?\S+(?: |$))+)"),
        ("dealer", rf"dealer(?: is| was)?[ ,;=-]+(?P<value>{SEAT})\.?"),
        ("dealer", rf"(?P<value>{SEAT}) (?:deals?|dealt|is dealer)\.?"),
        ("trump", rf"trumps?(?: is| are| was| were)?[ ,;=-]+(?P<value>{_SUIT})\.?"),
        ("trump", rf"(?P<value>{_SUIT})(?: is| are)? trumps?\.?"),
    )
]


def parts(text: str) -> tuple[str, str, str]:
    """Splits a line into its label, its colon if it has one, and its value."""
    label, colon, value = (part.strip(PADDING) for part in text.partition(":"))
    return label, colon, value


def labeled(text: str) -> tuple[str, str] | None:
    """Returns the field that a line names, and its value."""
    label, colon, value = parts(text.removeprefix("- "))
    if not colon and (found := _BARE_COUNT.fullmatch(label)):  # "West drew 3"
        label, colon, value = found[1], ":", found[2]
    name = LABELS.get(label)
    if name in SEAT_FIELDS and re.fullmatch(_TOTALS, text):  # "North: 25" is no hand
        return None
    return (name, value) if name and (colon or name == "play") else None


def shaped(text: str) -> tuple[str, str] | None:
    """Tells the field and value of a line with no label, such as "NS 25, EW 18" or "Game to 11"."""
    text = text.removeprefix("- ")
    for name, shape in _SHAPES:
        if found := shape.fullmatch(text):
            is_target = name == "options" and "=" not in found["value"]
            return name, f"to {found['value']}" if is_target else found["value"]
    if names_rules(value := re.sub(r"^(?:rules|variant|playing)[ ,;=-]+", "", text)):
        return "rules", value
    if is_pile(value := re.sub(r"^(?:hand|cards|i have|i hold)[ :]+", "", text)):
        return "south", value
    return None


def mislabeled(title: str) -> list[str]:
    """Lists the fields that a title may be meant for.

    Skipping such a line would leave a default in its place.
    """
    _, _, value = parts(title)
    found = re.match(rf"(\w+) ?(?::|\W+(?:{_VALUE})\b)", title)
    names = ["rules", "score", "trump", "dealer"]
    meant = get_close_matches(found[1], names, cutoff=0.75) if found else []
    if value in PRESETS and PRESETS[value].rules != Rules():
        meant.append("rules")
    if re.fullmatch(rf"(?:{_SIDE}\W++[0-9]++\W*+){{2,8}}", value):
        meant.append("score")
    return meant
