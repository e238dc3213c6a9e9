"""Reads what stands around a hand: its rules, dealer, misdeals, and score before and after."""

from typing import NamedTuple

from play.engine.errors import RecordError
from play.engine.game import MAX_HANDS, next_dealer, next_table
from play.engine.misdeal import Misdeal, faults_in
from play.engine.notation import read_seat
from play.engine.record.fields import Fields, first_line, line_of, text_of
from play.engine.record.labels import SEAT_FIELDS
from play.engine.record.record import Record
from play.engine.record.values import (
    blaming,
    read_card_field,
    read_options,
    read_rules,
    read_scores,
    write_scores,
)
from play.engine.rules import Rules
from play.engine.table import Table


class Setting(NamedTuple):
    """What the first hand is played under, wherever the record itself does not say."""

    rules: Rules = Rules()
    scores: tuple[int, ...] = ()
    dealer: int | None = None
    is_for_coach: bool = False
    """Whether one seat's hand goes on to its discards, though the record has no word of any."""


UNSET = Setting()


def lay_table(fields: Fields, earlier: Record | None, setting: Setting) -> Table:
    rules = _rules(fields, earlier.table.rules if earlier else setting.rules)
    seating = (rules.seat_names, rules.column_names)
    if earlier or seating != (setting.rules.seat_names, setting.rules.column_names):
        setting = UNSET
    before = earlier if earlier and earlier.table.rules == rules else None
    if "dealer" in fields:
        with blaming(line_of(fields, "dealer")):
            dealer = read_seat(rules, text_of(fields, "dealer"))
    elif before:
        dealer = next_dealer(before.table)
    elif setting.dealer is not None:
        dealer = setting.dealer
    elif seat := _only_hand(fields):
        with blaming(line_of(fields, seat)):
            dealer = rules.left_of(read_seat(rules, seat), -1)
    else:
        example = f"Dealer: {rules.seat_names[0]}"
        raise RecordError(first_line(fields), f'Name the dealer, as in "{example}".')
    if before and "score" not in fields:
        result = before.result()
        if result.winner is not None:
            raise RecordError(first_line(fields), "The game is over. Give a Score to start anew.")
        scores = result.scores
    elif setting.scores and "score" not in fields:
        scores = setting.scores
    else:
        with blaming(line_of(fields, "score")):
            scores = read_scores(rules, text_of(fields, "score"))
    played, misdeals = _hands_played(rules, fields, before), _misdeals(rules, fields)
    return Table(rules, dealer, scores, hands_played=played, misdeals=misdeals)


def _hands_played(rules: Rules, fields: Fields, before: Record | None) -> int:
    if "hands played" not in fields:
        goes_on = before and before.table.is_over and before.result().winner is None
        return next_table(before.table).hands_played if before and goes_on else 0
    line, text = line_of(fields, "hands played"), text_of(fields, "hands played")
    if not rules.hands:
        raise RecordError(line, 'These rules play to a target. Add an option such as "hands=10".')
    if text not in map(str, range(MAX_HANDS)):
        raise RecordError(line, f"Give the number of hands before this one, up to {MAX_HANDS - 1}.")
    return int(text)


def _misdeals(rules: Rules, fields: Fields) -> tuple[Misdeal, ...]:
    misdeals = []
    for name in fields:
        if name.endswith(" shows"):
            with blaming(line_of(fields, name)):
                seat = read_seat(rules, name.removesuffix(" shows"))
            misdeals.append(Misdeal(seat, read_card_field(rules, fields[name])))
            for fault in faults_in(rules, misdeals[-1:]):
                raise RecordError(line_of(fields, name), fault)
    return tuple(misdeals)


def _rules(fields: Fields, usual: Rules) -> Rules:
    with blaming(line_of(fields, "rules")):
        rules = read_rules(text_of(fields, "rules")) if "rules" in fields else usual
    options = read_options(text_of(fields, "rules"))
    for number, text in fields.get("options", []):
        for name, value in read_options(text).items():
            if options.setdefault(name, value) != value:
                raise RecordError(number, f"The {name} is also given as {options[name]}.")
    with blaming(line_of(fields, "options")):
        return rules.changed(options) if "options" in fields else rules


def _only_hand(fields: Fields) -> str | None:
    """Names the seat whose hand is given, if the record has one hand and nothing has happened."""
    others = [name for name in fields if name not in ("rules", "options", "score")]
    return others[0] if len(others) == 1 and others[0] in SEAT_FIELDS else None


def assumptions(fields: Fields, table: Table, is_first: bool) -> list[str]:
    """Lists, as sentences, the readings that the writer may have meant another way."""
    said = []
    if is_first and "dealer" not in fields:
        dealer, first = (table.rules.seat_names[seat] for seat in (table.dealer, table.turn))
        said.append(f"No dealer is given, so {dealer} deals and {first} bids first.")
    if is_first and table.rules.hands and "hands played" not in fields:
        said.append(f'With no "Hands played:", this is the first of {table.rules.hands}.')
    if "score" in fields and "play" in fields:
        line = line_of(fields, "score")
        if line > line_of(fields, "play"):
            said.append(
                f"The Score on line {line} is read as the score before the hand. "
                'If it is the result, write "Score after:".'
            )
    return said


def check_score_after(fields: Fields, record: Record) -> None:
    if "score after" not in fields:
        return
    table, line = record.table, line_of(fields, "score after")
    with blaming(line):
        given = read_scores(table.rules, text_of(fields, "score after"))
    reached = record.result().scores
    if given != reached:
        start, end, other = (write_scores(table.rules, s) for s in (table.scores, reached, given))
        raise RecordError(line, f"This hand takes the score from {start} to {end}, not to {other}.")
