"""Sorts a file's lines into hands, and each hand's into its named fields."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from play.engine.errors import PitchError, RecordError, quoted
from play.engine.record.bids import is_named_bids
from play.engine.record.labels import SEAT_FIELDS, labeled, mislabeled, parts, shaped
from play.engine.record.lines import Line, plain, typed_lines
from play.engine.record.tricks import LEADER
from play.engine.record.values import is_pile, read_pile, read_rules
from play.engine.rules import Rules

_TRICK_LABEL = re.compile(r"(?:- )?(?:trick|t[0-9]|[0-9])")
_HEADING = re.compile(r"\W*(hand|deal) ?[0-9]+\W*")
_OPENING_FIELDS: tuple[str, ...] = (
    "rules",
    "options",
    "dealer",
    "score",
    "kitty",
    "bids",
    *SEAT_FIELDS,
)
_OPENING_FIELDS += ("hands played", *(f"{seat} shows" for seat in SEAT_FIELDS))
_ONE_WORD_FIELDS = ("dealer", "hands played", "trump", "call")
_SETTINGS = ("", "rules", "score", "score after", *_ONE_WORD_FIELDS)

Fields = dict[str, list[Line]]
"""Each field's lines. The first holds whatever follows the colon."""


@dataclass
class WrittenHand:
    fields: Fields = field(default_factory=dict)
    unlabeled: Fields = field(default_factory=dict)
    """Fields known only by their shape. One that is also given by name was a title after all."""
    titles: list[Line] = field(default_factory=list)
    typed: list[Line] = field(default_factory=list)
    """All its lines but the heading, comments included, as they were typed."""


def first_line(fields: Fields) -> int:
    return min(lines[0].number for lines in fields.values())


def line_of(fields: Fields, name: str) -> int:
    return fields[name][0].number if name in fields else first_line(fields)


def text_of(fields: Fields, name: str) -> str:
    return " ".join(line.text for line in fields.get(name, [])).strip()


def split_hands(source: str | bytes, rules: Rules) -> list[WrittenHand]:
    """Splits a file into its hands.

    A heading such as "Hand 2" starts a hand. With none, the first field after the bids does.
    """
    lines = [(typed, Line(typed.number, plain(typed.text))) for typed in typed_lines(source)]
    count = sum(found[0] == "bids" for _, line in lines if (found := labeled(line.text)))
    has_headings = sum(bool(_HEADING.fullmatch(line.text)) for _, line in lines) >= count - 1
    sorter = _Sorter(has_headings, rules)
    for typed, line in lines:
        if _HEADING.fullmatch(line.text):
            sorter.start_hand()
            continue
        if line.text:
            sorter.add(line)
        sorter.hand.typed.append(typed)
    hands = sorter.hands
    if hands[1:] and not (hands[-1].fields or hands[-1].unlabeled):  # a heading with no hand
        notes = hands.pop().typed
        hands[-1].typed += notes
    for hand in hands:
        _settle(hand)
    if not hands[0].fields:
        raise RecordError(None, 'There is no hand record here: no line such as "Dealer: East".')
    if not has_headings and "bids" not in hands[-1].fields:
        cause = 'It is not clear which hand this belongs to. Head each one, as in "Hand 2".'
        raise RecordError(first_line(hands[-1].fields), cause)
    return hands


def _settle(hand: WrittenHand) -> None:
    if "play" in hand.fields:  # loose cards could then be anyone's, or a trick
        hand.unlabeled.pop("south", None)
    hand.fields = hand.unlabeled | hand.fields
    for number, title in hand.titles:
        for name in mislabeled(title):
            if name not in hand.fields:
                raise RecordError(
                    number,
                    f'This looks like the field "{name.title()}:". Write it so, '
                    "or start the line with # if it is a title.",
                )


class _Sorter:
    def __init__(self, has_headings: bool, rules: Rules) -> None:
        self.has_headings = has_headings
        self.hands = [WrittenHand()]
        self.name = ""  # of the field that the next line may continue
        self.rules = rules  # as far as they are known yet

    @property
    def hand(self) -> WrittenHand:
        return self.hands[-1]

    def start_hand(self) -> None:
        if "bids" in self.hand.fields:
            self.hands.append(WrittenHand())
            self.name = ""

    def add(self, line: Line) -> None:
        if self._is_a_seats_turn(line.text):
            self._continue(line)
        elif found := labeled(line.text):
            self._add_labeled(found[0], Line(line.number, found[1]))
        elif (found := shaped(line.text)) and self._stands_alone(found[0]):
            self._add_unlabeled(found[0], Line(line.number, found[1]))
        elif self.name:
            self._check_it_continues(line)
            self._continue(line)
        else:
            self.hand.titles.append(line)

    def _is_a_seats_turn(self, text: str) -> bool:
        """Whether a line that starts with a seat goes on with Bids or Play, and is no new field."""
        if self.name == "bids":
            return is_named_bids(text)
        if self.name != "play" or not (leader := LEADER.match(text.removeprefix("- "))):
            return False
        try:
            size = len(read_pile(leader.string[leader.end() :]))
        except PitchError:
            return True
        first = next((trick for _, trick in self.hand.fields["play"] if trick), text)
        could_be_trick = size <= self.rules.players and bool(LEADER.search(first))
        return could_be_trick or size < self.rules.hand_size

    def _stands_alone(self, name: str) -> bool:
        """Whether a line of this shape is a field of its own, and not more of the one above."""
        if name == "south":
            return self.name in _SETTINGS and self.name != "call"
        return name != self.name and (name, self.name) != ("score", "score after")

    def _open(self, name: str) -> None:
        if not self.has_headings and name in _OPENING_FIELDS:
            self.start_hand()

    def _add_labeled(self, name: str, line: Line) -> None:
        self._open(name)
        if name in self.hand.fields:
            first = line_of(self.hand.fields, name)
            raise RecordError(line.number, f"{name.title()} is already given on line {first}.")
        self.name, self.hand.fields[name] = name, [line]
        self._note_rules(name, line)

    def _add_unlabeled(self, name: str, line: Line) -> None:
        if name == "score" and "play" in self.hand.fields:
            cause = 'Say which score this is: "Score:" is before the hand, or "Score after:".'
            raise RecordError(line.number, cause)
        self._open(name)
        lines = self.hand.unlabeled.setdefault(name, [])
        if name not in ("score", "options", "south"):
            lines.clear()  # the earlier one was a title
        lines.append(line)
        self._note_rules(name, line)

    def _note_rules(self, name: str, line: Line) -> None:
        if name == "rules":
            with suppress(PitchError):  # the reader reports it
                self.rules = read_rules(line.text)

    def _continue(self, line: Line) -> None:
        self.hand.fields[self.name].append(line)

    def _check_it_continues(self, line: Line) -> None:
        label, colon, _ = parts(line.text)
        is_score = self.name in ("score", "score after")
        if colon and not (is_score or "=" in label or _TRICK_LABEL.match(label)):
            raise RecordError(
                line.number,
                f"{quoted(label)} is not a field. The fields are Rules, Dealer, Score, a seat, "
                "Kitty, Bids, Trump, <seat> discards, <seat> draws, <seat> takes, Call, Play and "
                "Score after. Start a note with #.",
            )
        is_full = self.name in _ONE_WORD_FIELDS and text_of(self.hand.fields, self.name)
        if is_full or (self.name == "bids" and is_pile(line.text)):
            cause = (
                'Start this line with its field and a colon, as in "Play:", or with # if a note.'
            )
            raise RecordError(line.number, cause)
