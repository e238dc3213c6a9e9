"""Reads the rules, a score and a pile of cards."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from play.engine.cards import RANK_NAMES, Cards
from play.engine.errors import PitchError, RecordError, Unreadable, quoted
from play.engine.notation import CARD, JOKER, SEAT, read_cards, read_seat, words
from play.engine.presets import PRESETS
from play.engine.record.lines import Line
from play.engine.rules import Rules

_OPTION = re.compile(r"\b(\w+) ?= ?(\S+)")
_SEAT = r"(north|east|south|west|[nesw])"
_PAIR = re.compile(rf"{_SEAT} ?(?:[-/&+]|and)? ?{_SEAT}")
_SIDE = r"[a-z](?:[-a-z/&+ ]*[a-z])?"
_TOTAL = r"(?<![0-9])([-+]?[0-9]{1,4})(?![0-9])"
_NUMBERS = RANK_NAMES | {11: "eleven", 13: "thirteen", 21: "twenty-one"}
_TARGET = re.compile(r"(?:^|[ ,;])(?:game )?to ([0-9]+|eleven|twenty.one)\b")
_PRESET_NAMES = {
    "-".join(words(name)): preset.rules
    for slug, preset in PRESETS.items()
    for name in (slug, preset.name)
}
_SUIT, _RANK = "[shcd♠♥♣♦]", "(?:10|[2-9tjqka])"
_SUIT_FIRST = re.compile(rf"(?P<suit>{_SUIT})[ :]*+(?P<ranks>(?:{_RANK}[ ,]*+)++|-?)[ ,;]*+")
_SUIT_LAST = re.compile(rf"(?P<ranks>{_RANK}{{1,13}}+) ?(?P<suit>{_SUIT})[ ,;]*+")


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
    """Reads a preset and any options that differ from it, as in "classic target=11"."""
    name, options = _name_and_options(text)
    if rules := _PRESET_NAMES.get(name or "classic"):
        return rules.changed(options)
    raise Unreadable(
        f"There are no rules called {quoted(name.replace('-', ' '))}. "
        f"Try one of: {', '.join(PRESETS)}."
    )


def names_rules(text: str) -> bool:
    return _name_and_options(text)[0] in _PRESET_NAMES


def read_options(text: str) -> dict[str, str]:
    return _name_and_options(text)[1]


def _name_and_options(text: str) -> tuple[str, dict[str, str]]:
    text = " ".join(text.split())
    options = {name: value.rstrip(",;") for name, value in _OPTION.findall(text)}
    name = _OPTION.sub("", text)
    if _slug(name) not in _PRESET_NAMES and (found := _TARGET.search(name)):  # "classic to 11"
        digits = {word: str(number) for number, word in _NUMBERS.items()}
        options = {"target": digits.get(found[1].replace(" ", "-"), found[1])} | options
        name = name.replace(found[0], "", 1)
    return _slug(name), options


def _slug(name: str) -> str:
    """Turns a name of rules into a preset's slug, such as "10 point" into "ten-point"."""
    slug = "-".join(words(name))
    spelled = re.sub(r"\b[0-9]{1,2}\b", lambda it: _NUMBERS.get(int(it[0]), it[0]), slug)
    return spelled if spelled in _PRESET_NAMES else slug


def read_scores(rules: Rules, text: str) -> tuple[int, ...]:
    text = " ".join(words(re.sub(r"(?<=[0-9]),? and |\b(?:have|has)\b", " ", text)))
    sides, totals = re.findall(_SIDE, text), re.findall(_TOTAL, text)
    if not sides and re.fullmatch(r"[-0 ]*", text):
        return (0,) * rules.columns
    leftovers = re.sub(_TOTAL, "", re.sub(_SIDE, "", text)).strip(" :=/")
    # "NS-3" and "NS - 3" may mean three or minus three.
    if not leftovers and len(sides) == len(totals) and not re.search("[a-z]-[0-9]", text):
        named = [_columns_named(rules, side) for side in sides]
        if sorted(named) == [[column] for column in range(rules.columns)]:
            return tuple(int(total) for _, total in sorted(zip(named, totals, strict=True)))
    samples = (f"{name} {-2 if n == 1 else 5}" for n, name in enumerate(rules.column_names))
    example = ", ".join(samples)
    raise Unreadable(f'Give each side once with its total, as in "Score: {example}".')


def _columns_named(rules: Rules, side: str) -> list[int]:
    if side in ("us", "we", "them", "they"):
        ours = rules.column_of(rules.seat_names.index("South"))
        return [ours] if side in ("us", "we") else [c for c in range(rules.columns) if c != ours]
    # At a bigger table, NE is one seat and not a pair.
    pair = _PAIR.fullmatch(side) if rules.players <= 4 else None
    seats = pair.groups() if pair else [side]
    if rules.sides == "pairs" and not re.fullmatch(SEAT, side):
        seats = re.split(r" ?(?:[-/&+]|\band\b) ?", side)
    return sorted({rules.column_of(read_seat(rules, seat)) for seat in seats})


def write_scores(rules: Rules, scores: tuple[int, ...]) -> str:
    return ", ".join(map("{} {}".format, rules.column_names, scores))


def read_pile(text: str) -> Cards:
    """Reads cards in any order, which may be grouped by suit: "♠K ♥AQ74 ♣J" or "K♠ AQ74♥ J♣"."""
    for pattern in (_SUIT_FIRST, _SUIT_LAST):
        groups = list(pattern.finditer(text))
        is_whole = "".join(group[0] for group in groups) == text
        if is_whole and len({group["suit"] for group in groups}) == len(groups):
            cards = (r + g["suit"] for g in groups for r in re.findall(_RANK, g["ranks"]))
            return read_cards(" ".join(cards))
    return read_cards(text)


def is_pile(text: str) -> bool:
    try:
        return len(read_pile(text)) > 2  # fewer may be a word, such as "ah"
    except Unreadable:
        return False


def is_cards(text: str) -> bool:
    """Whether the text gives a pile, of any size, where it might give a number."""
    return text in ("none", "-") or bool(re.match(rf"{CARD}|{JOKER.pattern}|[♠♥♣♦]|.*plain", text))


def read_card_field(rules: Rules, lines: list[Line]) -> Cards:
    cards: Cards = ()
    for line in lines:
        with blaming(line.number):
            cards += in_deck(rules, () if line.text in ("none", "-") else read_pile(line.text))
    return cards


def in_deck(rules: Rules, cards: Cards) -> Cards:
    for card in cards:
        if card not in rules.deck:
            raise Unreadable(f"The {card} is not in the deck under these rules.")
    return tuple(map(rules.as_printed, cards))
