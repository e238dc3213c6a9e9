"""The rules as someone knows them partway from one game to another, and how they would answer."""

from collections.abc import Iterable
from dataclasses import fields, replace
from functools import reduce
from typing import cast

from play.engine import PitchError, Record, Rules, Table, Trick
from play.engine.options import Options
from tutorial.exercises.base import Answer
from tutorial.exercises.kinds import KINDS

OPTION_NAMES = tuple(field.name for field in fields(Options))
TEACHABLE = (*OPTION_NAMES, "low")
"""What a step may teach. Who gets Low is taught apart from the rest of `points`."""
IN_SIGHT = ("players", "sides", "hand_size")
"""The table shows these, so no position can be read as if they were otherwise."""


def known_rules(old: Rules, new: Rules, taught: Iterable[str]) -> Rules:
    """Gives the new rules with every difference that is not yet taught undone.

    No table may be able to play by them, so they are left unchecked. They serve to judge cards
    that are already on the table.
    """
    taught = {*taught, *IN_SIGHT}
    values = {name: getattr(new if name in taught else old, name) for name in OPTION_NAMES}
    is_held = {p.name: p.to_holder for p in (new if "low" in taught else old).points}.get("low")
    points = [
        p._replace(to_holder=bool(is_held)) if p.name == "low" else p for p in values["points"]
    ]
    if "low" in taught and all(point.name != "low" for point in points):
        points += (point for point in new.points if point.name == "low")
    values["points"] = tuple(points)
    return cast(Rules, Options(**values))


def is_answered_alike(record: Record, kind: str, task: str, known: Rules) -> bool:
    """Whether someone who goes by the known rules gives just the answers that are right."""
    try:
        theirs = _right_answers(_under(known, record), kind, task)
    except PitchError:  # the question makes no sense to them
        return False
    return theirs == _right_answers(replace(record, full_hand=None), kind, task)


def _right_answers(record: Record, kind: str, task: str) -> set[Answer]:
    exercise = KINDS[kind](record, task)
    return {answer for answer in exercise.answers() if exercise.grade(answer).verdict == "right"}


def _under(rules: Rules, record: Record) -> Record:
    """Leaves every card where it lies, and judges each trick by other rules."""
    table = replace(record.table, rules=rules)
    tricks = tuple(_judged(table, trick) for trick in table.tricks)
    trick = _judged(table, table.trick) if table.trick else None
    return replace(record, table=replace(table, tricks=tricks, trick=trick), full_hand=None)


def _judged(table: Table, trick: Trick) -> Trick:
    best = reduce(lambda top, play: play if table.beats(play.card, top.card) else top, trick.plays)
    return trick._replace(best=best, led=table.suit_of(trick.cards[0]))
